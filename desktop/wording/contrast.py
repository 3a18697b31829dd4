"""One move against another, in plain words. Every figure comes from the two hints."""

from ai.coach.contrast import Because, Term, contrast
from ai.coach.facts import Hint, Source
from desktop.ui.language import translator
from desktop.wording.coach import decimal
from desktop.wording.names import Names

tr = translator("Contrast")


def contrast_sentence(hint: Hint, other: Hint, called: str, names: Names, *, causes: bool = True) -> str:
    """Compares two moves. `called` names the other, as it stands after the word against."""
    lead = round(hint.lead - other.lead, 1)
    chief_first = sorted(contrast(hint, other), key=lambda term: (term.source is None, term.points * lead < 0))
    terms = "; ".join(_term(term, names, causes) for term in chief_first)
    if not terms:
        return tr("Against {other}, no source of points differs.").format(other=called)
    if lead > 0:
        text = tr("Against {other} it gains {points} points: {terms}.")
    elif lead < 0:
        text = tr("Against {other} it gives up {points} points: {terms}.")
    else:
        text = tr("Against {other} it is level on points: {terms}.")
    return text.format(other=called, points=decimal(abs(lead)), terms=terms)


def gist(hint: Hint, other: Hint, called: str, names: Names) -> str:
    """Gives only the largest difference in the direction of the whole, for a small window."""
    terms = [term for term in contrast(hint, other) if (term.points > 0) == (hint.lead >= other.lead)]
    if hint.too_close_to(other):
        return tr("Too close to call against {other}.").format(other=called)
    if not terms:
        return ""
    text = tr("Against {other}, mainly: {term}.")
    return text.format(other=called, term=_term(terms[0], names, causes=False))


def closeness(hint: Hint, other: Hint) -> str:
    return tr("That is too close to call.") if hint.too_close_to(other) else ""


def _term(term: Term, names: Names, causes: bool) -> str:
    gains = term.points > 0
    text = _amounts(term.source)[not gains].format(points=decimal(abs(term.points)))
    if term.because is None or not causes:
        return text
    cause = _causes(term.because)[not gains].format(
        city="" if term.city is None else names.city(term.city),
        mission="" if term.mission is None else names.mission(term.mission),
        player="" if term.seat is None else names.players[term.seat],
    )
    return tr("{amount}, since {cause}").format(amount=text, cause=cause)


def _amounts(source: Source | None) -> tuple[str, str]:
    """Returns the words for a gain, and for a loss."""
    return {
        Source.TRACKS: (tr("{points} more on the tracks"), tr("{points} less on the tracks")),
        Source.LEVEL3: (tr("{points} more from level 3 cities"), tr("{points} less from level 3 cities")),
        Source.CITY_CARDS: (tr("{points} more from city cards"), tr("{points} less from city cards")),
        Source.MISSIONS: (tr("{points} more from missions"), tr("{points} less from missions")),
        Source.RIVALS: (tr("opponents score {points} less"), tr("opponents score {points} more")),
        None: (tr("{points} more elsewhere"), tr("{points} less elsewhere")),
    }[source]


def _causes(because: Because) -> tuple[str, str]:
    return {
        Because.REACHES_CITY: (tr("its plan reaches {city} for {mission}"), tr("its plan misses {city} for {mission}")),
        Because.SERVES_MISSION: (tr("its plan does more for {mission}"), tr("its plan does less for {mission}")),
        Because.DRAWS_MISSION: (tr("its plan draws more of them"), tr("its plan draws fewer of them")),
        Because.FINISHES_CITY: (tr("its plan takes {city} to level 3"), tr("its plan leaves {city} below level 3")),
        Because.SCORES_CARD: (
            tr("its plan gets more from the {city} card"),
            tr("its plan gets less from the {city} card"),
        ),
        Because.FORESTALLS: (tr("it gets to {city} before {player}"), tr("it leaves {city} to {player}")),
    }[because]
