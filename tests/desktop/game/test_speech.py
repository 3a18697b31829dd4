"""What a screen reader is told."""

import pytest

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.narrator import Narrator
from engine.position import Phase
from tests.desktop.game.test_secrets import with_other_secrets
from tests.support.screens import html_or_nameless

ALONE = ["human", "greedy"]


def narrated(hands):
    hands.screen.controller.jumped.connect(Narrator(hands.screen.widgets).restart)
    hands.screen.playback.redraw()
    return hands


def own_turn(example, controls=ALONE):
    return example("europe-2-players", 20, controls=controls, until=lambda v: v.phase is Phase.TURN and v.mover == 0)


def test_the_question_is_told_once_and_a_refusal_each_time(table, example, heard):
    hands = narrated(table(own_turn(example)[0], still=True))
    showing = hands.screen.showing
    assert heard().startswith("Round 1 of 3, turn ")
    hands.screen.playback.redraw()
    assert heard() == ""
    cities = showing.view.board.cities
    if showing.selection.origin is None:
        hands.click(Spot("city", cities[min(showing.lit_cities)]))
        assert "where will you take" in heard()
    showing = hands.screen.showing
    barred = next(city for at, city in enumerate(cities) if at not in (*showing.lit_cities, *showing.view.posts[0]))
    for _ in range(2):
        hands.click(Spot("city", barred))
        assert heard() == f"!{hands.screen.showing.notice}" != "!"


def test_each_turn_is_told_once(table, example, heard):
    game, written = own_turn(example, ["human", "human"])
    screen = narrated(table(game, still=True)).screen
    start, told = len(game.moves), heard()
    while len(game.moves) < start + 14:
        screen.controller.reveal()
        assert screen.controller.play(written[len(game.moves)])
        told += heard()
    turns = [entry for entry in screen.showing.entries[:-1] if entry.seat is not None and " to " in entry.headline]
    assert [told.count(entry.headline) for entry in turns] == [entry.end > start for entry in turns]
    assert sum(entry.end > start for entry in turns) > 1


def test_hints_are_told_with_their_reasons(table, example, heard, qtbot):
    hands = narrated(table(example("europe-2-players", 0, controls=ALONE)[0]))
    hands.wait_turn()
    heard()
    hands.click(Command.COACH)
    qtbot.waitUntil(lambda: not hands.screen.coach.busy, timeout=120_000)
    assert heard().count(hands.screen.showing.coaching.text) == 1
    for _ in range(2):
        hands.screen.shortcuts.actions[Command.HINT].trigger()
    told = heard()
    assert told.count("A: ") == told.count("B: ") == told.count(hands.screen.showing.coaching.text) == 1
    assert html_or_nameless(hands.screen) == []


def test_the_trial_board_is_named(table, example, heard):
    hands = narrated(table(own_turn(example)[0], still=True))
    assert "Trial board" not in heard()
    hands.click(Command.PLAN)
    assert heard().startswith("Trial board. Round 1")
    assert html_or_nameless(hands.screen) == []
    hands.click(Command.DROP_PLAN)
    assert heard().startswith("Round 1")


@pytest.mark.parametrize("others", ["greedy", "human"])
def test_nothing_hidden_is_told(table, example, heard, others):
    controls = ["human", others, others, others]
    game, _ = example("europe-4-players", 40, controls=controls, until=lambda v: v.phase is Phase.TURN and v.mover == 0)
    told = []
    for one in (game, with_other_secrets(game, None if others == "human" else 0)):
        hands = narrated(table(one, still=True))
        words = heard()
        hands.click(Spot("score", 1))
        words += heard()
        hands.click(Command.BACK)
        hands.screen.controller.play(hands.screen.controller.options()[0])
        told.append(words + heard())
        hands.screen.hide()
    assert told[0] == told[1] and "Missions" in told[0]


def test_lessons_and_passing_notes_are_told(window, heard, no_ai):
    window.learning.start_tutorial()
    assert window.game_screen.widgets.lesson_bar.next.accessibleDescription() in heard()
    assert html_or_nameless(window) == []
    window.commands["mute"].trigger()
    assert "Sound is off" in heard()
