"""Why one move is better than another, in at most two sentences: a teacher's advice, and the facts behind it."""

from ai.coach.ideas import Amount, Argument, Claim, Comparison, Idea, Quantity
from ai.coach.reasons.figures import points_of, steps_of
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
_PLAIN_LEAD = 2
"""A line is plainly ahead with so many more steps and points together."""


def reason(why: Comparison | None, names: Naming, discreet: bool = False) -> str:
    """Advises the better move. If it is `discreet`, it names no secret of the mover's."""
    if why is None or why.argument is None or (discreet and why.secret):
        return _without_facts(why)
    if why.contrasted and why.argument.waits is not None:
        return _said(tr("{waits} can wait."), why.argument, why, names)
    unasked = why.idea is Idea.OPENS_FOR_RIVAL and not why.contrasted
    return _said(tr("This avoids helping a rival.") if unasked else _advice(why.argument), why.argument, why, names)


def praise(why: Comparison | None, names: Naming, discreet: bool = False) -> str:
    """Gives the same reason for a move that the player has found."""
    if why is None or why.argument is None or (discreet and why.secret):
        return _without_facts(why)
    opening = {
        Idea.FINISH_CITY: tr("Well done, you went for {city}."),
        Idea.OPENS_FOR_RIVAL: tr("Well done, you avoided helping a rival."),
        Idea.FORESTALL: tr("Well done, you got there first."),
    }.get(why.argument.claim.idea, tr("Well played."))
    return _said(opening, why.argument, why, names)


def _without_facts(why: Comparison | None) -> str:
    if why is None:
        return tr("No other choice makes a difference.")
    if why.argument:
        return tr("The reason lies in a secret mission.")
    if why.about_equal:
        return tr("The two moves are about equal.") if why.contrasted else tr("Several moves are about equal here.")
    if why.contrasted:
        return " ".join([tr("No single idea explains the difference."), *_outcome(why)])
    return tr("This is best overall, but for no single reason.")


def _outcome(why: Comparison) -> list[str]:
    """Tells what the two lines come to, if the better one is plainly ahead. It names no cause."""
    gains = [(steps_of(line, line.seat), points_of(line, line.seat)) for line in (why.better, why.worse)]
    turns = len(why.better.own)
    if turns < 2 or turns != len(why.worse.own) or sum(gains[0]) - sum(gains[1]) < _PLAIN_LEAD:
        return []
    own, other = (joined([counted(Quantity.STEPS, steps), counted(Quantity.POINTS, points)]) for steps, points in gains)
    text = tr("Within {turns} the better move can bring {own}, and the other {other}.")
    return [text.format(turns=tr("%n turn(s)", None, turns), own=own, other=other)]


def _said(opening: str, told: Argument, why: Comparison, names: Naming) -> str:
    def worded(amount: Amount | None) -> str:
        if amount is None:
            return ""
        on_track = why.idea in (Idea.LANE, Idea.REACH_REWARD)
        words = (collected if on_track else counted)(amount.quantity, amount.own)
        return (
            versus(words, amount)
            if why.contrasted and not (told.claim is Claim.LANE_HOLDS and amount is told.amount)
            else words
        )

    missions = why.better.start.board.missions
    fields = {
        "city": "" if told.city is None else names.city(told.city),
        "origin": "" if told.origin is None else names.city(told.origin),
        "waits": "" if told.waits is None else names.city(told.waits),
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
        "deliveries": (tr("Two deliveries"), tr("Three deliveries"), tr("Four deliveries"))[
            min(max(told.count, 2), 4) - 2
        ],
        "away": tr("one delivery") if told.count == 1 else tr("two deliveries"),
        "when": _when(told, why),
    }
    facts = _facts(told)
    if why.idea in (Idea.LANE, Idea.REACH_REWARD) and told.prize:
        by_steps = tr("{facts}, so you can take {prize} within {turns}.")
        text = by_steps if told.city is None else tr("{facts}: the card of {city} would score {prize}.")
        facts = text.replace("{facts}", facts.removesuffix("."))
    return f"{opening} {facts}".format(**fields)


def _when(told: Argument, why: Comparison) -> str:
    if why.better.start.round == 0:
        return tr("in your first turn") if told.turns == 2 else tr("in your second turn")
    return tr("next turn") if told.turns == 2 else tr("two turns from now")


def _lane(told: Argument) -> str:
    return (
        (tr("The upper road lane"), tr("The lower road lane")),
        (tr("The upper rail lane"), tr("The lower rail lane")),
        (tr("The upper sea lane"), tr("The lower sea lane")),
    )[told.kind or 0][told.lane or 0]


def _advice(told: Argument) -> str:
    by_idea = {
        Idea.FINISH_CITY: tr("Go for {city}."),
        Idea.OWN_CARD: tr("Deliver to your own cities."),
        Idea.CITY_CARD: tr("Pick up a city card that pays."),
        Idea.BONUS_STEPS: tr("Follow the stars."),
        Idea.FLAWLESS: tr("Take the flawless upgrade."),
        Idea.LONG_HAUL: tr("Spend your cards."),
        Idea.PAYS_BACK: tr("Let the tracks pay for the trip."),
        Idea.LANE: tr("Choose the right lane."),
        Idea.REACH_REWARD: tr("Count the steps to a reward."),
        Idea.CARD_SHORT: tr("Don't end up a card short."),
        Idea.NEW_GOODS: tr("Open up new goods."),
        Idea.TURN_ORDER: tr("Mind the turn order."),
        Idea.FORESTALL: tr("Get there first."),
        Idea.OPENS_FOR_RIVAL: tr("Don't help your rivals."),
        Idea.MISSION_STEP: tr("Serve your mission."),
        Idea.MISSION_CHOICE: tr("Keep the mission that fits."),
    }
    by_claim = {
        Claim.STARS_AHEAD: tr("Plan a route among the stars."),
        Claim.FLAWLESS_NEXT: tr("Prepare a flawless upgrade."),
        Claim.WILL_REACH: tr("Look along the tracks."),
        Claim.CAN_WAIT: tr("Do the urgent thing first."),
        Claim.TAKES_CARD: tr("Take the card that a rival wants."),
        Claim.KEEPS_TURN: tr("Don't lose a turn."),
        Claim.SAVES_CUBE: tr("Save a cube for a better use."),
    }
    return by_claim.get(told.claim) or by_idea[told.claim.idea]


def _facts(told: Argument) -> str:
    claim, amount = told.claim, told.amount or Amount(Quantity.POINTS, 0)
    variants = {
        Claim.FINISHES: (
            told.holds_card,
            tr("It reaches level 3 with {posts} of yours in it, for {amount}, and you hold its card."),
            tr("It reaches level 3 with {posts} of yours in it, for {amount}."),
        ),
        Claim.WILL_FINISH: (
            told.holds_card,
            tr("{deliveries} take it to level 3, with {amount} of yours in it, and you hold its card."),
            tr("{deliveries} take it to level 3, with {amount} of yours in it."),
        ),
        Claim.BUILDS: (
            told.holds_card,
            tr("You then have {amount} there, it is only {away} from level 3, and you hold its card."),
            tr("You then have {amount} there, and it is only {away} from level 3."),
        ),
        Claim.POST_AT_CARD: (
            told.amount,
            tr("You hold the card of {city}, so a post there scores {prize}, and the trip earns {amount}."),
            tr("You hold the card of {city}, so a post there scores {prize}."),
        ),
        Claim.CARD_PAYS: (
            told.holds_card,
            tr("With {posts} of yours in {city}, its card scores {amount}, and earns you bonus steps too."),
            tr("With {posts} of yours in {city}, its card scores {amount}."),
        ),
        Claim.STRANDS: (
            told.city is None,
            tr("{player} then finds no {good} in {origin}, and is left without a delivery."),
            tr("{player} then can't send {good} to {city}, and is left without a delivery."),
        ),
        Claim.CARD_WILL_PAY: (
            told.prize,
            tr("The card of {city} can bring you {amount} in your next turns, and be worth {prize}."),
            tr("The card of {city} can bring you {amount} in your next turns."),
        ),
        Claim.LANE_HOLDS: (
            amount.other,
            tr("{lane} holds {amount} and the other only {other}."),
            tr("{lane} holds {amount} and the other none."),
        ),
        Claim.LANE_PAYS: (
            told.count > 1,
            tr("{lane} can bring you {amount} within {turns}."),
            tr("{lane} brings you {amount} at once."),
        ),
        Claim.GIVES_POINTS: (
            told.prize and told.prize[0].own > amount.own,
            tr("Taking {city} to level 3 would give {player} {prize}, and you only {own}."),
            tr("Taking {city} to level 3 would give {player} {prize}, as many as you."),
        ),
        Claim.RAISES_MISSION: (
            told.city is not None,
            tr("With {city} you have {tally} for {mission}, which pays {amount}."),
            tr("You then have {tally} for {mission}, which pays {amount}."),
        ),
        Claim.WILL_RAISE: (
            told.city is not None,
            tr("{city} counts for {mission}, where you can soon have {tally}, for {amount}."),
            tr("This counts for {mission}, where you can soon have {tally}, for {amount}."),
        ),
    }
    if claim in variants:
        condition, first, second = variants[claim]
        return first if condition else second
    if cause := _cause_of_steps(told):
        effect = tr("so you take {amount} and win {prize}.") if told.prize else tr("so you take {amount}.")
        return f"{cause}, {effect}"
    return {
        Claim.FEEDS_FINISH: tr("In {origin} you get the {good} to take it to level 3, with {amount} of yours in it."),
        Claim.FLAWLESS_NEXT: tr(
            "Next turn the last cube from {origin} can meet the last demand in {city}, for {prize}."
        ),
        Claim.STARS_AHEAD: tr("Go to {city} and use its star again, and you can earn {amount} within {turns}."),
        Claim.WINS_BACK: tr("You pay {cards} and win {won} back, so you hold {amount}."),
        Claim.POSTS_AT_CARD: tr("You can soon have {posts} in {city}, and its card then scores you {amount}."),
        Claim.REACHES: tr("In this turn {marker} picks up {amount}."),
        Claim.WILL_REACH: tr("By going further now, {marker} can pick up {amount} within {turns}."),
        Claim.KEEPS_CARD: tr("You will have the {card} to deliver from {origin} to {city} {when}, for {prize}."),
        Claim.KEEPS_TURN: tr("You can then deliver from {origin} to {city} {when}, instead of having no delivery."),
        Claim.OPENS_GOODS: tr("In {origin} you get {good}, which can go to {city} {when}, for {prize}."),
        Claim.SAVES_CUBE: tr("The last cube in {origin} can go to {city} {when}, for {prize}."),
        Claim.GOES_EARLIER: tr("Next round you play before {player}, and so get to {city} first, for {prize}."),
        Claim.CAN_WAIT: tr("{player} could spoil your delivery to {city}, while the one to {origin} can wait."),
        Claim.TAKES_DEMAND: tr("Otherwise {player} can deliver {good} to {city}, for {prize}."),
        Claim.TAKES_CUBES: tr("{player} then finds no {good} in {origin}, and misses a delivery worth {prize}."),
        Claim.TAKES_CARD: tr("Otherwise {player} can get {prize} from the card of {city}."),
        Claim.LEAVES_UPGRADE: tr("A delivery to {city} would let {player} take it to level {count}, for {prize}."),
        Claim.GIVES_GOODS: tr("Upgrading {origin} would give {player} fresh {good} for a delivery worth {prize}."),
        Claim.GIVES_DEMAND: tr("Upgrading {city} would open a demand for {good}, which {player} can meet for {prize}."),
        Claim.FEEDS_MISSION: tr(
            "This leaves you {good} in {origin}, so you can soon have {tally} for {mission}, which pays {amount}."
        ),
        Claim.MISSION_FITS: tr("You already have {tally} for {mission}, which pays {amount}."),
        Claim.MISSION_WILL_FIT: tr("You can soon have {tally} for {mission}, which pays {amount}."),
    }[claim]


def _cause_of_steps(told: Argument) -> str | None:
    if told.claim is Claim.STARS and told.origin is not None:
        return tr("{origin} and {city} each earn a bonus step")
    return {
        Claim.STARS: tr("{city} earns a bonus step"),
        Claim.FLAWLESS: tr("The last cube from {origin} meets the last demand in {city}"),
        Claim.SPENDS: tr("The trip to {city} uses {cards}, and each moves a marker"),
    }.get(told.claim)
