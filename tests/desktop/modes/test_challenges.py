"""The campaign and the daily deal, played by clicks and found again after a restart."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ai import make_bot
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.modes.challenges.daily import DailyDeal, first_tries, streak
from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.challenges.games import challenge_game, daily_game
from desktop.modes.challenges.stars import earned_stars, next_challenge, stars_of
from desktop.modes.review.branch import branch
from desktop.shell.pages.challenges import ChallengePage
from desktop.storage.bundled import campaign
from desktop.storage.profiles import Profile
from desktop.storage.summary import GameSummary
from engine import Game
from tests.support.campaign import PROOFS, proof_games
from tests.support.windows import buttons, dialog, press, words

LONG = 200_000
MONDAY = date(2040, 1, 2)


@pytest.fixture(autouse=True)
def on_a_monday(monkeypatch, clock):
    monkeypatch.setattr("desktop.storage.dates.today", lambda: MONDAY)


def open_tab(window, kind):
    press(window, "Challenges")
    tabs = dialog().tabs
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(kind).center())
    return dialog()


def progress_card(window):
    """What the final scores say of the player's progress, or nothing while that is still being read."""
    card = window.game_screen.widgets.overlay.hotspots.get(Spot("progress"))
    return f"{card.accessibleName()}\n{card.accessibleDescription()}" if card else ""


def skill_of(window):
    window.show_progress()
    progress = dialog()
    progress.tabs.setCurrentIndex(1)
    told = " ".join(one.accessibleName() for one in (progress.figures, progress.sources_chart))
    progress.reject()
    return told


def won(key, aids=(), **notes):
    game = challenge_game(campaign()[key], Profile(id="first"))
    for action in PROOFS[key][-1]:
        game.play(action)
    game.set_notes(aids=list(aids), **notes)
    return game


def test_a_challenge_is_won_by_clicks_and_its_stars_last(window, driver, qtbot, restart):
    challenge = campaign()["first-contract"]
    proof = next(proof_games(challenge))
    window.settings.tutor = True
    hub = open_tab(window, ChallengeKind.CAMPAIGN)
    assert hub.campaign.chosen is challenge and challenge.story["en"] in words(hub)
    press(hub, "Play")
    hands, left = driver(window.game_screen), False
    while hands.wait_turn():
        if len(window.game.moves) > 30 and not left:
            left = True
            window.show_start()
            press(open_tab(window, ChallengeKind.CAMPAIGN), "Continue")
            assert [state for _, state in window.page.strip.cells] == [None] * 3
        hands.click_action(proof.moves[len(window.game.moves)].action)
    qtbot.waitUntil(lambda: bool(progress_card(window)))
    assert progress_card(window).startswith("Challenge won\n3 new stars. You have 3 of 54.")
    assert progress_card(window).count("Earned") == 3 and dialog() is None
    assert window.page.strip.cells[1] == (f"Score 50 points. ({proof.scores()[0].total}/50)", True)
    assert not window.game.aids
    hands.click(Command.NEXT)
    assert window.page.challenge.id == "full-steam" and dialog() is None

    again = restart()
    assert "Stars: 3 / 54" in skill_of(again) and f"Tracks: you {proof.scores()[0].tracks}.0" in skill_of(again)
    hub = open_tab(again, ChallengeKind.CAMPAIGN)
    assert "1. The first contract, 3 stars" in buttons(hub) and hub.campaign.chosen.id == "full-steam"
    hub.reject()
    again.files.profiles.chosen = again.files.profiles.add("Bo").id
    assert "1. The first contract, 0 stars" in buttons(open_tab(again, ChallengeKind.CAMPAIGN))
    dialog().reject()


def test_help_costs_stars_after_a_question_and_starting_again_does_not(window):
    window.challenges.begin(campaign()["last-round"])
    for answer, aids in (("Cancel", []), ("Take help", ["hint"])):
        window.game_screen.shortcuts.actions[Command.HINT].trigger()
        press(dialog(), answer)
        assert list(window.game.aids) == aids
    assert [state for _, state in window.page.strip.cells] == [None, False, False]
    window.commands["again"].trigger()
    press(dialog(), "Start again")
    assert isinstance(window.page, ChallengePage) and not window.game.aids
    assert tuple(window.game.record().actions) == campaign()["last-round"].actions
    window.show_start()
    assert window.game_screen.widgets.lesson_bar is None


def test_undo_stops_where_a_challenge_begins(window, driver, no_ai):
    challenge = campaign()["last-round"]
    window.challenges.begin(challenge)
    screen, hands = window.game_screen, driver(window.game_screen)
    assert challenge.actions and Command.UNDO not in screen.showing.enabled
    hands.click_action(window.game.legal_actions()[0])
    hands.wait_turn()
    hands.click(Command.UNDO)
    assert tuple(window.game.record().actions) == challenge.actions and not window.game.aids
    assert Command.UNDO not in screen.showing.enabled


@pytest.mark.parametrize(
    ("aids", "stars"),
    [((), {0, 1, 2}), (["stand-in"], {0, 1, 2}), (["hint", "undo"], {0}), (["replay"], set()), (["other"], set())],
)
def test_the_stars_that_help_leaves(qapp, aids, stars):
    assert stars_of(GameSummary.of(Path(), won("first-contract", aids))) == stars


@pytest.mark.parametrize("key", ["full-steam", "no-such", 7, ["first-contract"]])
def test_a_game_that_only_claims_a_challenge_earns_nothing(qapp, key):
    assert GameSummary.of(Path(), won("first-contract", challenge=key)).challenge is None


def test_stars_of_several_tries_add_up(qapp):
    challenge = campaign()["dry-feet"]
    tries = []
    for proof in proof_games(challenge):
        proof.set_notes(challenge=challenge.id)
        tries.append(GameSummary.of(Path(), proof))
    assert max(len(stars_of(one)) for one in tries) < 3 == len(earned_stars(tries)[challenge.id])
    assert next_challenge(dict.fromkeys(campaign(), frozenset({0, 1, 2})) | {"cartel": {0}}).id == "cartel"


def test_a_daily_deal_is_played_by_clicks_and_its_result_lasts(window, driver, qtbot, restart):
    hub = open_tab(window, ChallengeKind.DAILY)
    assert "Your score: –" in hub.daily.figures.accessibleName()
    press(hub, "Play")
    hands, bot, seat = driver(window.game_screen), make_bot("greedy"), DailyDeal.of(MONDAY).seat
    assert "Deal" not in window.windowTitle() and not window.commands["again"].isEnabled()
    while hands.wait_turn():
        hands.click_action(bot.decide(window.game_screen.controller.view))
    points = window.game.scores()[seat].total
    qtbot.waitUntil(lambda: progress_card(window)[-1:].isdigit(), timeout=LONG)
    tycoon = window.files.results.tycoon_scores[MONDAY.isoformat()]
    shown = f"Your score: {points}. Tycoon in your seat: {tycoon}. "
    assert tycoon > points and progress_card(window) == f"1 day in a row\nTycoon in your seat: {tycoon}"
    hands.click(Command.SHARE)
    line = QApplication.clipboard().text()
    assert line.startswith(f"Transport Empire, daily deal of 2 January 2040: {points} points") and str(tycoon) in line
    assert dialog() is None
    window.commands["again"].trigger()
    assert window.game.aids == ["replay"]

    again = restart()
    hub = open_tab(again, ChallengeKind.DAILY)
    assert hub.daily.figures.accessibleName().startswith(shown) and "Play" not in buttons(hub)
    assert again.challenges.tycoon.working_on is None and hub.daily.line.text() == line
    hub.reject()
    assert "Daily deals: 1. Days in a row: 1" in skill_of(again)


def test_a_date_has_the_same_deal_for_good():
    deal = DailyDeal.of(date(2027, 1, 1))
    assert (deal.edition, deal.deal, [(seat.control, seat.style) for seat in deal.seats]) == (
        "europe-2",
        3232061019,
        [("merchant", "cities"), ("human", None), ("merchant", "sea")],
    )
    year = [DailyDeal.of(MONDAY + timedelta(days=day)) for day in range(365)]
    assert len({one.deal for one in year}) == 365 and {one.seat for one in year} == {0, 1, 2, 3}


def test_the_first_try_counts_and_a_gap_ends_a_streak(qapp):
    game = daily_game(DailyDeal.of(MONDAY), Profile(id="first"))
    begun, noon = GameSummary.of(Path(), game), datetime(2040, 1, 2, 12, tzinfo=UTC)

    def tried(days_ago, hour=0, **changes):
        started = noon + timedelta(days=-days_ago, hours=hour)
        return replace(begun, day=MONDAY - timedelta(days=days_ago), started=started, **{"finished": True} | changes)

    first, second = tried(1, actions="aaaa"), tried(1, 1, actions="bbbb")
    assert first_tries([second, first])[first.day] is first
    left = replace(first, finished=False)
    assert first_tries([second, left])[first.day] is left
    elsewhere = replace(second, actions="aaaabbbb")
    assert first_tries([elsewhere, left])[first.day] is elsewhere
    rehearsed = replace(first, played=second.started + timedelta(hours=1))
    assert first_tries([rehearsed, replace(second, day=None)])[first.day].aids == ("replay",)
    assert streak(first_tries([first, tried(2), tried(4)]), MONDAY) == 2
    assert streak(first_tries([tried(0), first, tried(2), tried(4)]), MONDAY) == 3
    assert streak(first_tries([tried(0, finished=False), tried(2)]), MONDAY) == 0
    assert GameSummary.of(Path(), branch(game, 0, 0)).day is None
    for junk in ("soon", 5, "2040-02-30"):
        assert GameSummary.of(Path(), Game(game.record().model_copy(update={"daily": junk}))).day is None
