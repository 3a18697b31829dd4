"""The review and its puzzles, worked by clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ai.search.halving import choice_of
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.modes.review.branch import branch
from desktop.wording.moves import move_entries
from desktop.wording.names import Names
from engine import load_record
from engine.actions import Keep
from engine.position import Phase
from tests.desktop.game.test_secrets import appearance, with_other_secrets

LONG = 120_000
SOLO = ["human", "random"]


def solve(hands, window, actions):
    """Click these actions, but for those that are played for lack of choice, and wait for the verdict."""
    game, puzzles = window.game, window.page.puzzles
    for index, action in enumerate(actions, len(game.moves)):
        if len(game.moves) == index:
            hands.click_action(action)
    hands.qtbot.waitUntil(lambda: puzzles.attempt.verdict is not None, timeout=LONG)
    return window.game_screen.showing.coaching


def test_from_the_final_scores_through_a_puzzle_to_a_new_game(window, driver, example, qtbot, home):
    game, _ = example("europe-2-players", 1000, controls=SOLO)
    window.files.begin(game)
    (file,) = (home / "games").iterdir()
    kept = file.read_bytes()
    table = driver(window.game_screen)
    table.click(Command.REVIEW)
    screen = window.page.review
    hands, grader = driver(screen), screen.grader
    assert screen.isVisible() and not screen.widgets.locate(Spot("progress")).isNull()
    qtbot.waitUntil(lambda: len(grader.grading.worst(0)) > 1, timeout=LONG)
    hands.click(Command.STOP)
    assert not grader.grading.complete and not any(thinker.process_id for thinker in grader._thinkers)

    worst = grader.grading.worst(0)[0]
    number = next(number for number, review in grader.grading.reviews.items() if review is worst)
    hands.click(Command.BACK)
    hands.click(Spot("turn", number))
    assert screen.widgets.showing.count == worst.shown_from and screen.widgets.sidebar.moves.currentRow() == number
    assert [card.hint for card in screen.widgets.showing.coaching.cards] == [worst.verdict.played, worst.verdict.best]
    drawn = {stage.label: stage.delivery for stage in screen.widgets.board.plan}
    for label, hint in (("Played", worst.verdict.played), ("Better", worst.verdict.best)):
        assert drawn.get(label) == hint.turns[0].delivery
    hands.click(Spot("advice", 1))
    assert screen.widgets.showing.advised == worst.verdict.best.actions[0]

    hands.click(Command.RETRY)
    assert window.game_screen.isVisible() and len(window.game.moves) == worst.shown_from
    assert not window.commands["save"].isEnabled() and not window.game_screen.widgets.board.plan
    near = choice_of(worst.verdict.played.actions[0]) == choice_of(worst.verdict.best.actions[0])
    refusal = "Only the delivery is right" if near else "There is a better move"
    assert solve(table, window, worst.verdict.played.actions).title == refusal
    table.click(Command.ANSWER)
    assert window.game_screen.showing.advised == worst.verdict.best.actions[0]
    table.click(Command.RETRY)
    assert solve(table, window, worst.verdict.best.actions).title == "Solved!"
    table.click(Command.NEXT)
    assert len(window.game.moves) == grader.grading.worst(0)[1].shown_from
    table.click(Command.DISMISS)
    assert screen.isVisible() and list((home / "games").iterdir()) == [file]

    done = len(grader.grading.chances)
    hands.click(Command.RESUME)
    qtbot.waitUntil(lambda: len(grader.grading.chances) > done, timeout=LONG)
    hands.click(Command.PLAY_ON)
    assert window.game_screen.isVisible() and window.game.moves == game.moves[: worst.shown_from]
    assert not grader.grading.running and file.read_bytes() == kept
    (new,) = set((home / "games").iterdir()) - {file}
    assert load_record(new).aids == ["replay"]


def test_an_unfinished_game_reveals_no_secret(window, driver, example, qtbot):
    game, _ = example("europe-2-players", until=lambda view: view.phase is Phase.TURN)
    seen = []
    for one in (game, with_other_secrets(game, 0)):
        window.files.begin(one)
        window.commands["review"].trigger()
        assert window.game_screen.widgets.overlay.content == HandOver(needed=False, then=Command.REVIEW)
        driver(window.game_screen).click(Command.REVEAL)
        screen = window.page.review
        qtbot.waitUntil(lambda grader=screen.grader: grader.grading.complete, timeout=LONG)
        grading, turns, looks = screen.grader.grading, screen.widgets.sidebar.moves, []
        assert {review.seat for review in grading.reviews.values()} == {0} and one.aids == ["review"]
        for number in range(len(grading.spans)):
            turns.scrollToItem(turns.item(number))
            row = turns.visualItemRect(turns.item(number))
            QTest.mouseClick(turns.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
            assert screen.widgets.showing.turn == number and screen.widgets.showing.view.seat == 0
            looks.append(appearance(screen))
        seen.append(looks)
        driver(screen).click(Command.LEAVE)
        assert window.game is one and window.game_screen.showing.view.seat is None
    assert seen[0] == seen[1]


def test_a_branch_of_an_unfinished_game_deals_the_unseen_cards_anew(example):
    game, _ = example("europe-4-players", 120)
    twins = [branch(game, 100, 1) for _ in range(12)]
    view = game.view(1, 100)
    for twin in twins:
        assert (twin.view(1).missions, twin.view(1).display) == (view.missions, view.display)
        assert twin.view(1).score(1) == view.score(1) and twin.record().deal.number is None
        assert all(a == b or isinstance(a.action, Keep) for a, b in zip(twin.moves, game.moves, strict=False))
    assert len({twin.view(0).missions for twin in twins}) > 1
    assert len({tuple(twin.record().deal.cities) for twin in twins}) > 1


@pytest.mark.parametrize("name", ["europe-5-players", "test-land-3"])
def test_the_move_list_and_the_review_agree_on_what_a_turn_is(qapp, example, name):
    game, _ = example(name, 1000)
    entries = move_entries(game.moves, Names(game.edition, game.players), lambda count: game.view(None, count))
    assert [entry.end for entry in entries if entry.seat is not None] == [span.stop for span in game.turn_spans()]
