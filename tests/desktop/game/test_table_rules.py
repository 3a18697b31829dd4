"""Table rules: choosing them, playing by them, and what the window says of them."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ai import LEVELS
from desktop.dialogs.drawn import DrawingView
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.modes.review.branch import branch
from desktop.storage.settings import SettingsFile
from desktop.ui import language
from desktop.wording.levels import level_words
from engine import Game, Player, load_edition
from engine.actions import Deliver
from engine.pieces import members
from engine.position import Phase
from engine.refusals import Rule
from engine.table_rules import BY_THE_SUMMARY, STANDARD, TableRule
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.desktop.game.test_whole_games import assert_final_scores, choice
from tests.support.windows import dialog, press, words

LONG = 120_000
OPEN = TableRule.OPEN_MISSIONS


def played(rules, *controls, until=lambda view: True, deal=3):
    """A game of `greedy` moves, as far as the first position that `until` accepts."""
    players = [Player(name=f"P{seat}", control=control) for seat, control in enumerate(controls)]
    game = Game.new(load_edition("europe"), players, deal, rules)
    while not until(game.view(game.to_move)):
        game.play(choice(game))
    return game


def second_round(view):
    return (view.round, view.phase, view.mover) == (2, Phase.TURN, 0)


def pick_rules(setup, text):
    setup.rules.setCurrentText(text)
    setup.rules.activated.emit(setup.rules.currentIndex())


def lines(screen, spot):
    return next(part.lines for panel in screen.widgets.panels for part in panel.drawing.parts if part.spot == spot)


def book(window):
    rulebook, pages = window.learning.show_rules(), []
    for row in range(rulebook.contents.count()):
        rulebook.contents.setCurrentRow(row)
        QApplication.processEvents()
        assert rulebook.page.horizontalScrollBar().maximum() == 0
        pages.append(words(rulebook.page.widget()))
    return " ".join(pages)


def test_five_players_play_by_the_summary_to_the_end_against_the_planner(window, driver, qtbot):
    press(window, "New game")
    setup = dialog()
    press(setup, "5 players")
    for seat in setup.seats[1:]:
        seat.control.setCurrentIndex(seat.control.findData("apprentice"))
    QTest.keyClick(setup.rules, Qt.Key.Key_Down)
    assert "Shortest route, Full rail, Four turns, Free start." in words(setup)
    QTest.keyClicks(setup.deal, "7")
    press(setup, "Start the game")
    game, hands = window.game, driver(window.game_screen)
    assert game.rules == BY_THE_SUMMARY
    while hands.wait_turn():
        hands.click_action(choice(game))
    assert hands.screen.controller.computer.failure is None and not game.aids
    assert_final_scores(hands.screen)
    turns = [move.seat for number, move in enumerate(game.moves) if game.view(None, number).phase is Phase.TURN]
    assert [turns.count(seat) for seat in range(5)] == [12] * 5
    (saved,) = window.files.games.recent(9)
    assert json.loads(saved.path.read_bytes())["version"] == 2 and saved.game.scores() == game.scores()

    window.show_progress()
    progress = dialog()
    qtbot.waitUntil(lambda: bool(progress.statistics.games), timeout=LONG)
    assert "Games: 1. Rated games: 0" in progress.figures.accessibleName()
    assert progress.games.findChild(DrawingView).accessibleName().endswith("casual")
    press(progress, "Next opponent: Clerk")  # The casual game counts for this.
    assert dialog().rules.chosen == STANDARD
    dialog().reject()
    hands.click(Command.AGAIN)
    assert window.game is not game and window.game.rules == BY_THE_SUMMARY


@pytest.mark.usefixtures("no_ai")
def test_rules_are_chosen_one_by_one_and_offered_again(window, home):
    setup = window.ask_new_game()
    pick_rules(setup, "Your own choice…")
    assert "A rail card moves goods exactly two links" in words(dialog())
    dialog().boxes[OPEN].click()
    press(dialog(), "Cancel")
    assert (setup.rules.currentText(), setup.rules.chosen) == ("Standard", STANDARD)
    pick_rules(setup, "Your own choice…")
    for rule in (OPEN, TableRule.FULL_RAIL):
        dialog().boxes[rule].click()
    press(dialog(), "Use these rules")
    assert "Full rail, Open missions. Such a game is not rated." in words(setup)
    press(setup, "Start the game")
    assert window.game.rules == {OPEN, TableRule.FULL_RAIL} == SettingsFile(home).values.table_rules

    setup = window.ask_new_game()
    pick_rules(setup, "Your own choice…")
    assert dialog().rules() == {OPEN, TableRule.FULL_RAIL}
    for rule, box in dialog().boxes.items():
        box.setChecked(rule in BY_THE_SUMMARY)
    press(dialog(), "Use these rules")
    assert setup.rules.currentText() == "By the summary"
    setup.reject()


def test_a_rule_of_a_later_release_in_the_settings_is_passed_over(home):
    (home / "settings.json").write_text('{"rules": ["full_rail", "night_trains"]}')
    assert SettingsFile(home).values.table_rules == {TableRule.FULL_RAIL}


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_dialogs_fit_the_smallest_window(window, code):
    language.switch(code)
    window.resize(window.minimumSize())
    window.settings.players, window.settings.rules = [Player(name="", control="human")] * 5, list(TableRule)
    setup = window.ask_new_game()
    setup.rules.activated.emit(2)
    for one in (dialog(), setup):
        assert one.width() <= window.width() and one.height() <= window.height()
        one.reject()


@pytest.mark.usefixtures("no_ai")
def test_the_bar_names_the_rules_and_the_rulebook_follows_them(window, driver):
    window.files.begin(played(STANDARD, "human", "human"))
    standard = book(window)
    window.files.begin(played(TableRule, "human", "human", until=second_round))
    screen = window.game_screen
    assert len(lines(screen, Spot("command", Command.TABLE_RULES))) == 1 + len(TableRule)
    assert "exactly two links" in lines(screen, Spot("hand", 1))[1]
    driver(screen).click(Command.TABLE_RULES)
    assert window.learning.rulebook.contents.currentItem().text() == "Table rules"
    changed = book(window)
    assert changed.count("a table rule of this game") == 2 * len(TableRule)
    for usual in ("or three if there are five", "fewest players", "always allowed", "or two links", "2 + 1"):
        assert usual in standard and usual not in changed
    assert "Only other players' missions" not in changed and "a table rule of this game" not in standard
    window.files.begin(played(STANDARD, "human", "human"))
    assert book(window) == standard and screen.locate(Spot("command", Command.TABLE_RULES)).isNull()


@pytest.mark.parametrize(
    ("rule", "refused", "said"),
    [
        (TableRule.FULL_RAIL, Rule.NO_EXACT_PAYMENT, "exactly two links"),
        (TableRule.SHORTEST_ROUTE, Rule.OUT_OF_REACH, "must take the shortest way"),
    ],
)
def test_a_click_that_only_a_table_rule_refuses_is_explained_by_it(table, rule, refused, said):
    def barred(view):
        """A delivery that the standard rules would allow with this hand."""
        if view.phase is Phase.TURN:
            usual = view.board.under(STANDARD).routes.reach(view.hands[view.mover])
            for origin in {view.board.city_index[one.origin] for one in view.legal_actions() if type(one) is Deliver}:
                for destination in members(usual[origin] & view.wanted[view.supply[origin]]):
                    if (refusal := view.pair_refusal(origin, destination)) and refusal.rule is refused:
                        return [view.board.cities[city] for city in (origin, destination)]
        return None

    games = (played([rule], *["human"] * 3, until=lambda v: v.over or barred(v), deal=deal) for deal in range(40))
    game = next(game for game in games if game.to_move is not None)
    hands = table(game, still=True)
    origin, destination = barred(game.view(game.to_move))
    if hands.screen.selection.origin is None:
        hands.click(Spot("city", origin))
    hands.click(Spot("city", destination))
    assert said in hands.screen.showing.notice


def test_open_missions_are_shown_for_every_player_and_count_in_the_scores(table):
    game = played([OPEN], "human", "clerk", "clerk", until=second_round)
    hands, view = table(game, still=True), game.view(None)
    screen, names = hands.screen, hands.screen.playback.names
    assert any(score.missions for score in game.scores()[1:])
    start = view.order.index(0)
    for seat in view.order[start:] + view.order[: start + 1]:
        first = names.mission(view.known_missions(seat)[0])
        assert lines(screen, Spot("mission", 0))[0] == first and first in " ".join(lines(screen, Spot("player", seat)))
        assert f": {game.scores()[seat].total} point" in lines(screen, Spot("score", seat))[0]
        assert f"P{seat} keeps a mission: {first}." in [entry.headline for entry in screen.showing.entries]
        hands.click(Spot("reveal"))
    hands.click(Spot("player", 2))
    assert screen.showing.missions == view.known_missions(2)


def test_with_open_missions_only_a_choice_of_missions_needs_the_screen_alone(table, qtbot):
    hands = table(played([OPEN], "human", "human"))
    assert hands.screen.widgets.overlay.content == HandOver(needed=True)
    hands = table(played([OPEN], "human", "human", until=second_round))
    hands.click(Command.COACH)
    hands.click(Command.HINT)
    assert hands.screen.widgets.overlay.content is None
    qtbot.waitUntil(lambda: hands.screen.showing.hint is not None, timeout=LONG)
    assert hands.screen.showing.view.seat is None and hands.screen.showing.missions


def test_with_open_missions_the_pile_and_what_was_put_back_stay_hidden(table):
    game = played([OPEN], "human", "human", "human", until=second_round)
    twin = with_other_secrets(game, None)
    assert twin.record().deal.missions != game.record().deal.missions
    seen = []
    for one in (game, twin):
        screen = table(one, still=True).screen
        seen.append([appearance(screen)])
        screen.controller.look_at(0)
        seen[-1].append(appearance(screen))
        screen.hide()
    assert seen[0] == seen[1]


def test_a_branch_keeps_the_rules_and_the_missions_that_lie_open():
    game = played(TableRule, "human", "clerk", "clerk", until=second_round)
    twins = [branch(game, len(game.moves), 0) for _ in range(3)]
    assert {(twin.rules, twin.view(0).revealed) for twin in twins} == {(game.rules, game.view(0).revealed)}
    assert any(twin.record().deal != game.record().deal for twin in twins)


@pytest.mark.parametrize("code", language.LANGUAGES)
@pytest.mark.parametrize("rules", [TableRule, list(TableRule)[1:]], ids=["all", "most"])
def test_no_text_is_cut_under_table_rules(table, code, rules):
    language.switch(code)
    try:
        for until in (lambda view: True, second_round):
            screen = table(played(rules, "human", *["apprentice"] * 4, until=until), still=True).screen
            assert [text for panel in screen.widgets.panels for text in panel.drawing.cut] == []
    finally:
        language.switch("en")


def test_every_level_has_its_words(qapp):
    assert level_words().keys() == set(LEVELS)
