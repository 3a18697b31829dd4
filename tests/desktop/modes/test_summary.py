"""The review's summary, its card spending and its graph, and the words of hints."""

from functools import partial

import pytest
from PySide6.QtCore import Qt

from ai.coach import review as reviewing
from ai.coach.hints import hints
from ai.coach.question import question_at
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.modes.review.spending import SpendingCard
from desktop.modes.review.summary import SummaryCard
from desktop.thinking.jobs import FindSpending, GradeTurns
from desktop.thinking.thinker import Thinker
from desktop.ui import language, theme
from desktop.wording import coach as words
from desktop.wording.names import Names
from engine import Game, Player, events
from engine.actions import ChooseLane
from tests.desktop.game.test_room import faults
from tests.support.coaching import SMALL, case, until
from tests.support.games import small_game


@pytest.fixture
def jobs(monkeypatch, no_ai):
    """What the AI's processes are asked, each with its listener. The test runs them, at a small effort."""
    asked = []
    monkeypatch.setattr(Thinker, "ask", lambda _, job, listener: asked.append((job, listener)))
    monkeypatch.setattr(reviewing, "review_turn", partial(reviewing.review_turn, effort=SMALL))
    return asked


def told(panel, spot):
    return " ".join(next(part.lines for part in panel.drawing.parts if part.spot == spot))


def test_a_review_opens_on_its_summary_and_fills_it_in(window, driver, jobs, monkeypatch):
    record = small_game(24).record()
    players = [
        Player(name=f"P{seat}", control="human" if seat == 1 else "clerk") for seat in range(len(record.players))
    ]
    game = Game(record.model_copy(update={"players": players}))
    window.files.begin(game)
    window.game_screen.input.ask_review()
    screen = window.page.review
    hands, overlay, grader = driver(screen), screen.widgets.overlay, screen.grader
    assert isinstance(overlay.content, SummaryCard) and overlay.content.summary.seat == 1
    assert f"P1 {game.scores()[1].tracks}" in told(overlay, Spot("sources"))

    ran = []
    for job, listener in jobs:
        ran.append(job)
        if isinstance(job, GradeTurns):
            people = [game.moves[span.start].seat == 1 for _, span in job.turns]
            assert people == sorted(people, reverse=True)
        if isinstance(job, FindSpending) and job.seat == 1:
            assert grader.grading.complete and "Working it out" in told(overlay, Spot("spending"))
        listener(job.run(listener))
    assert next(job.seat for job in ran if isinstance(job, FindSpending)) == 1 and not grader.grading.running
    summary = overlay.content.summary
    assert f"Accuracy: {summary.accuracy}%" in overlay.accessibleDescription()
    assert words.decimal(grader.grading.luck[1], signed=True) in told(overlay, Spot("figure", 1))

    seat, spending = next((seat, one) for seat, one in grader.grading.spendings.items() if one.gain)
    hands.click(Spot("whose", seat))
    assert f"{spending.gain} point" in told(overlay, Spot("spending"))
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
    try:
        screen.redraw()
        assert not faults(screen)
        hands.key(Qt.Key.Key_Escape)
        assert isinstance(overlay.content, SummaryCard) and not faults(screen)
    finally:
        language.switch("en")

    worst = overlay.content.summary.turns[0]
    hands.click(Spot("mattered", 0))
    showing, graph = screen.widgets.showing, screen.widgets.dock
    assert overlay.content is None and showing.count == worst.shown_from
    assert showing.coaching.cards[0].hint == worst.verdict.played
    column, card = Spot("turn", showing.turn), showing.coaching.cards[0].hint
    assert "As each player saw it" in graph.accessibleName()
    assert told(graph, column).endswith(f"P{worst.seat}: {words.percent(card.win_chance)}")
    hands.click(Command.TABLE_CHANCES)
    assert "All missions counted" in graph.accessibleName()
    shares = [int(each.split("%")[0]) for each in told(graph, column).split(": ")[-len(players) :]]
    assert sum(shares) == 100 and shares == pytest.approx([100 * each for each in worst.win_chances], abs=1)


def test_each_lane_names_its_track(qapp):
    game, lanes = case("deal-71"), 0
    language.switch("en")
    names = Names(game.edition, game.players)
    for count, found in [(count, hints(question_at(game, count), SMALL)) for count in range(40)]:
        twin, hint = until(game, count), found[0]
        view = twin.view(twin.to_move)
        said = f"{words.move_name(view, hint, names)} {words.details(view, hint, names)}".lower()
        for move in map(twin.play, hint.actions):
            if isinstance(move.action, ChooseLane):
                entered = next(event for event in move.events if isinstance(event, events.SpaceEntered))
                lane = f"{entered.lane.name} {entered.kind.word} lane".lower()
                said, lanes = said[said.index(lane) + len(lane) :], lanes + 1
    assert lanes > 10
