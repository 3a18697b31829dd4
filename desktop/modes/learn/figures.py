"""Those of the rulebook's figures that are worked out from games, maps or rules."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.game.common.showing import Spot
from desktop.modes.learn.figure_kinds import Cutout, beside, captioned, chart, gallery, legend, route, table
from desktop.modes.learn.tutorial_game import recorded_game, tutorial_record
from desktop.storage.bundled import current_editions
from desktop.ui import language
from desktop.ui.layouts import hbox
from desktop.ui.titles import edition_title
from desktop.ui.widgets import label, paragraph
from desktop.wording.keys import native_keys
from desktop.wording.names import plain
from desktop.wording.table_rules import rule_words
from engine import Edition, Game
from engine.pieces import Kind
from engine.position import Phase
from engine.routes import covering
from engine.table_rules import TableRule, TableRules

tr = language.translator("Figures")
_SOME_TURNS = 12
"""After so many actions of the tutorial, each player has had a turn."""


def city() -> QWidget:
    text = tr(
        "Madrid has a post of Blue's. The star says that its card is in the display, and the number that it counts "
        "for Blue's first mission."
    )
    return beside((Cutout(recorded_game(4), [Spot("city", "madrid")], 22, 1.7), paragraph(text, 17)))


def delivery() -> QWidget:
    text = tr(
        "Blue has just taken copper from Lyon to Bordeaux, for one road card. Lyon has one cube left. In Bordeaux the "
        "new post fills a space, and only timber is still wanted."
    )
    return beside(
        (Cutout(recorded_game(5), [Spot("city", "bordeaux"), Spot("city", "lyon")], 20, 1.1), paragraph(text, 17))
    )


def by_land(rules: TableRules) -> QWidget:
    """Returns the figure of every way to pay for three links."""
    ways = []
    for paid in covering(3, 0, 0, TableRule.FULL_RAIL in rules):
        pictures = ["card-road"] * paid.road + ["card-rail"] * paid.rail
        links = [1] * paid.road + [min(2, 3 - paid.road - 2 * card) for card in range(paid.rail)]
        ways.append((" ".join(pictures), " + ".join(map(str, links))))
    return gallery(52, *ways, above=route(False, False, False))


def by_sea(rules: TableRules) -> QWidget:
    caption = tr("One rail card can't pay for both links: they are separate stretches.")
    last = "card-road" if TableRule.FULL_RAIL in rules else "card-rail"
    return gallery(52, (f"card-road card-sea {last}", caption), above=route(False, True, False))


def table_rules(listed: Sequence[TableRule], in_force: TableRules) -> QWidget:
    rows = []
    for rule in listed:
        words, on = rule_words(rule), rule in in_force
        text = tr("<b>{name}</b> (a table rule of this game): {line}") if on else "<b>{name}:</b> {line}"
        rows.append(("check" if on else "rules", text.format(name=words.name, line=words.line)))
    return legend(*rows)


def _example(edition: Edition | None) -> Game:
    """Returns the tutorial's game, or a made-up one on the map in play. It tells nothing of the real game."""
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


def player_board() -> QWidget:
    return Cutout(recorded_game(_SOME_TURNS), [Spot("player", 0), Spot("score", 0)], 3, 1.3)


def order_track() -> QWidget:
    return Cutout(recorded_game(_SOME_TURNS), [Spot("order")], 2, 1.3)


def mission(edition: Edition | None) -> QWidget:
    return Cutout(_example(edition), [Spot("mission", 0)], 3, 1.3)


def steps(played: Edition | None) -> QWidget:
    editions = current_editions() if played is None else [played]
    cards = (tr("A road card"), tr("A rail card"), tr("A sea card"))
    return table(
        [_name(edition) for edition in editions],
        *((cards[kind], [edition.board.steps[kind] for edition in editions]) for kind in Kind),
    )


def points(played: Edition | None = None) -> QWidget:
    editions = current_editions() if played is None else [played]
    values = [edition.points for edition in editions]
    return table(
        [_name(edition) for edition in editions],
        (tr("A post in a level 3 city"), [one.level3_post for one in values]),
        (tr("A post in the city of a card of yours"), [one.city_card_post for one in values]),
        (tr("A blank card"), [one.blank_card for one in values]),
    )


def maps() -> QWidget:
    return captioned(*((hbox(chart(edition)), _caption(edition)) for edition in current_editions()))


def _name(edition: Edition) -> str:
    return plain(edition_title(edition, language.current()), 24)


def _caption(edition: Edition) -> str:
    cities = tr("%n city(ies)", None, len(edition.cities))
    ports = tr("%n port(s)", None, sum(city.port for city in edition.cities))
    return f"<b>{_name(edition)}:</b> {cities}, {ports}"


def keys() -> QWidget:
    rows = (
        (tr("Tab, arrows"), tr("Move between the things to choose")),
        (tr("Enter, Space"), tr("Choose, or confirm")),
        ("Esc", tr("Clear the choice")),
        (native_keys("Ctrl+Z, Ctrl+Y"), tr("Undo and redo")),
        ("H", tr("Ask the coach, and then for more help")),
        ("A, B, C", tr("Show another of the coach's moves")),
        ("S", tr("Show the coach's reason on the board")),
        ("T", tr("Ask the coach for the way to a goal")),
        ("P", tr("Plan your next turns on a trial board")),
        ("W", tr("Ask what could come to a city and go from it. A right click does the same")),
        ("K", tr("Browse all missions")),
        ("M", tr("Show or hide your missions, when people share the screen")),
        ("N", tr("Show what the cities become at level 2")),
        ("I", tr("Explain whatever the keyboard is on")),
        ("PgUp, PgDn", tr("Look back at earlier positions")),
        ("L", tr("Open or close the list of moves")),
        (
            "+, −, 0",
            tr("Zoom in, zoom out, fit the map. The wheel and a pinch zoom too, and dragging or two fingers pan"),
        ),
        (native_keys("Ctrl+N, O, S"), tr("Start, open or save a game")),
        ("F1, F11", tr("This rulebook, and full screen")),
    )
    return beside(*((label(keys, bold=True), paragraph(text)) for keys, text in rows))
