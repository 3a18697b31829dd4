"""Hints, verdicts on the player's own ideas and the tutor, worked by clicks and keys."""

import pytest
from PySide6.QtCore import Qt

from ai.coach.facts import Grade, Reason, Why
from ai.coach.hints import blunder, verdict
from ai.coach.question import question_at
from desktop.game.common.intents import Command, PlayCard
from desktop.game.common.showing import Spot
from desktop.game.overlay import TutorQuestion
from desktop.ui import language
from desktop.wording.coach import percent, why
from desktop.wording.names import Names
from engine import Game, Player, load_edition, read_record, write_record
from engine.actions import Deliver, Restock
from engine.pieces import Good, Kind, Lane
from engine.position import Phase
from tests.desktop.game.test_secrets import appearance, with_other_secrets
from tests.support.coaching import SMALL
from tests.support.troubled_jobs import Endless, Fatal

LONG = 120_000
SOLO = ["human", "random"]


def own(phase):
    return lambda view: view.mover == 0 and view.phase is phase and len(view.legal_actions()) > 1


def thought(hands):
    hands.qtbot.waitUntil(lambda: not hands.screen.coach.busy, timeout=LONG)
    return hands.screen.showing.coaching


def played(game, since, count):
    return tuple(move.action for move in game.moves[since : since + count])


def choose(hands, delivery):
    hands.click(Spot("city", delivery.origin))
    hands.click(Spot("city", delivery.destination))


def test_three_hints_come_twice_each_with_its_plan_and_one_click_plays_one(table, example):
    game, _ = example("europe-2-players", 30, controls=SOLO, until=own(Phase.TURN))
    hands, before = table(game), len(game.moves)
    screen, drafts = hands.screen, []
    screen.coach.updated.connect(lambda: drafts.append((len(screen.showing.coaching.cards), screen.coach.busy)))
    hands.click(Command.HINT)
    cards = thought(hands).cards
    assert drafts == [(3, True), (3, True), (3, False)] and len(game.moves) == before
    for place, card in enumerate(cards):
        hands.click(Spot("advice", place))
        turns = [turn.delivery for turn in card.hint.turns[:3]]
        drawn = [(stage.delivery, stage.label, stage.later) for stage in screen.widgets.board.plan if stage.delivery]
        assert drawn == [(turn, str(number + 1), number > 0) for number, turn in enumerate(turns) if turn]
        told = " ".join(screen.widgets.sidebar.coach.hotspots[Spot("advice", place)].part.lines)
        assert percent(card.hint.win_chance) in told and why(card.hint.reasons, screen.playback.names) in told
        assert not screen.widgets.sidebar.coach.drawing.cut
    hands.click(Spot("play", 1))
    assert played(game, before, len(cards[1].hint.actions)) == cards[1].hint.actions
    assert screen.showing.coaching is None and not screen.widgets.board.plan
    assert Game(read_record(write_record(game.record()))).aids == ["hint"]


def stranded():
    """A game in which the mover can't deliver, but may restock."""
    people = [Player(name=name, control="human") for name in "AB"]
    for deal in range(100):
        game = Game.new(load_edition("europe"), people, deal)
        while game.to_move is not None:
            if any(isinstance(action, Restock) for action in game.legal_actions()):
                return game
            game.play(game.legal_actions()[0])
    raise AssertionError("nobody was stranded")


@pytest.mark.parametrize("phase", [Phase.KEEP, Phase.CARD, Phase.START, Phase.LANE, Phase.STEP, Phase.CITY, "restock"])
def test_every_kind_of_choice_has_hints_by_keyboard(table, example, phase):
    game = stranded() if phase == "restock" else example("europe-4-players", until=lambda view: view.phase is phase)[0]
    hands = table(game)
    screen, before = hands.screen, len(game.moves)
    if not screen.controller.needs_hand_over:
        screen.shortcuts.actions[Command.HINT].trigger()
    hands.key_intent(Command.REVEAL)
    if screen.showing.coaching is None:
        screen.shortcuts.actions[Command.HINT].trigger()
    cards = thought(hands).cards
    hands.key(Qt.Key.Key_B)
    assert screen.showing.hint == cards[1].hint.actions[0] != cards[0].hint.actions[0]
    if phase is Phase.LANE:
        hands.key_intent(PlayCard(1))
    else:
        screen.shortcuts.actions[Command.HINT].trigger()
    assert played(game, before, len(cards[1].hint.actions)) == cards[1].hint.actions


def test_hints_show_no_secret_of_another(table, example):
    game, _ = example("europe-2-players", 70, controls=SOLO, until=own(Phase.TURN))
    seen = []
    for one in (game, with_other_secrets(game, 0)):
        hands = table(one)
        hands.click(Command.HINT)
        assert thought(hands).cards
        seen.append(appearance(hands.screen))
    assert seen[0] == seen[1]


def test_thinking_can_be_cancelled_and_a_failure_is_told(table, example, thinker, monkeypatch):
    game, _ = example("europe-2-players", controls=SOLO, until=own(Phase.TURN))
    hands = table(game)
    monkeypatch.setattr("desktop.game.coach.Hints", lambda view: Endless())
    hands.click(Command.HINT)
    assert hands.screen.showing.coaching.busy
    hands.key(Qt.Key.Key_Escape)
    assert hands.screen.showing.coaching is None and thinker._request is None
    monkeypatch.setattr("desktop.game.coach.Hints", lambda view: Fatal())
    hands.click(Command.HINT)
    assert "stopped working" in thought(hands).text and hands.screen.controller.may_act


def test_an_idea_is_judged_and_not_played(table, example):
    game, written = example("europe-2-players", 70, controls=SOLO, until=own(Phase.TURN))
    hands, before = table(game), len(game.moves)
    choose(hands, written[before])
    idea = hands.screen.selection.delivery
    hands.click(Command.IDEA)
    card = thought(hands).cards[0]
    assert card.hint.actions[0] == idea and card.grade in Grade and len(game.moves) == before
    assert game.aids == ["hint"]

    game, written = example("europe-2-players", 70, controls=SOLO, until=own(Phase.STEP))
    hands, before = table(game), len(game.moves)
    hands.click(Command.IDEA)
    hands.click(Spot("answer", written[before]))
    assert thought(hands).cards[0].hint.actions[0] == written[before] and len(game.moves) == before
    hands.click(Spot("play", 0))
    assert game.moves[before].action == written[before]


@pytest.fixture
def on_the_brink(example):
    """A game, with a blunder and a good move that its person may play now."""
    for count in range(0, 80, 8):
        game, _ = example("europe-2-players", count, controls=SOLO, until=own(Phase.TURN))
        question = question_at(game)
        worst = max(question.view.legal_actions(), key=lambda action: verdict(question, [action], SMALL).loss)
        if isinstance(worst, Deliver) and (judged := blunder(question, [worst])):
            return game, worst, judged.best.actions[0]
    raise AssertionError("the example offers no blunder")


def test_the_tutor_asks_before_a_blunder_and_only_then(table, on_the_brink):
    game, poor, good = on_the_brink
    hands, before = table(game), len(game.moves)
    screen = hands.screen
    screen.coach.tutoring = True

    def attempt(delivery):
        hands.key(Qt.Key.Key_Escape)
        hands.key(Qt.Key.Key_Escape)
        choose(hands, delivery)
        hands.click(Spot("payment", delivery.cards))
        hands.click(Spot("confirm"))
        thought(hands)
        return isinstance(screen.widgets.overlay.content, TutorQuestion)

    assert attempt(poor) and len(game.moves) == before
    hands.click(Command.BACK)
    assert screen.widgets.overlay.content is None and len(game.moves) == before and game.aids == ["tutor"]
    assert attempt(poor)
    hands.click(Command.ANSWER)
    assert screen.showing.hint == good and len(game.moves) == before
    hands.click(Command.DISMISS)
    assert attempt(poor)
    hands.click(Command.PLAY_ANYWAY)
    assert game.moves[before].action == poor
    while len(game.moves) > before:
        screen.controller.undo()
    assert not attempt(good) and game.moves[before].action == good


def test_the_tutor_keeps_out_of_pass_and_play(table, example):
    game, written = example("europe-2-players", until=own(Phase.TURN))
    hands = table(game)
    hands.screen.coach.tutoring = True
    hands.toggle_missions()
    hands.click_action(written[len(game.moves)])
    assert not game.aids


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_reason_is_worded_with_its_own_figures(qapp, code):
    language.switch(code)
    try:
        names = Names(load_edition("europe"), [Player(name="A", control="human")] * 2)
        for kind in Why:
            text = why([Reason(kind, 3, 2, Good.WOOL, Kind.RAIL, count=7, points=19, lane=Lane.LOWER, seat=1)], names)
            assert text[0].isupper() and text.endswith(".") and "{" not in text and "(s)" not in text
            assert ("19" in text) == ("{points}" in kind.value) and (names.city(3) in text) == ("{city}" in kind.value)
            assert (names.mission(2) in text) == ("{mission}" in kind.value)
            assert ("7" in text) == ("{count}" in kind.value and "{mission}" not in kind.value)
    finally:
        language.switch("en")
