"""What the game screen does at each kind of click."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Spot
from desktop.game.undo_cards import UndoQuestion
from desktop.session.undo import Undo
from desktop.ui import language
from desktop.wording.names import Names
from desktop.wording.refusals import refusal_text
from engine import Edition, Game, Player, load_edition
from engine.actions import Deliver, Draw
from engine.position import Phase
from engine.refusals import Refusal, Rule
from engine.table_rules import STANDARD

SOLO = ["human", "random"]


def own_turn(view):
    return view.phase is Phase.TURN and view.mover == 0


def test_undo_returns_to_the_players_own_choice_and_redo_comes_back(table, example):
    game, _ = example("europe-2-players", 5, controls=SOLO, until=own_turn)
    hands = table(game, still=True)
    whole = list(game.moves)
    while hands.screen.shortcuts.actions[Command.UNDO].isEnabled():
        hands.click(Command.UNDO)
        if isinstance(hands.screen.widgets.overlay.content, UndoQuestion):
            hands.click(Command.UNDO_ANYWAY)
        assert game.to_move == 0 and len(game.legal_actions()) > 1
    assert not game.moves and game.aids == ["undo"]
    while hands.screen.shortcuts.actions[Command.REDO].isEnabled():
        hands.click(Command.REDO)
    assert list(game.moves) == whole


@pytest.mark.parametrize(("other", "verdict"), [("human", Undo.AGREE), ("random", Undo.ASK)])
def test_undo_past_a_revealed_card(table, example, other, verdict):
    taking = {"until": lambda view: view.phase is Phase.CITY and view.mover == 0}
    game, written = example("europe-2-players", controls=["human", other], **taking)
    hands, before = table(game, still=True), len(game.moves)
    hands.click_action(written[before])
    assert hands.screen.controller.mode.undo_state() is verdict
    hands.click(Command.UNDO)
    assert len(game.moves) == before + 1
    hands.click(Command.UNDO_ANYWAY)
    assert len(game.moves) == before and game.aids == ["undo"]


def test_a_city_that_cannot_be_chosen_says_why(table, example):
    def short_of_cards(view):
        origins = {action.origin for action in view.legal_actions() if isinstance(action, Deliver)}
        return len(origins) > 1 and not view.hands[view.mover][2] and view.hands[view.mover][1] < 2

    game, _ = example("europe-4-players", until=short_of_cards)
    hands = table(game, still=True)
    screen, view = hands.screen, game.view(None)
    cities = view.board.cities
    hands.click(Spot("city", next(city for index, city in enumerate(cities) if index not in view.posts[view.mover])))
    assert "you have no trading post there" in screen.widgets.dock.accessibleName()
    origin = min(screen.showing.lit_cities)
    hands.click(Spot("city", cities[origin]))
    refusals = {
        city: view.pair_refusal(origin, city) for city in range(len(cities)) if city not in view.posts[view.mover]
    }
    far, why = next((city, why) for city, why in refusals.items() if why and why.rule is Rule.OUT_OF_REACH)
    hands.click(Spot("city", cities[far]))
    assert f"needs {why.needed} link" in screen.widgets.dock.accessibleName()
    assert f"your cards cover {why.covered}" in screen.widgets.board.cities[far].toolTip()
    hands.key(Qt.Key.Key_Escape)
    assert screen.selection.origin is None


def test_a_lost_turn_says_why_and_a_single_option_is_played(table, example):
    game, _ = example("test-land-1", until=lambda view: list(view.legal_actions()) == [Draw()])
    before = len(game.moves)
    assert "no delivery is possible" in table(game, still=True).screen.widgets.dock.accessibleName()
    screen = table(game).screen
    assert game.moves[before].action == Draw()
    assert "had one option" in screen.showing.notice


def test_an_earlier_position_can_be_looked_at_but_not_played(table, example):
    game, _ = example("europe-2-players", 60, controls=SOLO, until=own_turn)
    hands, count = table(game, still=True), len(game.moves)
    screen = hands.screen
    screen.widgets.sidebar.moves.setCurrentRow(8)
    assert screen.showing.mode is Mode.HISTORY and not screen.showing.options
    earlier = screen.showing.count
    assert earlier < count and screen.showing.view.posts == game.view(0, earlier).posts
    hands.click(Command.LATER)
    assert screen.showing.count == earlier + 1
    hands.click(Command.PRESENT)
    assert screen.showing.mode is Mode.ASKING and len(game.moves) == count


def test_a_click_skips_the_animation_and_chooses_nothing(table, example):
    game, written = example("europe-2-players", until=own_turn)
    hands = table(game, still=True)
    hands.screen.playback.speed = Speed.SLOW
    hands.click_action(written[len(game.moves)])
    count = len(game.moves)
    assert not hands.screen.is_idle
    hands.click(Spot("city", "paris"))
    assert hands.screen.is_idle and len(game.moves) == count and not hands.screen.widgets.sprite.isVisible()


def test_the_focus_stays_visible_and_on_the_next_question(table, example):
    game, _ = example("europe-2-players")
    hands = table(game)
    for key in (Qt.Key.Key_M, Qt.Key.Key_Return) * 2 + (Qt.Key.Key_Return,) * 2:
        hands.key(key)
    assert [str(move.action).split()[0] for move in game.moves] == ["keep", "keep", "start", "start"]


def test_a_space_has_its_own_tooltip(table, example):
    screen = table(example("europe-2-players", 30, until=own_turn)[0], still=True).screen
    point = screen.locate(Spot("space", (1, 0, 4))).center()
    widget = screen.childAt(point)
    QApplication.sendEvent(
        widget, QHelpEvent(QEvent.Type.ToolTip, widget.mapFrom(screen, point), screen.mapToGlobal(point))
    )
    assert "Rail track, space 5" in QToolTip.text()
    QToolTip.hideText()


def test_names_stay_text(table, example):
    record = example("europe-2-players", 30, until=own_turn)[0].record()
    players = [Player(name="<b>&amp;{city}%1\x07\n", control="human"), Player(name="W" * 1000, control="human")]
    screen = table(Game(record.model_copy(update={"players": players})), still=True).screen
    tip = screen.widgets.sidebar.players.hotspots[Spot("player", 0)].toolTip()
    assert QTextDocumentFragment.fromHtml(tip).toPlainText().splitlines()[0] == "<b>&amp;{city}%1"
    assert screen.widgets.sidebar.moves.item(1).text() == "<b>&amp;{city}%1 keeps a secret mission."
    assert len(screen.widgets.sidebar.moves.item(2).text()) < 60


def test_every_rule_has_words(qapp):
    names = Names(load_edition("europe"), [])
    assert len({refusal_text(Refusal(rule, "paris"), names, STANDARD) for rule in Rule}) == len(Rule)


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_text_is_cut_in_the_smallest_layout(table, example, code):
    """The language changes while the game is open, and each of one player's questions is composed."""
    game, written = example("europe-5-players", controls=["human", "apprentice", "magnate", "tycoon", "merchant"])
    screen = table(game, still=True).screen
    try:
        language.switch(code)
        QApplication.processEvents()
        assert screen.playback.names.city_by_id("vienna") == {"en": "Vienna", "cs": "Vídeň"}[code]
        for number, action in enumerate(written, 1):
            game.play(action)
            if game.to_move == 0 or number == len(written):
                screen.controller.look_at(None)
                drawings = [part.drawing for part in (*screen.widgets.panels, *screen.widgets.board.cities)]
                assert [text for drawing in drawings for text in drawing.cut] == []
    finally:
        language.switch("en")


def test_the_largest_edition_plays(table):
    data = load_edition("europe").model_dump(exclude_none=True, exclude={"atlas"})
    data["cities"] = [{"id": f"c{n}", "port": n % 20 == 0} for n in range(300)]
    data["links"] = [
        (f"c{n}", f"c{n + by}") for n in range(300) for by in (1, 20) if n + by < 300 and (by > 1 or n % 20 < 19)
    ]
    data["tiles"] *= 13
    data["missions"] = [{"id": f"m{n}", "counts": "network", "points": list(range(960, 1000))} for n in range(10)]
    long = [{"upper": [999] * 50, "lower": ["rail"] * 50}] * 4
    sections = long, [{"upper": [1], "lower": ["city"]}] * 200, [{"upper": ["road"], "lower": [0]}]
    data["tracks"] = [{"id": f"t{n}", "sections": one} for n, one in enumerate(sections)]
    game = Game.new(Edition.model_validate(data), [Player(name=name, control="human") for name in "AB"], 1)
    hands = table(game)
    while game.view(None).turn < 2:
        hands.key_action(game.legal_actions()[-1])
    kind = next(kind for kind, track in enumerate(game.view(None).tracks) if track.id == "t0")
    assert hands.screen.locate(Spot("space", (kind, 0, 25))).isNull()
    hands.click(Spot("page", (kind, 1)))
    assert not hands.screen.locate(Spot("space", (kind, 0, 25))).isNull()
