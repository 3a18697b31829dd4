"""The review and its lesson, worked by clicks and keys. A player who moves at random gives it plenty to teach."""

from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ai import make_bot
from ai.coach.analysis import analysis_of
from ai.coach.ideas import Idea
from ai.coach.review import review_turn
from desktop.game.common.intents import Command, PickMoment
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.modes.learn.lessons import lesson_tasks
from desktop.modes.review.branch import branch
from desktop.modes.review.graph import leads_of
from desktop.modes.review.spending import SpendingCard
from desktop.storage.profiles import Profile
from desktop.thinking.jobs import FindSpending, GradeTurns
from desktop.thinking.thinker import Thinker
from desktop.ui import language, theme
from desktop.wording.ideas import idea_name, nudge, praise, reason
from desktop.wording.moves import move_entries
from desktop.wording.names import Names
from engine import Game, Player, load_record
from engine.actions import Keep
from engine.position import Phase
from tests.desktop.game.test_room import faults
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.support.coaching import SMALL, new_game
from tests.support.games import small_game
from tests.support.open_records import OPEN

LONG = 120_000


@cache
def careless():
    game, bots = new_game(2), [make_bot("random", 1), make_bot("greedy")]
    while game.to_move is not None:
        game.play(bots[game.to_move].decide(game.view(game.to_move)))
    return game.record()


def seated(record, *controls):
    """The people have the profiles `first`, `p1` and so on."""
    players = [
        Player(
            name=f"P{seat}", control=control, profile=(f"p{seat}" if seat else "first") if control == "human" else None
        )
        for seat, control in enumerate(controls)
    ]
    return Game(record.model_copy(update={"players": players}))


@pytest.fixture
def work(monkeypatch, no_ai):
    """Runs the jobs of these kinds that have been asked for, in this process and at a small effort."""
    asked = []
    monkeypatch.setattr(Thinker, "ask", lambda _, job, listener: asked.append((job, listener)))
    monkeypatch.setattr("ai.coach.hints.analysis_of", lambda view, _: analysis_of(view, SMALL))

    def run(*, spending=False):
        while ready := [one for one in asked if spending or not isinstance(one[0], FindSpending)]:
            asked.remove(ready[0])
            job, listener = ready[0]
            listener(job.run(listener))

    run.asked = asked
    return run


def review(window, game):
    window.files.begin(game)
    window.game_screen.input.ask_review()
    return window.page.review


def told(panel, spot):
    return " ".join(next(part.lines for part in panel.drawing.parts if part.spot == spot))


def try_turn(table, window, actions, work):
    """Clicks these actions, but for those that are played for lack of choice. Returns the coach's answer."""
    game = window.game
    for index, action in enumerate(actions, len(game.moves)):
        if len(game.moves) == index:
            table.click_action(action)
    work()
    return window.game_screen.showing.coaching


def test_the_lesson_goes_from_a_try_to_the_reason_and_its_line_and_ends_in_practice(window, driver, work, heard):
    window.settings.solved_lessons = list(lesson_tasks())
    game = seated(careless(), "human", "greedy")
    screen = review(window, game)
    hands, table, panel = driver(screen), driver(window.game_screen), screen.widgets.sidebar.lesson
    assert "going through the turns" in told(panel, Spot("lesson")) and not screen.grader.grading.moments
    for job in (job for job, _ in work.asked if isinstance(job, GradeTurns)):
        movers = [game.moves[span.start].seat for _, span in job.turns]
        assert movers == sorted(movers)
    work()
    moments, names = screen.grader.grading.moments, screen.widgets.showing.names
    assert len(moments) == 3 and "The lesson is ready." in heard()
    said = " ".join(line for part in panel.drawing.parts for line in part.lines)
    assert not [one for one in moments if idea_name(one.idea) in said], "an idea would give the answer away"

    place, missed = next((place, one) for place, one in enumerate(moments) if not one.praised)
    hands.click(Spot("pin", place))
    task, verdict = window.game_screen.showing.coaching, missed.turn.verdict
    assert len(window.game.moves) == missed.turn.shown_from and not (task.cards or task.lines)
    assert try_turn(table, window, verdict.played.actions, work).text == nudge(missed.why, names)
    table.click(Command.RETRY)
    assert window.game_screen.showing.coaching.text == nudge(missed.why, names)
    answer = try_turn(table, window, verdict.best.actions, work)
    assert (answer.title, answer.text) == ("Solved!", reason(missed.why, names))
    table.click(Command.SHOW_ME)
    assert window.game_screen.show_me.is_open
    table.click(Command.DISMISS)
    table.click(Command.DISMISS)
    assert screen.isVisible() and f"Missed: {idea_name(missed.idea)}" in told(panel, Spot("moment", place))
    (stored,) = (
        one.mistake for one in window.files.reviews.mistakes("first") if one.mistake.at == missed.turn.shown_from
    )
    assert (stored.idea, stored.misses, stored.solved) == (missed.idea.value, 1, False)

    hands.key_intent(PickMoment(screen.grader.grading.next_moment))
    while not screen.isVisible():
        table.key_intent(Command.NEXT)
    idea = screen.grader.grading.practice
    assert idea_name(idea) in told(panel, Spot("lesson"))
    hands.key(Qt.Key.Key_Return)
    origins = [one.origin for one in window.page.puzzles._puzzles]
    assert {getattr(one, "mistake", one).idea for one in origins} == {idea.value} and len(origins) <= 5
    assert window.game_screen.showing.coaching.title.startswith(idea_name(idea))


def test_a_move_that_stood_out_is_tried_again_and_praised(window, driver, work, monkeypatch):
    def with_praise(game, span):
        turn = review_turn(game, span)
        count, part = turn.parts[0]
        if not (part.why and part.why.idea and part.grade.is_poor) or turn.parts[1:]:
            return turn
        return replace(turn, parts=((count, replace(part, played=part.best, margin=9.0)),))

    monkeypatch.setattr("ai.coach.review.review_turn", with_praise)
    screen = review(window, seated(careless(), "human", "greedy"))
    work()
    place, moment = next(one for one in enumerate(screen.grader.grading.moments) if one[1].praised)
    driver(screen).click(Spot("moment", place))
    assert "find it again" in window.game_screen.showing.coaching.text
    driver(window.game_screen).key(Qt.Key.Key_H)
    assert window.game_screen.showing.coaching.text == nudge(moment.why, screen.widgets.showing.names)
    assert window.page.puzzles.first_results == {place: False}
    driver(window.game_screen).click(Command.ANSWER)
    assert window.game_screen.showing.coaching.text == praise(moment.why, screen.widgets.showing.names)


def test_a_listed_turn_is_explained_shown_and_played_on_from(window, driver, work, home):
    game = seated(careless(), "human", "greedy")
    screen = review(window, game)
    (file,) = (home / "games").iterdir()
    kept, hands = file.read_bytes(), driver(screen)
    hands.click(Command.STOP)
    assert "stopped" in told(screen.widgets.sidebar.lesson, Spot("lesson"))
    work.asked.clear()
    hands.click(Command.RESUME)
    work()
    grading = screen.grader.grading
    leads, last = leads_of(grading), len(grading.spans) - 1
    assert leads.pop(last) == game.scores()[0].total - game.scores()[1].total
    assert leads == {
        n: one.parts[-1][1].played.lead for n, one in grading.reviews.items() if not one.seat and n != last
    }

    turn = next(one for one in grading.own_turns(1) if one.grade.is_poor)
    hands.click(Spot("turn", grading.number_of(turn)))
    showing = screen.widgets.showing
    assert showing.count == turn.shown_from and screen.widgets.sidebar.moves.currentRow() == showing.turn
    assert [card.hint for card in showing.coaching.cards] == [turn.verdict.played, turn.verdict.best]
    assert (showing.coaching.text, showing.advised) == (reason(turn.why, showing.names), turn.verdict.best.actions[0])
    hands.click(Command.SHOW_ME)
    assert window.game_screen.isVisible() and window.game_screen.show_me.is_open
    driver(window.game_screen).key(Qt.Key.Key_Escape)
    assert screen.isVisible() and screen.widgets.showing.turn == showing.turn

    hands.click(Command.PLAY_ON)
    assert window.game.moves == game.moves[: turn.shown_from] and file.read_bytes() == kept
    (new,) = set((home / "games").iterdir()) - {file}
    assert load_record(new).aids == ["replay"]


def test_each_person_has_a_lesson_and_practises_for_their_own_profile(window, driver, work):
    window.files.profiles.people.append(Profile(id="p1", name="P1"))
    window.settings.solved_lessons = list(lesson_tasks())
    screen = review(window, seated(careless(), "human", "human"))
    work()
    driver(screen).click(Spot("whose", 1))
    grading = screen.grader.grading
    assert {one.turn.seat for one in grading.moments} == {1} and screen.widgets.dock.accessibleName().startswith("P1")
    for seat, profile in enumerate(("first", "p1")):
        stored, turns = window.files.reviews.of_profile(profile)[0].values, grading.own_turns(seat)
        assert stored.turns == sum(not one.forced for one in turns)
        for idea in Idea:
            missed = sum(one.grade.is_poor and one.why.idea is idea for one in turns)
            assert stored.missed.get(idea.value, 0) == missed
    screen.practice_requested.emit()
    driver(window.game_screen).click(Command.ANSWER)
    assert window.files.results.tried("p1") and not window.files.results.tried("first")


def test_computers_alone_and_a_real_table_have_lessons_too(window, driver, work):
    for game in (seated(careless(), "random", "greedy"), Game(load_record(OPEN))):
        screen = review(window, game)
        work()
        grading, entries = screen.grader.grading, screen.widgets.showing.entries
        assert grading.complete and [one.seat for one in entries] == grading.movers
        driver(screen).click(Spot("lesson"))
        table = driver(window.game_screen)
        for moment in grading.moments:
            assert window.game.view(window.game.to_move).hands == moment.why.better.start.hands
            table.click(Command.ANSWER)
            table.click(Command.NEXT)
        assert grading.moments and screen.isVisible()
    assert not window.files.reviews.folder.exists()


def test_the_card_spending_and_the_lesson_fit_a_small_window_in_czech(window, driver, work, monkeypatch):
    record = small_game(24).record()
    game = seated(record, *["human"] * len(record.players))
    screen = review(window, game)
    hands, overlay = driver(screen), screen.widgets.overlay
    work(spending=True)
    seat, spending = next((seat, one) for seat, one in screen.grader.grading.spendings.items() if one.gain)
    hands.click(Spot("whose", seat))
    hands.key_intent(Command.SPENDING)
    assert overlay.content == SpendingCard(spending)
    points = [
        [int(told(overlay, Spot("way", (way, kind))).split(": ")[1].split()[0]) for kind in range(3)] for way in (0, 1)
    ]
    assert [sum(each) for each in points] == [game.scores()[seat].tracks, game.scores()[seat].tracks + spending.gain]

    window.resize(900, 480)
    monkeypatch.setattr(theme.text_size, "scale", 2)
    theme.text_size.changed.emit()
    language.switch("cs")
    screen.redraw()
    assert not faults(screen)
    hands.key(Qt.Key.Key_Escape)
    assert overlay.content is None and not faults(screen)
    screen.grader.note_seen(one.index for one in screen.grader.grading.moments)
    screen.redraw()
    assert not faults(screen)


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
