"""An entry of a game at a real table, and why one no longer fits. No mission is ever named, since all may read it."""

from itertools import groupby

from desktop.ui.language import translator
from desktop.wording.moves import lost_turn_name
from desktop.wording.names import Names, cards_name, lane_name, listed, short_hand_name, vehicle_name
from desktop.wording.refusals import refusal_text
from desktop.wording.remedies import remedies_text
from engine import Action, View, actions, parse_action
from engine.companion.corrections import Misfit, Mismatch
from engine.companion.remedies import action_remedies
from engine.formats.notes import WrittenEntry
from engine.pieces import BLANK
from engine.position import Phase
from engine.refusals import Rule

tr = translator("Entries")


def entry_text(entry: WrittenEntry, names: Names) -> str:
    parts: list[str] = []
    for action, run in groupby(map(parse_action, entry.actions)):
        times = len(list(run))
        parts += [_action_text(action, names, times)] * (1 if isinstance(action, actions.Step) else times)
    return f"{names.players[entry.seat]}: {' · '.join(filter(None, parts))}"


def _action_text(action: Action, names: Names, times: int = 1) -> str:
    """Words an action without its position. Steps are counted, and the missions that were drawn get no words."""
    match action:
        case actions.Deliver(origin, destination, cards):
            return tr("{origin} to {destination} ({cards})").format(
                origin=names.city_by_id(origin), destination=names.city_by_id(destination), cards=short_hand_name(cards)
            )
        case actions.ChooseLane(lane):
            return lane_name(lane).lower()
        case actions.Step(kind):
            return f"{vehicle_name(kind).lower()}\N{NO-BREAK SPACE}+{times}"
        case actions.TakeCity(city):
            return tr("city card: {city}").format(city=names.city_by_id(city))
        case actions.TurnUp(city):
            return tr("turned up: {city}").format(city=names.city_by_id(city))
        case actions.Start(city):
            return tr("second post: {city}").format(city=names.city_by_id(city))
        case actions.Restock(city):
            return tr("restocks: {city}").format(city=names.city_by_id(city))
        case actions.Draw():
            return lost_turn_name(None, names).lower()
        case actions.TakeCard(kind):
            return cards_name(kind, 1)
        case actions.Keep():
            return tr("keeps a mission")
        case actions.Show():
            return tr("shows the missions")
    return ""


def misfit_texts(misfit: Misfit, names: Names) -> tuple[str, str]:
    """Returns why an entry does not fit, and what would."""
    view, refusal = misfit.view, misfit.refusal
    earlier = tr("If the table says otherwise, an earlier entry is wrong.")
    if misfit.mismatch is Mismatch.TOO_LONG and isinstance(misfit.action, actions.Step):
        return tr("It has more bonus steps than the delivery gives."), _bonus_rule(misfit, names)
    if misfit.mismatch is Mismatch.TOO_SHORT and view.phase is Phase.STEP:
        return tr("It has fewer bonus steps than the delivery gives."), _bonus_rule(misfit, names)
    if misfit.mismatch is Mismatch.TOO_LONG:
        return tr("The turn is over before this: {part}.").format(part=_failing(misfit, names)), earlier
    if view.over:
        return tr("The game is over before it."), earlier
    if misfit.mismatch is Mismatch.OUT_OF_PLACE:
        text = tr("{player} is to move here, and the question is: {question}.")
        return text.format(player=names.players[view.mover], question=_due(view)), earlier
    if refusal is None:
        return tr("The turn has a further question: {question}.").format(question=_due(view)), earlier
    if refusal.rule is Rule.WRONG_CHOICE:
        text = tr("Another question comes in place of “{part}”: {question}.")
        return text.format(part=_failing(misfit, names), question=_due(view)), earlier
    if isinstance(misfit.action, (actions.Keep, actions.OfferMissions, actions.Show)):
        return tr("Its missions do not fit those that are known by then."), earlier
    remedies = remedies_text(action_remedies(view, misfit.action), view, names)
    if misfit.seen_in is not None:
        remedies = tr("This earlier entry names it too. {entry}").format(entry=entry_text(misfit.seen_in, names))
    return refusal_text(refusal, names, view.rules), remedies or earlier


def _bonus_rule(misfit: Misfit, names: Names) -> str:
    seat, before = misfit.entry.seat, misfit.view.choices[-1]
    cities = [city for city in before.display + before.city_cards if city != BLANK]
    text = tr(
        "A flawless upgrade gives one, and so do these cities, by the display and the cards of {player}: {cities}."
    )
    return text.format(player=names.players[seat], cities=listed([*map(names.city, cities)]))


def _failing(misfit: Misfit, names: Names) -> str:
    return _action_text(misfit.action, names) or tr("keeps a mission")


def _due(view: View) -> str:
    return {
        Phase.KEEP: tr("which mission is kept"),
        Phase.CARD: tr("which transport card is taken"),
        Phase.START: tr("where the second post goes"),
        Phase.TURN: tr("what is delivered"),
        Phase.LANE: tr("which lane is taken"),
        Phase.CITY: tr("which city card is taken"),
        Phase.STEP: tr("which marker takes a bonus step"),
        Phase.TURN_UP: tr("which city card is turned up"),
        Phase.SHOW: tr("which missions are shown"),
    }[view.phase]
