"""The facts behind each claim, as a clause that can stand alone or follow a "but"."""

from ai.coach.ideas import Amount, Argument, Claim, Comparison, Idea, Quantity
from desktop.ui.translation import translator
from desktop.wording.ideas.phrases import (
    Naming,
    cargo,
    collected,
    counted,
    joined,
    marker,
    tallied,
    transport_card,
    versus,
)

tr = translator("Reasons")
_ON_TRACK = Idea.LANE, Idea.REACH_REWARD


def clause(why: Comparison, names: Naming, *, brief: bool = False, conceded: bool = False) -> str:
    """Words an argument. If it is `brief`, it leaves out what an outcome tells better.

    If it is `conceded`, it follows words on the worse move, which "it" may then refer to.
    """
    told = why.argument
    assert told
    text = (brief and _brief(told)) or _varied(told, why.contrasted, conceded) or _plain(told.claim)
    if told.claim.idea in _ON_TRACK:
        text = _with_use(why, told, brief).replace("{facts}", text)
    return text.format(**_fields(why, told, names))


def _fields(why: Comparison, told: Argument, names: Naming) -> dict[str, object]:
    def worded(amount: Amount | None) -> str:
        if amount is None:
            return ""
        words = (collected if why.idea in _ON_TRACK else counted)(amount.quantity, amount.own)
        compared = why.contrasted and not (told.claim is Claim.LANE_HOLDS and amount is told.amount)
        return versus(words, amount) if compared else words

    missions = why.better.start.board.missions
    return {
        "city": "" if told.city is None else names.city(told.city),
        "origin": "" if told.origin is None else names.city(told.origin),
        "mission": "" if told.mission is None else names.mission(told.mission),
        "tally": "" if told.mission is None else tallied(missions[told.mission].counts, told.count),
        "player": "" if told.seat is None else names.players[told.seat],
        "good": "" if told.good is None else cargo(told.good),
        "card": "" if told.kind is None else transport_card(told.kind),
        "marker": "" if told.kind is None else marker(told.kind),
        "lane": _lane(told),
        "amount": worded(told.amount),
        "prize": joined([*map(worded, told.prize)] or [""]),
        "won": sum(each.own for each in told.prize),
        "own": told.amount and told.amount.own,
        "other": told.amount and told.amount.other,
        "count": told.count,
        "posts": counted(Quantity.POSTS, told.count),
        "cards": counted(Quantity.CARDS, told.count),
        "turns": tr("%n turn(s)", None, told.count),
        "left": tr("%n more turn(s)", None, _turns_left(why)),
        "deliveries": (tr("two deliveries"), tr("three deliveries"), tr("four deliveries"))[
            min(max(told.count, 2), 4) - 2
        ],
        "away": tr("one delivery") if told.count == 1 else tr("two deliveries"),
        "when": _when(told, why),
    }


def _turns_left(why: Comparison) -> int:
    return why.better.turns[0].after.turns_left(why.better.seat)


def _when(told: Argument, why: Comparison) -> str:
    if why.better.start.round == 0:
        return tr("in your first turn") if told.turns == 2 else tr("in your second turn")
    return tr("next turn") if told.turns == 2 else tr("two turns from now")


def _lane(told: Argument) -> str:
    return (
        (tr("the upper road lane"), tr("the lower road lane")),
        (tr("the upper rail lane"), tr("the lower rail lane")),
        (tr("the upper sea lane"), tr("the lower sea lane")),
    )[told.kind or 0][told.lane or 0]


def _with_use(why: Comparison, told: Argument, brief: bool) -> str:
    """Returns the frame that tells what a reward of the tracks is good for."""
    if told.city is not None:
        return tr("{facts} ({city}, for {prize})")
    if told.prize and not brief:
        return tr("{facts}, so you can take {prize} within {turns}")
    quantity, count, other = told.amount or Amount(Quantity.POINTS, 0)
    single = count == 1 and not brief and told.claim.idea is Idea.REACH_REWARD
    if single and quantity is Quantity.MISSIONS and told.turns == 1 and _turns_left(why) > 1:
        return tr("{facts}, and you have {left} to score with it")
    if single and quantity in (Quantity.MISSIONS, Quantity.CITY_CARDS) and why.contrasted and not other:
        return tr("{facts}, which it would otherwise miss")
    return "{facts}"


def _brief(told: Argument) -> str | None:
    rare = any(each.quantity in (Quantity.CITY_CARDS, Quantity.MISSIONS) for each in told.prize)
    if (cause := _cause_of_steps(told)) and not rare:
        return tr("{cause}, so you take {amount}").replace("{cause}", cause)
    if told.claim is Claim.SPENDS and not rare:
        return tr("paying {cards} to reach {city} moves your markers {amount}")
    return {
        Claim.POST_AT_CARD: tr("you hold the card of {city}, so a post there scores {prize}"),
        Claim.OPENS_GOODS: tr("{origin} gives you {good} for {city} {when}"),
        Claim.SAVES_CUBE: tr("you can save the last cube in {origin} for {city} {when}"),
        Claim.KEEPS_CARD: tr("a {card} in hand lets you deliver from {origin} to {city} {when}"),
        Claim.WILL_REACH: tr("{marker} can soon pick up {amount}"),
        Claim.STARS_AHEAD: tr("the star of {city} helps you to {amount} within {turns}"),
        Claim.WINS_BACK: tr("the trip to {city} wins {prize} back, so you hold {amount}"),
    }.get(told.claim)


def _varied(told: Argument, contrasted: bool, conceded: bool) -> str | None:
    """Words the claims that have two forms."""
    amount = told.amount or Amount(Quantity.POINTS, 0)
    if cause := _cause_of_steps(told):
        text = (
            tr("{cause}, so you take {amount} and win {prize}") if told.prize else tr("{cause}, so you take {amount}")
        )
        return text.replace("{cause}", cause)
    variants = {
        Claim.FINISHES: (
            told.holds_card,
            tr("it reaches level 3 with {posts} of yours in it, for {amount}, and you hold its card"),
            tr("it reaches level 3 with {posts} of yours in it, for {amount}"),
        ),
        Claim.WILL_FINISH: (
            told.holds_card,
            tr("{deliveries} take it to level 3, where your {amount} score {prize}, and you hold its card"),
            tr("{deliveries} take it to level 3, where your {amount} score {prize}"),
        ),
        Claim.BUILDS: (
            told.holds_card,
            tr("it is then {away} from level 3, where your {amount} score {prize}, and you hold its card"),
            tr("it is then {away} from level 3, where your {amount} score {prize}"),
        ),
        Claim.POST_AT_CARD: (
            told.amount,
            tr("you hold the card of {city}, so going there earns {prize} and {amount}"),
            tr("you hold the card of {city}, so a post there scores {prize}"),
        ),
        Claim.CARD_PAYS: (
            told.holds_card,
            tr("with {posts} of yours in {city}, its card scores {amount}, and earns bonus steps too"),
            tr("with {posts} of yours in {city}, its card scores {amount}"),
        ),
        Claim.CARD_WILL_PAY: (
            told.prize,
            tr("the card of {city} can bring you {amount} in your next turns, and be worth {prize}"),
            tr("the card of {city} can bring you {amount} in your next turns"),
        ),
        Claim.SPENDS: (
            told.prize,
            tr("paying {cards} to reach {city} moves your markers {amount}, and wins {prize}"),
            tr("paying {cards} to reach {city} moves your markers {amount}"),
        ),
        Claim.LANE_HOLDS: (
            amount.other,
            tr("{lane} holds {amount} and the other only {other}"),
            tr("{lane} holds {amount} and the other none"),
        ),
        Claim.LANE_PAYS: (
            told.count > 1,
            tr("{lane} can bring you {amount} within {turns}"),
            tr("{lane} brings you {amount} at once"),
        ),
        Claim.KEEPS_TURN: (
            contrasted,
            tr("it leaves you no delivery {when}, when you could go from {origin} to {city}")
            if conceded
            else tr("the other move leaves you no delivery {when}, when you could go from {origin} to {city}"),
            tr("this way you can deliver from {origin} to {city} {when}, instead of having no delivery"),
        ),
        Claim.STRANDS: (
            told.city is None,
            tr("{player} then finds no {good} in {origin}, and is left without a delivery"),
            tr("{player} then can't send {good} to {city}, and is left without a delivery"),
        ),
        Claim.GIVES_POINTS: (
            told.prize and told.prize[0].own > amount.own,
            tr("taking {city} to level 3 would give {player} {prize}, and you only {own}"),
            tr("taking {city} to level 3 would give {player} {prize}, as many as you"),
        ),
        Claim.RAISES_MISSION: (
            told.city is not None,
            tr("with {city} you have {tally} for {mission}, which pays {amount}"),
            tr("you can get to {tally} for {mission} at once, which pays {amount}"),
        ),
        Claim.WILL_RAISE: (
            told.city is not None,
            tr("{city} counts for {mission}, where you can soon have {tally}, for {amount}"),
            tr("you can work towards {tally} for {mission}, which pays {amount}"),
        ),
    }
    if told.claim not in variants:
        return None
    condition, first, second = variants[told.claim]
    return first if condition else second


def _cause_of_steps(told: Argument) -> str | None:
    if told.claim is Claim.STARS and told.origin is not None:
        return tr("{origin} and {city} each earn a bonus step")
    return {
        Claim.STARS: tr("{city} earns a bonus step"),
        Claim.FLAWLESS: tr("{origin} to {city} is a flawless upgrade"),
    }.get(told.claim)


def _plain(claim: Claim) -> str:
    return {
        Claim.FEEDS_FINISH: tr("in {origin} you get the {good} for its level 3, where your {amount} score {prize}"),
        Claim.POSTS_AT_CARD: tr("you can soon have {posts} in {city}, and its card then scores {amount}"),
        Claim.STARS_AHEAD: tr("a post in {city} lets you use its star again, for {amount} within {turns}"),
        Claim.FLAWLESS_NEXT: tr("you can set up a flawless upgrade from {origin} to {city} next turn, for {prize}"),
        Claim.WINS_BACK: tr("the trip to {city} costs {cards} and wins {won} back, so you hold {amount}"),
        Claim.REACHES: tr("{marker} can pick up {amount} in this very turn"),
        Claim.WILL_REACH: tr("a head start lets {marker} pick up {amount} within {turns}"),
        Claim.KEEPS_CARD: tr("a {card} in hand lets you deliver from {origin} to {city} {when}, for {prize}"),
        Claim.OPENS_GOODS: tr("{origin} gives you {good} for {city} {when}, worth {prize}"),
        Claim.SAVES_CUBE: tr("you can save the last cube in {origin} for {city} {when}, worth {prize}"),
        Claim.GOES_EARLIER: tr("you can play before {player} next round, and so get to {city} first, for {prize}"),
        Claim.CAN_WAIT: tr("{player} could spoil your delivery to {city}, while the one to {origin} can wait"),
        Claim.TAKES_DEMAND: tr("otherwise {player} can deliver {good} to {city}, for {prize}"),
        Claim.TAKES_CUBES: tr("{player} then finds no {good} in {origin}, and misses a delivery worth {prize}"),
        Claim.TAKES_CARD: tr("otherwise {player} can get {prize} from the card of {city}"),
        Claim.LEAVES_UPGRADE: tr("a delivery to {city} would let {player} take it to level {count}, for {prize}"),
        Claim.GIVES_GOODS: tr("upgrading {origin} would give {player} fresh {good} for a delivery worth {prize}"),
        Claim.GIVES_DEMAND: tr("upgrading {city} would open a demand for {good}, which {player} can meet for {prize}"),
        Claim.FEEDS_MISSION: tr(
            "with the {good} in {origin} you can soon have {tally} for {mission}, which pays {amount}"
        ),
        Claim.MISSION_FITS: tr("you already have {tally} for {mission}, which pays {amount}"),
        Claim.MISSION_WILL_FIT: tr("you can soon have {tally} for {mission}, which pays {amount}"),
    }[claim]
