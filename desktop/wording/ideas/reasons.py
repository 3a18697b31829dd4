"""Why one move is better than another, in at most two sentences and thirty words.

The facts of the idea are always told. Before them comes what tempts in the worse move, or else a teacher's advice, and
after them what the two lines come to, as far as there is room.
"""

from collections.abc import Iterator

from ai.coach.ideas import Argument, Claim, Comparison, Idea, Quantity, Temptation
from ai.coach.reasons.contrast import gained
from ai.coach.reasons.figures import steps_of
from desktop.ui.translation import translator
from desktop.wording.ideas.clauses import clause
from desktop.wording.ideas.phrases import Naming, capitalised, counted, joined

tr = translator("Reasons")
_MOST_WORDS = 30
_PLAIN_LEAD = 2
"""A line is plainly ahead with so many more steps and points together."""


def reason(why: Comparison | None, names: Naming, discreet: bool = False) -> str:
    """Advises the better move. If it is `discreet`, it names no secret of the mover's, and counts none in."""
    if why is None or why.argument is None or (discreet and why.secret):
        return _without_facts(why, discreet)
    advice = _advice(why.argument, names)
    if why.idea is Idea.OPENS_FOR_RIVAL and not why.contrasted:
        advice = tr("this avoids helping a rival")
    if discreet and why.counts_secrets:
        return _discreet(advice, why, names)
    fitting = (each for each in _versions(advice, why, names) if len(each.split()) <= _MOST_WORDS)
    return next(fitting, _sentences(advice, clause(why, names, brief=True)))


def praise(why: Comparison | None, names: Naming, discreet: bool = False) -> str:
    """Gives the same reason for a move that the player has found."""
    if why is None or why.argument is None or (discreet and why.secret):
        return _without_facts(why, discreet)
    opening = {
        Idea.OPENS_FOR_RIVAL: tr("well done, you avoided helping a rival"),
        Idea.FORESTALL: tr("well done, you got there first"),
    }.get(why.argument.claim.idea, tr("well played"))
    if why.idea is Idea.FINISH_CITY and why.argument.city is not None:
        opening = tr("well done, you went for {city}").format(city=names.city(why.argument.city))
    if discreet and why.counts_secrets:
        return _discreet(opening, why, names)
    return _sentences(opening, clause(why, names))


def _versions(advice: str, why: Comparison, names: Naming) -> Iterator[str]:
    """Yields the ways to say a reason, the most telling first."""
    tempting = why.temptation
    conceded = bool(tempting and not tempting.waits)
    facts = [clause(why, names, brief=each, conceded=conceded) for each in (False, True)]
    lead = _temptation(tempting, why, names) if tempting else advice
    link = tr("{first}, but {second}") if conceded else "{first}: {second}"
    if why.idea is Idea.FINISH_CITY:  # Only the advice names the city.
        yield _sentences(link.format(first=lead, second=advice) if tempting else advice, facts[0])
    else:
        if conceded and why.outcome and why.outcome.spares_turn:  # That answers a temptation better than any cards.
            warning = link.format(first=lead, second=tr("may cost you a whole turn"))
            yield from (_sentences(warning, each) for each in facts[why.idea is Idea.LANE :])
        endings = _endings(why)
        for each in facts[1:] if why.idea is Idea.LANE and why.outcome else facts:
            openings = [link.format(first=lead, second=each), *[each] * (not tempting)]
            yield from (_sentences(opening, ending) for opening in openings for ending in endings)
        yield from (_sentences(link.format(first=lead, second=each)) for each in facts if tempting)
    yield _sentences(advice, clause(why, names))


def _sentences(*clauses: str) -> str:
    return " ".join(f"{capitalised(each)}." for each in clauses)


def _discreet(opening: str, why: Comparison, names: Naming) -> str:
    """Leaves out every figure that may count the points of a mission, as those of a later turn do."""
    later = why.idea in (Idea.NEW_GOODS, Idea.CARD_SHORT, Idea.TURN_ORDER)
    return _sentences(opening) if later else _sentences(opening, clause(why, names))


def _temptation(tempting: Temptation, why: Comparison, names: Naming) -> str:
    quantity, count, _ = tempting.amount
    if tempting.waits:
        text = tr("{city} and its {amount} can wait")
    else:
        text = {
            Quantity.POINTS: tr("{move} scores {amount} more now"),
            Quantity.STEPS: tr("{move} gives {amount} more"),
            Quantity.CARDS: tr("{move} leaves you {amount} more"),
        }.get(quantity, tr("{move} wins {amount} more") if count > 1 else tr("{move} wins {amount}"))
    city = "" if tempting.city is None else names.city(tempting.city)
    move = tr("{city}", "the move that goes there").format(city=city) if city else tr("the other move")
    if city and why.argument and tempting.city in (why.argument.city, why.argument.origin):
        # The facts name the same city, so the name alone would not tell the moves apart.
        move = tr("going to {city}").format(city=city)
        text = tr("{move} can wait") if tempting.waits else text
    return text.format(city=city, move=move, amount=counted(quantity, count))


def _endings(why: Comparison) -> list[str]:
    """Returns the ways to say what the better move comes to, the fullest first.

    Where the lines don't tell, a temptation is answered by the search's own estimate, and so is a game that they end.
    """
    result, told, points = why.outcome, why.argument, round(round(why.gap, 1))
    if result is None or told is None:
        at_end = why.contrasted and not why.better.end.turns_left(why.better.seat) and len(why.better.own) > 1
        text = tr("overall you gain about {gains}").format(gains=counted(Quantity.POINTS, points))
        wanted = at_end or (why.temptation and not why.temptation.waits)
        return [text] if wanted and points > 0 and not why.rough else []
    if result.spares_turn:
        return [tr("otherwise you may be left without a delivery")]
    text, gains = tr("within {turns} you can be {gains} better off"), [counted(*each[:2]) for each in result.gains]
    if told.claim in (Claim.STARS_AHEAD, Claim.WILL_REACH, Claim.LANE_PAYS) and told.count == result.turns:
        text = tr("by then you can be {gains} better off")
    return [text.format(turns=tr("%n turn(s)", None, result.turns), gains=each) for each in (joined(gains), gains[0])]


def _without_facts(why: Comparison | None, discreet: bool) -> str:
    if why is None:
        return tr("No other choice makes a difference.")
    if why.argument:
        return tr("The reason lies in a secret mission.")
    if why.about_equal:
        return tr("The two moves are about equal.") if why.contrasted else tr("Several moves are about equal here.")
    if not why.contrasted:
        return tr("This is best overall, but for no single reason.")
    totals = [] if discreet and why.counts_secrets else _totals(why)
    return " ".join([tr("No single idea explains the difference."), *totals])


def _totals(why: Comparison) -> list[str]:
    """Tells what the two lines come to, if the better one is plainly ahead. It names no cause."""
    gains = [(steps_of(line, line.seat), gained(line)) for line in (why.better, why.worse)]
    turns = len(why.better.own)
    if turns < 2 or turns != len(why.worse.own) or sum(gains[0]) - sum(gains[1]) < _PLAIN_LEAD:
        return []
    own, other = (joined([counted(Quantity.STEPS, steps), counted(Quantity.POINTS, points)]) for steps, points in gains)
    text = tr("Within {turns} the better move can bring {own}, and the other {other}.")
    return [text.format(turns=tr("%n turn(s)", None, turns), own=own, other=other)]


def _advice(told: Argument, names: Naming) -> str:
    by_idea = {
        Idea.FINISH_CITY: tr("go for {city}"),
        Idea.OWN_CARD: tr("deliver to your own cities"),
        Idea.CITY_CARD: tr("pick up a city card that pays"),
        Idea.BONUS_STEPS: tr("follow the stars"),
        Idea.FLAWLESS: tr("send a last cube to a last demand"),
        Idea.LONG_HAUL: tr("spend your cards"),
        Idea.PAYS_BACK: tr("let the tracks pay"),
        Idea.LANE: tr("choose the right lane"),
        Idea.REACH_REWARD: tr("count the steps to a reward"),
        Idea.CARD_SHORT: tr("don't end up a card short"),
        Idea.NEW_GOODS: tr("open up new goods"),
        Idea.TURN_ORDER: tr("mind the turn order"),
        Idea.FORESTALL: tr("get there first"),
        Idea.OPENS_FOR_RIVAL: tr("don't help your rivals"),
        Idea.MISSION_STEP: tr("serve your mission"),
        Idea.MISSION_CHOICE: tr("keep the mission that fits"),
    }
    by_claim = {
        Claim.FLAWLESS_NEXT: tr("think a turn ahead"),
        Claim.WILL_REACH: tr("look along the tracks"),
        Claim.CAN_WAIT: tr("do the urgent thing first"),
        Claim.TAKES_CARD: tr("take the card that a rival wants"),
        Claim.KEEPS_TURN: tr("don't lose a turn"),
        Claim.SAVES_CUBE: tr("think a turn ahead"),
    }
    text = by_claim.get(told.claim) or by_idea[told.claim.idea]
    return text.format(city="" if told.city is None else names.city(told.city))
