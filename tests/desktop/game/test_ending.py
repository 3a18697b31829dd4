"""The end of a game: the count, the story, the replay, the picture, and the game that follows."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ai import make_bot
from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Mode, Spot
from desktop.game.cues import GameSounds
from desktop.game.exercise import Exercise
from desktop.game.narrator import Narrator
from desktop.storage.bundled import bundled_edition
from desktop.ui import language
from desktop.ui.sound.effects import Effect
from engine import Game, Player
from engine.ending.count import ScoreSource, count_up
from tests.desktop.game.test_whole_games import assert_final_scores
from tests.support.windows import dialog


@pytest.fixture
def counting(table, example):
    """Plays an example's last choice, and gives the driver as the count begins. Its clock is wound by hand."""

    def begin(name="europe-4-players", size=(1280, 720), before=lambda screen: None):
        game, written = example(name, 10_000)
        while len(game.legal_actions()) < 2:
            game.undo()
        hands = table(game, size, still=True)
        screen = hands.screen
        before(screen)
        screen.playback.speed = Speed.NORMAL
        screen.controller.reveal()
        screen.controller.play(written[len(game.moves)])
        if not screen.is_idle:
            screen.playback.skip()
        screen.playback.ending._clock.pause()
        return hands

    return begin


def wind(screen, index, share):
    ending = screen.playback.ending
    ending._clock.setCurrentTime(int(ending._edges[index] * (1 - share) + ending._edges[index + 1] * share))


def test_nothing_tells_the_result_before_the_last_mission(counting, heard):
    sounds = []
    hands = counting(before=lambda screen: (GameSounds(screen, sounds.append), Narrator(screen.widgets)))
    screen, widgets, names = hands.screen, hands.screen.widgets, hands.screen.playback.names
    steps = screen.playback.ending.moment.count.steps
    for index, step in enumerate(steps):
        wind(screen, index, 0.9)
        said = heard()
        shown = f"{said} {[arguments for _, arguments in widgets.overlay.drawing.strokes]}"
        assert "wins" not in shown and Effect.END not in sounds and not screen.showing.view.revealed
        assert not any(names.mission(one.mission) in shown for one in steps[index + 1 :] if one.mission is not None)
        assert step.mission is None or f"turns up {names.mission(step.mission)}" in said
        assert not widgets.sidebar.isVisible() and not widgets.dock.isVisible()
        assert len(screen.playback.ending._items.items) == step.cities.bit_count()
    wind(screen, len(steps) - 1, 1)
    assert_final_scores(screen)
    assert sounds.count(Effect.END) == 1 and "Player 3 wins" in heard()
    crowning = screen.playback.ending._crowning
    assert len(screen.playback.ending._items.items) == screen.showing.view.present[2].bit_count()
    crowning.setCurrentTime(crowning.duration())
    assert not screen.playback.ending._items.items and not screen.playback.ending._light.items


def test_the_count_looks_the_same_whatever_a_sealed_mission_is(counting, monkeypatch):
    def picture():
        screen = counting().screen
        steps = screen.playback.ending.moment.count.steps
        wind(screen, len(steps) - 1, 0.1)
        return steps[-1], screen.widgets.overlay.drawing.strokes

    def with_another(end, missions):
        seat = true.awards[0].seat
        best = max(
            range(len(end.board.missions)), key=lambda at: end.board.missions[at].worth(end.mission_count(seat, at))
        )
        return count_up(end, [tuple(best if one == true.mission else one for one in held) for held in missions])

    true, strokes = picture()
    monkeypatch.setattr("desktop.game.ending.sequence.count_up", with_another)
    other, other_strokes = picture()
    assert true.source is ScoreSource.MISSIONS and other.awards != true.awards and other_strokes == strokes


@pytest.mark.parametrize(
    "way", [Spot("map"), Spot("city", "paris"), Spot("command", Command.SKIP), Qt.Key.Key_Return, Qt.Key.Key_Escape]
)
def test_a_click_or_a_key_skips_the_count(counting, way):
    hands = counting()
    assert hands.screen.playback.ending.running
    hands.click(way) if isinstance(way, Spot) else hands.key(way)
    assert_final_scores(hands.screen)


@pytest.mark.parametrize(("size", "tongue"), [((900, 430), "cs"), ((1366, 768), "en")])
def test_the_map_stays_in_view_and_no_word_is_cut(counting, size, tongue):
    screen = counting("europe-5-players", size, lambda screen: language.switch(tongue)).screen
    widgets, steps = screen.widgets, screen.playback.ending.moment.count.steps
    for index in range(len(steps)):
        wind(screen, index, 1 if index == len(steps) - 1 else 0.9)
        assert widgets.overlay.drawing.cut == []
    assert not widgets.overlay.mask().translated(widgets.overlay.pos()).intersects(widgets.board.geometry())
    language.switch("en")


def test_no_token_of_the_count_is_cut_by_the_maps_edge(counting):
    screen = counting("europe-5-players", (900, 480)).screen
    ending, board = screen.playback.ending, screen.widgets.board
    for city in board.cities:
        city.setX(board.whole.left() + 55)
    seen = 0
    for index in range(1, len(ending.moment.count.steps)):
        wind(screen, index, 0.9)
        for token in ending._items.items:
            seen += 1
            assert (
                board.rect()
                .adjusted(-1, -1, 1, 1)
                .contains(board.mapFromScene(token.sceneBoundingRect()).boundingRect())
            )
    assert seen


def test_the_replay_shows_every_turn_in_twenty_seconds_and_changes_nothing(counting, heard):
    hands = counting("europe-2-players", before=lambda screen: Narrator(screen.widgets))
    screen, game = hands.screen, hands.screen.controller.game
    screen.playback.skip()
    record, _ = game.record(), heard()
    hands.click(Command.REPLAY)
    ending = screen.playback.ending
    ending._clock.pause()
    assert ending._clock.duration() == 20_000 and len(ending.moment.story.turns) == 24
    for index, turn in enumerate(ending.moment.story.turns):
        wind(screen, index, 0.5)
        assert screen.showing.view.posts == game.view(None, turn.actions.start).posts and "delivers" not in heard()
    wind(screen, 23, 1)
    assert_final_scores(screen)
    assert game.record() == record


def test_a_replayed_turn_draws_the_map_in_one_frame_and_the_scores_in_the_next(counting):
    hands = counting("europe-2-players")
    screen, ending, overlay = hands.screen, hands.screen.playback.ending, hands.screen.widgets.overlay
    screen.playback.skip()
    hands.click(Command.REPLAY)
    ending._clock.pause()
    wind(screen, 0, 0.9)
    count, strokes = screen.showing.count, overlay.drawing.strokes
    wind(screen, 1, 0.01)
    assert screen.showing.count > count and overlay.drawing.strokes == strokes
    wind(screen, 1, 0.02)
    assert overlay.content.moment.turn == 1 and overlay.drawing.strokes != strokes


def test_a_line_of_the_story_leads_to_its_turn_and_the_table_can_be_looked_at(table, example):
    hands = table(example("europe-2-players", 10_000)[0], still=True)
    screen = hands.screen
    best = screen.playback.ending.moment.story.best_turn
    assert f": {best.gain} points" in screen.widgets.overlay.hotspots[Spot("highlight", 1)].accessibleDescription()
    hands.click(Spot("highlight", 1))
    assert (screen.showing.mode, screen.showing.count) == (Mode.HISTORY, best.actions.stop)
    hands.click(Command.PRESENT)
    hands.click(Command.RESULTS)
    assert_final_scores(screen)
    hands.click(Command.BACK)
    assert screen.widgets.sidebar.isVisible() and not screen.widgets.overlay.isVisible()


def test_an_exercise_is_counted_when_asked_and_offers_no_review(table, example):
    hands = table(example("europe-2-players", 10_000)[0], still=True, exercise=Exercise())
    hands.screen.playback.speed = Speed.NORMAL
    hands.click(Command.RESULTS)
    assert hands.screen.playback.ending.running
    hands.click(Command.SKIP)
    assert_final_scores(hands.screen)
    assert hands.screen.locate(Spot("command", Command.REVIEW)).isNull()


def test_several_people_are_offered_a_rematch(window, driver, qtbot, example):
    game = example("europe-4-players", 10_000)[0]
    window.files.begin(game)
    qtbot.waitUntil(lambda: window.game_screen.playback.ending.onward is not None)
    assert window.focusWidget().accessibleName() == "Rematch"
    driver(window.game_screen).click(Command.NEXT)
    assert window.game.players == game.players and window.game.header.deal != game.header.deal


def finish(window, qtbot, *, rated):
    """Ends a game in the window, in which the person beats a Merchant that takes its first option every time."""
    person = Player(name="A", control="human", profile=window.files.profiles.current.id)
    game = Game.new(bundled_edition("europe-2"), [person, Player(name="B", control="merchant", rating=1300)], 5)
    game.set_notes(rated=rated)
    while game.to_move is not None:
        game.play(make_bot("greedy").decide(game.view(0)) if game.to_move == 0 else game.legal_actions()[0])
    assert game.winners() == (0,)
    window.files.begin(game)
    qtbot.waitUntil(lambda: window.game_screen.playback.ending.onward is not None)
    return game


@pytest.mark.usefixtures("no_ai")
@pytest.mark.parametrize(("rated", "rating"), [(True, "Your rating: 1354 (+554)"), (False, "No rating yet")])
def test_the_rating_is_shown_and_one_click_begins_the_next_game(window, driver, qtbot, rated, rating):
    game, hotspots = finish(window, qtbot, rated=rated), window.game_screen.widgets.overlay.hotspots
    assert hotspots[Spot("progress")].accessibleName() == rating
    assert window.focusWidget().accessibleName() == "Next opponent: Merchant"
    driver(window.game_screen).click(Command.NEXT)
    following = window.game
    assert dialog() is None and following.to_move is not None and following.header.deal != game.header.deal
    assert (following.players, following.edition, following.header.rated) == (game.players, game.edition, rated)


@pytest.mark.usefixtures("no_ai")
def test_the_final_map_is_saved_as_a_picture(window, driver, qtbot, tmp_path, monkeypatch):
    finish(window, qtbot, rated=False)
    paths = [tmp_path / "end.png", tmp_path / "end.png" / "end.png"]
    monkeypatch.setattr("desktop.shell.pages.playing.choose_file", lambda *given: given[4](paths.pop(0)))
    driver(window.game_screen).click(Command.PICTURE)
    assert QImage(str(tmp_path / "end.png")).width() == 1600 and dialog() is None
    driver(window.game_screen).click(Command.PICTURE)
    assert QApplication.activeModalWidget().windowTitle() == "The picture can't be saved"
    dialog().reject()
