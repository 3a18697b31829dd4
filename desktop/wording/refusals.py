"""Why something can't be chosen."""

from desktop.ui.language import translator
from desktop.wording.names import Names, good_name, hand_name, plain, vehicle_name
from desktop.wording.table_rules import rule_refusals, sea_needed
from engine import View
from engine.actions import Deliver, Restock, Start, TakeCity
from engine.pieces import GOODS, members
from engine.position import Phase
from engine.refusals import Refusal, Rule
from engine.table_rules import TableRules

tr = translator("Refusals")


def refusal_text(refusal: Refusal, names: Names, rules: TableRules) -> str:
    if refusal.rule is Rule.OUT_OF_REACH:
        text = _out_of_reach(refusal)
        if refusal.by_sea and refusal.covered >= refusal.needed:
            text = f"{text} {sea_needed(rules)}".strip()
    else:
        text = {
            Rule.GAME_OVER: tr("The game is over."),
            Rule.NOT_IN_DISPLAY: tr("{city}: its card is not in the display."),
            Rule.START_TAKEN: tr("{city} is taken. Choose a city that fewer players start in."),
            Rule.MARKER_AT_END: tr("{vehicle}: already at the end of its track."),
            Rule.NO_POST: tr("{city}: you have no trading post there."),
            Rule.NO_CUBE: tr("{city} has no goods left to send."),
            Rule.NOT_DEMANDED: tr("{city} does not want this good: {good}."),
            Rule.MUST_DELIVER: tr("You can deliver, so you must."),
            Rule.NO_TILE: tr("{city} is at level 3, and has no goods to restock."),
            Rule.FULLY_STOCKED: tr("{city} is fully stocked."),
            Rule.WRONG_CHOICE: tr("Another choice comes first."),
            Rule.UNKNOWN_CITY: tr("This map has no such city: {unknown}."),
            Rule.UNKNOWN_MISSION: tr("This edition has no such mission: {unknown}."),
            Rule.MISSION_NOT_OFFERED: tr("That mission is not one of those drawn."),
            Rule.NO_LAND_ROUTE: tr("{city} can't be reached by land, so it needs a sea card."),
            Rule.NO_SEA_ROUTE: tr("This map has no port, so there is no route by sea."),
            Rule.SEA_DETOUR: tr("The route by sea may not be longer than the one by land."),
            Rule.UNDERPAID: tr("These cards do not cover the route: {cards}."),
            Rule.OVERPAID: tr("One of these cards is not needed for the route: {cards}."),
            Rule.CARDS_NOT_IN_HAND: tr("These cards are not in the hand: {cards}."),
            Rule.CARDS_DEALT: tr("The program deals this game's cards, so they can't be named."),
            Rule.CITY_SEEN: tr("{city}: its card has been seen before, so it is not in the deck."),
            Rule.MISSION_HELD: tr("A player holds that mission already."),
            Rule.MISSION_TWICE: tr("One mission is named twice."),
            Rule.OFFER_COUNT: tr("Name all that was drawn: %n mission(s).", None, refusal.needed),
            Rule.SHOW_COUNT: tr("Name all that is still unknown: %n mission(s).", None, refusal.needed),
            Rule.OFFER_NAMED: tr("The missions drawn are named already. Say which one is kept."),
            Rule.MISSIONS_OPEN: tr("Missions are open in this game, so this one must be named."),
            **rule_refusals(),
        }[refusal.rule]
    return text.format(
        city=names.city_by_id(refusal.city),
        good="" if refusal.good is None else good_name(refusal.good),
        vehicle="" if refusal.kind is None else vehicle_name(refusal.kind),
        covered=refusal.covered,
        cards="" if refusal.cards is None else hand_name(refusal.cards),
        unknown=plain(refusal.city or refusal.mission),
    )


def _out_of_reach(refusal: Refusal) -> str:
    links = refusal.needed
    if not refusal.by_sea:
        return tr("{city} needs %n link(s); your cards cover {covered}.", None, links)
    if refusal.covered >= links:
        return tr("{city} needs a sea card, and you have none.")
    return tr("{city} needs a sea card and %n link(s); your cards cover {covered}.", None, links)


def city_objection(view: View, origin: int | None, city: int, names: Names) -> str:
    """Says why a city does not answer the present question, or nothing if it does or no city is asked for."""
    name = view.board.cities[city]
    refusal = None
    if view.phase in (Phase.START, Phase.CITY):
        refusal = view.refusal(Start(name) if view.phase is Phase.START else TakeCity(name))
    elif origin is not None:
        refusal = view.pair_refusal(origin, city)
    elif view.phase is Phase.TURN:
        origins = {action.origin for action in view.legal_actions() if isinstance(action, Deliver)}
        if origins:
            return "" if name in origins else _stuck_origin(view, city, names)
        refusal = view.refusal(Restock(name))
    return "" if refusal is None else refusal_text(refusal, names, view.rules)


def _stuck_origin(view: View, origin: int, names: Names) -> str:
    """Says why the mover has no delivery at all from a city."""
    refusal = view.origin_refusal(origin)
    if refusal is not None:
        return refusal_text(refusal, names, view.rules)
    good = GOODS[view.supply[origin]]
    if view.wanted[good]:
        text = tr("{city}: your cards reach no city that wants its good ({good}).")
    else:
        text = tr("{city}: no city wants its good ({good}).")
    return text.format(city=names.city(origin), good=good_name(good))


def lost_turn(view: View) -> str:
    """Says why the mover has no delivery."""
    origins = members(view.present[view.mover] & view.stocked)
    if not origins:
        return tr("None of your cities has goods left.")
    if not any(view.hands[view.mover]):
        return tr("You have no transport cards.")
    if not any(view.wanted[view.supply[origin]] for origin in origins):
        return tr("No city wants the goods that you have.")
    return tr("Your cards reach no city that wants your goods.")
