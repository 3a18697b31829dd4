"""The rulebook's figures, with their captions."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from desktop.game.common.showing import Spot
from desktop.modes.learn.figure_kinds import (
    Chart,
    Cutout,
    RouteFigure,
    beside,
    captioned,
    gallery,
    glossary,
    legend,
    table,
)
from desktop.modes.learn.tutorial_game import recorded_game, tutorial_record
from desktop.storage.bundled import current_editions
from desktop.ui import language
from desktop.ui.atlas.titles import edition_title
from desktop.wording.keys import native_keys
from desktop.wording.names import good_name, plain
from desktop.wording.table_rules import rail_caption, rule_words
from engine import Edition, Game
from engine.pieces import GOODS, Kind
from engine.position import Phase
from engine.routes import covering
from engine.table_rules import TableRule, TableRules

translate = QCoreApplication.translate


def goods() -> QWidget:
    return gallery(44, *((good.word, good_name(good)) for good in GOODS))


def turn() -> QWidget:
    return gallery(
        46,
        ("post", translate("Figures", "You get a <b>trading post</b>, from which to send more goods.")),
        ("town-3", translate("Figures", "Cities <b>grow</b>, and posts in the greatest of them score.")),
        ("train", translate("Figures", "Your markers advance on <b>tracks</b> that give cards and points.")),
    )


def city() -> QWidget:
    text = translate(
        "Figures",
        "Madrid has a post of Blue's. The star says that its card is in the display, and the number that it counts "
        "for Blue's first mission.",
    )
    return beside(Cutout(recorded_game(4), [Spot("city", "madrid")], 22, 1.7), text)


def levels() -> QWidget:
    return gallery(
        60,
        ("town-1", translate("Figures", "<b>Level 1.</b> Every city begins here.")),
        ("town-2", translate("Figures", "<b>Level 2.</b> A new supply, fully stocked, and two new demands.")),
        ("town-3", translate("Figures", "<b>Level 3.</b> No supply and no demand, but posts here score.")),
    )


def starting_hand() -> QWidget:
    return gallery(
        84,
        ("card-city", translate("Figures", "a city card")),
        ("card-road card-rail card-sea", translate("Figures", "three transport cards")),
        ("card-mission", translate("Figures", "a mission")),
    )


def delivery() -> QWidget:
    text = translate(
        "Figures",
        "Blue has just taken copper from Lyon to Bordeaux, for one road card. Lyon has one load left. Bordeaux has a "
        "new post, and now wants only timber.",
    )
    return beside(Cutout(recorded_game(5), [Spot("city", "bordeaux"), Spot("city", "lyon")], 20, 1.1), text)


def cards(rules: TableRules) -> QWidget:
    return gallery(
        84,
        ("card-road", translate("Figures", "<b>Road:</b> one link")),
        ("card-rail", rail_caption(rules)),
        ("card-sea", translate("Figures", "<b>Sea:</b> from any port to any other")),
    )


def by_land(rules: TableRules) -> QWidget:
    """Every way to pay for three links."""
    ways = []
    for paid in covering(3, 0, 0, TableRule.FULL_RAIL in rules):
        pictures = ["card-road"] * paid.road + ["card-rail"] * paid.rail
        links = [1] * paid.road + [min(2, 3 - paid.road - 2 * card) for card in range(paid.rail)]
        ways.append((" ".join(pictures), " + ".join(map(str, links))))
    return gallery(52, *ways, above=RouteFigure([False] * 3))


def by_sea(rules: TableRules) -> QWidget:
    caption = translate("Figures", "One rail card can't pay for both links: they are separate stretches.")
    last = "card-road" if TableRule.FULL_RAIL in rules else "card-rail"
    return gallery(52, (f"card-road card-sea {last}", caption), above=RouteFigure([False, True, False]))


def table_rules(listed: Sequence[TableRule], in_force: TableRules) -> QWidget:
    rows = []
    for rule in listed:
        words, on = rule_words(rule), rule in in_force
        text = (
            translate("Figures", "<b>{name}</b> (a table rule of this game): {line}") if on else "<b>{name}:</b> {line}"
        )
        rows.append(("check" if on else "rules", text.format(name=words.name, line=words.line)))
    return legend(*rows)


def _example(edition: Edition | None) -> Game:
    """The tutorial's game, or a made-up one on a map that is being played. It tells nothing of the real game."""
    if edition is None or edition == tutorial_record().edition:
        return recorded_game()
    game = Game.new(edition, recorded_game(0).players, 0)
    while game.view(None).phase is not Phase.TURN:
        game.play(game.legal_actions()[0])
    return game


def track(edition: Edition | None) -> QWidget:
    return Cutout(_example(edition), [Spot("track", Kind.RAIL)], 0, 1.35)


def display() -> QWidget:
    return Cutout(recorded_game(4), [Spot("display")], 0, 1.3)


def mission(edition: Edition | None) -> QWidget:
    return Cutout(_example(edition), [Spot("mission", 0)], 3, 1.3)


def spaces() -> QWidget:
    return gallery(
        40,
        ("points", translate("Figures", "That many points")),
        ("lorry ship", translate("Figures", "That transport card")),
        ("city", translate("Figures", "A city card of your choice from the display†")),
        ("mission", translate("Figures", "Draw two missions, keep one")),
    )


def bonuses() -> QWidget:
    return legend(
        ("star", translate("Figures", "The <b>origin's</b> card is in the display, or is yours.")),
        ("star", translate("Figures", "The <b>destination's</b> card is in the display, or is yours.")),
        (
            "upgrade",
            translate(
                "Figures",
                "A <b>flawless upgrade</b>: you take the origin's last load, and it meets the destination's last "
                "demand.",
            ),
        ),
    )


def lost_turn() -> QWidget:
    return gallery(
        70,
        (
            "coal coal",
            translate("Figures", "<b>Restock</b> a level 1 or 2 city that has a post of yours and lacks a load†."),
        ),
        ("card-road card-rail card-sea", translate("Figures", "<b>Draw</b> one transport card of each kind.")),
    )


def places() -> QWidget:
    return gallery(
        84,
        ("card-road", translate("Figures", "<b>First:</b> furthest on the road track")),
        ("card-rail", translate("Figures", "<b>Second:</b> of the rest, furthest on the rail track")),
        ("card-sea", translate("Figures", "<b>Third:</b> of the rest, furthest on the sea track")),
    )


def sources() -> QWidget:
    return legend(
        ("points", translate("Figures", "<b>Tracks:</b> the numbers on all the spaces that you entered.")),
        ("town-3", translate("Figures", "<b>Level 3 cities:</b> each of your posts in one.")),
        (
            "city",
            translate("Figures", "<b>City cards:</b> each of your posts in the card's city, and each blank card."),
        ),
        ("mission", translate("Figures", "<b>Missions:</b> as each one's table says.")),
    )


def steps(played: Edition | None) -> QWidget:
    editions = current_editions() if played is None else [played]
    cards = (
        translate("Figures", "A road card"),
        translate("Figures", "A rail card"),
        translate("Figures", "A sea card"),
    )
    return table(
        [_name(edition) for edition in editions],
        *((cards[kind], [edition.board.steps[kind] for edition in editions]) for kind in Kind),
    )


def points(played: Edition | None = None) -> QWidget:
    editions = current_editions() if played is None else [played]
    values = [edition.points for edition in editions]
    return table(
        [_name(edition) for edition in editions],
        (translate("Figures", "A post in a level 3 city"), [one.level3_post for one in values]),
        (translate("Figures", "A post in the city of a card of yours"), [one.city_card_post for one in values]),
        (translate("Figures", "A blank card"), [one.blank_card for one in values]),
    )


def maps() -> QWidget:
    return captioned(*((Chart(edition), _caption(edition)) for edition in current_editions()))


def _name(edition: Edition) -> str:
    return plain(edition_title(edition, language.current()), 24)


def _caption(edition: Edition) -> str:
    cities = translate("Figures", "%n city(ies)", None, len(edition.cities))
    ports = translate("Figures", "%n port(s)", None, sum(city.port for city in edition.cities))
    return f"<b>{_name(edition)}:</b> {cities}, {ports}"


def keys() -> QWidget:
    return glossary(
        (translate("Figures", "Tab, arrows"), translate("Figures", "Move between the things to choose")),
        (translate("Figures", "Enter, Space"), translate("Figures", "Choose, or confirm")),
        ("Esc", translate("Figures", "Clear the choice")),
        (native_keys("Ctrl+Z, Ctrl+Y"), translate("Figures", "Undo and redo")),
        ("H", translate("Figures", "Ask for hints, and then play the one that is shown")),
        ("A, B, C", translate("Figures", "Show another hint")),
        ("G", translate("Figures", "Ask how good your own idea is")),
        ("T", translate("Figures", "Ask the planner for the way to a goal")),
        ("P", translate("Figures", "Plan your next turns on a trial board")),
        ("W", translate("Figures", "Ask what could come to a city and go from it. A right click does the same")),
        ("K", translate("Figures", "Browse all missions")),
        ("M", translate("Figures", "Show or hide your missions, when people share the screen")),
        ("N", translate("Figures", "Show what the cities become at level 2")),
        ("I", translate("Figures", "Explain whatever the keyboard is on")),
        ("PgUp, PgDn", translate("Figures", "Look back at earlier positions")),
        ("L", translate("Figures", "Give the list of moves more or less room")),
        ("+, −, 0", translate("Figures", "Zoom in, zoom out, fit the map. The wheel zooms too, and dragging pans")),
        (native_keys("Ctrl+N, O, S"), translate("Figures", "Start, open or save a game")),
        ("F1, F11", translate("Figures", "This rulebook, and full screen")),
    )
