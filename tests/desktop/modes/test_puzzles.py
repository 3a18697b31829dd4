"""The bundled puzzles and a player's own mistakes, worked by clicks and found again after a restart."""

import json
from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from ai import make_bot
from ai.search.halving import choice_of
from desktop.game.common.intents import Command
from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.challenges.games import challenge_game
from desktop.modes.puzzles.posing import PuzzleChoice, from_bundle
from desktop.modes.review.keeping import reviews_to_keep
from desktop.storage.bundled import bundled_puzzles, campaign
from desktop.storage.profiles import Profiles
from desktop.storage.results import ResultsFile
from desktop.storage.reviews import FiledMistake, Mistake, ReviewFolder, StoredReview, position_code
from desktop.wording.ideas import nudge
from desktop.wording.names import short_hand_name
from engine import Game
from engine.actions import Deliver
from engine.scenarios.puzzles import Difficulty
from tests.desktop.modes.test_challenges import open_tab, skill_of
from tests.support.windows import buttons, dialog, press, words

LONG = 120_000
TODAY = date(2040, 1, 2)


def click_through(hands, window, actions):
    """Some are played for lack of choice. Returns what the coach's panel says in the end."""
    attempt = window.page.puzzles.attempt
    for index, action in enumerate(actions, len(window.game.moves)):
        if len(window.game.moves) == index:
            hands.click_action(action)
    hands.qtbot.waitUntil(lambda: attempt.solved is not None, timeout=LONG)
    return window.game_screen.showing.coaching


def go_wrong(hands, window):
    """With another delivery than the solution's."""
    run, controller = window.page.puzzles, window.game_screen.controller
    hands.click_action(next(one for one in controller.options() if choice_of(one) != choice_of(run.posed.actions[0])))
    while run.attempt.open:
        hands.click_action(controller.options()[0])
    return click_through(hands, window, ())


def test_puzzles_are_solved_and_failed_by_clicks_and_that_lasts(window, driver, restart):
    press(open_tab(window, ChallengeKind.PUZZLES), "Next puzzle")
    hands, run = driver(window.game_screen), window.page.puzzles
    first, second = bundled_puzzles()[:2]
    assert run.posed.origin is first and click_through(hands, window, run.posed.actions).title == "Solved!"
    hands.click(Command.NEXT)
    assert go_wrong(hands, window).title != "Solved!"
    hands.click(Command.DISMISS)
    assert f"Solved: 1 of {len(bundled_puzzles())}" in words(dialog())
    dialog().reject()

    again = restart()
    tried = again.files.results.tried("first")
    assert tried == {first.id: True, second.id: False} and f"Puzzles: 1 / {len(bundled_puzzles())}" in skill_of(again)
    assert PuzzleChoice().waiting(tried) == [*bundled_puzzles()[2:], second]
    assert not again.files.games.files()
    hub = open_tab(again, ChallengeKind.PUZZLES)
    hub.puzzles.difficulty.setCurrentIndex(Difficulty.HARD)
    press(hub, next(name for name in buttons(hub) if name.startswith("Tracks")))
    assert again.game_screen.showing.coaching.title == "Tracks · hard"


def test_two_last_turns_with_the_others_passing(window, driver, no_ai):
    puzzle = next(one for one in bundled_puzzles() if one.gain and one.difficulty is Difficulty.HARD)
    window.challenges.pose(from_bundle([puzzle]))
    hands, run = driver(window.game_screen), window.page.puzzles
    assert f"Gain {puzzle.gain} points in your last two turns" in window.game_screen.showing.coaching.text
    assert f"of {puzzle.gain}. Begin with another delivery." in go_wrong(hands, window).text
    hands.click(Command.ANSWER)
    assert window.game.gained == puzzle.gain and "The solution gains" in window.game_screen.showing.coaching.text
    told = window.game_screen.showing.coaching.text.split("The solution gains")[1]
    assert told.count("; ") == 1 and told.count(" lane") == sum(one.startswith("lane") for one in puzzle.solution)
    assert all(short_hand_name(one.cards) in told for one in run.posed.actions if isinstance(one, Deliver))
    hands.click(Command.RETRY)
    assert click_through(hands, window, run.posed.actions).title == "Solved!"
    assert window.files.results.tried("first") == {puzzle.id: False}, "its answer was seen"


def test_the_coach_judges_a_best_move_puzzle(window, driver, qtbot):
    puzzle = next(one for one in bundled_puzzles() if one.gain is None)
    window.challenges.pose(from_bundle([puzzle]))
    hands, run = driver(window.game_screen), window.page.puzzles
    assert window.game_screen.showing.missions == window.game.view(window.game.to_move).missions
    assert go_wrong(hands, window).title == "There is a better move"
    hands.click(Command.RETRY)
    assert click_through(hands, window, run.posed.actions).title == "Solved!"
    assert window.files.results.tried("first") == {puzzle.id: True}
    hands.click(Command.RETRY)
    hands.click(Command.ANSWER)
    qtbot.waitUntil(lambda: window.game_screen.showing.advised == run.posed.actions[0], timeout=LONG)


def said_and_drawn(screen):
    """Returns all the words of the coach's panel, with its tooltips, and the arrows on the map."""
    panel = screen.widgets.sidebar.coach
    return [panel.accessibleName(), *(line for part in panel.drawing.parts for line in part.lines)], set(
        screen.widgets.board.planned_cities
    )


@pytest.mark.parametrize("own_mistake", [False, True])
def test_a_failed_try_gets_a_nudge_that_names_and_draws_no_other_move(window, driver, own_mistake):
    (posed,) = from_bundle([next(one for one in bundled_puzzles() if one.gain is None)])
    if own_mistake:
        posed = replace(
            posed, origin=FiledMistake(SimpleNamespace(save=lambda: None), Mistake(position="", at=0, actions=1))
        )
    window.challenges.pose([posed])
    screen = window.game_screen
    coaching = go_wrong(driver(screen), window)
    said, drawn = said_and_drawn(screen)
    assert coaching.title == "There is a better move"
    assert coaching.text.startswith(nudge(window.page.puzzles.attempt.verdict.why, screen.showing.names))
    assert not drawn and not coaching.cards
    names = screen.showing.names
    assert not [city for city in range(len(screen.showing.view.board.cities)) if names.city(city) in " ".join(said)]


def poorly_finished(window):
    """The challenge of the last round, thrown away."""
    game = challenge_game(campaign()["last-round"], window.files.profiles.current)
    while game.to_move is not None:
        game.play(make_bot("random").decide(game.view(game.to_move)))
    return game


def test_a_reviewed_games_mistakes_come_back_until_they_are_mended(window, driver, qtbot, restart, monkeypatch):
    today = [TODAY]
    monkeypatch.setattr("desktop.storage.dates.today", lambda: today[0])
    game, first_own = poorly_finished(window), len(campaign()["last-round"].actions)
    window.files.begin(game)
    window.game_screen.input.review_requested.emit([0])
    qtbot.waitUntil(lambda: bool(window.files.reviews.of_profile("first")), timeout=LONG)
    turns = window.page.review.grader.grading.reviews.values()
    poor = [one.shown_from for one in turns if one.index >= first_own and one.verdict.grade.is_poor]

    again = restart()
    stored = again.files.reviews.of_profile("first")[0].values
    worst = [one.at for one in stored.mistakes]
    assert sorted(worst) == sorted(poor) != [] and f"Recent accuracy: {stored.accuracy}" in skill_of(again)
    assert 0 < stored.turns <= 4
    press(open_tab(again, ChallengeKind.PUZZLES), f"Your own mistakes, 0 / {len(worst)}. {len(worst)} to try today")
    hands, run = driver(again.game_screen), again.page.puzzles
    assert len(again.game.moves) == worst[0]
    qtbot.waitUntil(lambda: run.attempt.reference is not None, timeout=LONG)
    verdict = run.attempt.reference
    assert "come back another day" in click_through(hands, again, verdict.played.actions).text
    hands.click(Command.RETRY)
    assert click_through(hands, again, verdict.best.actions).title == "Solved!"
    missed = again.files.reviews.mistakes("first")[0].mistake
    assert (missed.solved, missed.due) == (False, "2040-01-03"), "only the first try counts"

    today[0] += timedelta(days=1)
    again.show_start()
    press(open_tab(again, ChallengeKind.PUZZLES), "Next puzzle")
    assert click_through(hands, again, verdict.best.actions).title == "Solved!"
    assert f"Mistakes mended: 1 / {len(worst)}" in skill_of(again)


@pytest.mark.parametrize(("count", "aids", "kept"), [(1000, [], 1), (1000, ["substitute"], 0), (30, [], 0)])
def test_no_mistakes_are_kept_of_a_substitute_or_while_others_still_play(example, monkeypatch, count, aids, kept):
    monkeypatch.setattr("desktop.modes.review.keeping._review", lambda *_: "a review")
    game, _ = example("europe-2-players", count)
    game.change_player(0, profile="first")
    game.change_player(0, substituted="substitute" in (aids or ()))
    graded = SimpleNamespace(seats=frozenset({0}), waiting=lambda _: [], own_turns=lambda _: ["a turn"])
    assert len(list(reviews_to_keep(game, graded, Profiles(), but=()))) == kept


def test_the_waits_grow():
    mistake, day, waits = Mistake(position="", at=0, actions=1), TODAY, []
    for _ in range(7):
        assert mistake.is_due(day)
        mistake.note(False, day)
        waits.append(next(days for days in range(99) if mistake.is_due(day + timedelta(days=days))))
        day += timedelta(days=waits[-1])
    assert waits == [1, 2, 4, 8, 16, 32, 32]
    mistake.note(True, day)
    assert not mistake.is_due(date.max)


def review_of(game, *places):
    mistakes = [Mistake(position=position_code(game, at), at=at, actions=1) for at in places]
    return StoredReview(profile="first", mistakes=mistakes)


def test_a_mistake_is_kept_once_and_a_second_review_resets_nothing(home, example):
    folder, (early, _), (whole, _) = (
        ReviewFolder(home),
        example("europe-2-players", 20),
        example("europe-2-players", 99),
    )
    folder.add(early, review_of(early, 4))
    (filed,) = folder.mistakes("first")
    filed.mistake.note(True, TODAY)
    filed.file.save()
    folder.add(early, review_of(early, 4))
    folder.add(whole, review_of(whole, 4, 30))
    assert {(one.mistake.at, one.mistake.solved) for one in folder.mistakes("first")} == {(4, True), (30, False)}
    assert len(folder.mistakes("first")) == 2 and not folder.mistakes("other")


@pytest.mark.parametrize("damaged", ["*.json", "*.tegame"])
def test_a_damaged_review_is_set_aside_and_the_player_is_told(window, home, example, damaged):
    game, _ = example("europe-2-players", 20)
    window.files.reviews.add(Game(game.record()), review_of(game, 4))
    next((home / "reviews").glob(damaged)).write_text("{")
    press(open_tab(window, ChallengeKind.PUZZLES), "Close")
    window.challenges._set_puzzles(None, True)
    assert "Files were set aside" in words(dialog()) and len(list((home / "damaged").iterdir())) == 1
    dialog().accept()
    assert not window.files.reviews.mistakes("first")


def test_a_solved_puzzle_stays_so_and_a_later_releases_fields_are_kept(home):
    (home / "results.json").write_text('{"version": 2, "medals": [1], "puzzles": {"first": {"a": true}}}')
    one = ResultsFile(home)
    one.values.note_puzzle("first", "b", True)
    one.values.tycoon_scores["2040-01-02"] = 70
    for puzzle in "abc":
        one.values.note_puzzle("first", puzzle, False)
    one.save()
    assert json.loads((home / "results.json").read_bytes()) == {
        "version": 2,
        "medals": [1],
        "puzzles": {"first": {"a": True, "b": True, "c": False}},
        "tycoon_scores": {"2040-01-02": 70},
    }
