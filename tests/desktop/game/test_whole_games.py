"""Whole games through the screen, as people play them."""

from dataclasses import astuple

import pytest

from ai import make_bot
from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.ending.final_scores import FinalScores
from engine import Game, Player, load_edition
from engine.actions import Deliver


def new_game(*controls, deal=11):
    return Game.new(load_edition("europe"), [Player(name=f"P{s}", control=c) for s, c in enumerate(controls)], deal)


def choice(game):
    return make_bot("greedy").decide(game.view(game.to_move))


def assert_final_scores(screen):
    game = screen.controller.game
    assert isinstance(screen.widgets.overlay.content, FinalScores) and screen.widgets.overlay.isVisible()
    for seat, score in enumerate(game.scores()):
        row = screen.widgets.overlay.hotspots[Spot("result", seat)]
        assert row.accessibleName().endswith(f": {score.total}")
        place, *_, tracks, level3, cards, missions = row.accessibleDescription().splitlines()
        assert tuple(int(line.split(": ")[1]) for line in (tracks, level3, cards, missions)) == astuple(score)
        assert place == f"Place {game.view(None).placings()[seat] + 1} of {len(game.players)}"
    assert all(
        screen.playback.names.players[seat] in screen.widgets.overlay.accessibleName() for seat in game.winners()
    )


def test_by_mouse_against_the_planner(table, qtbot):
    game = new_game("human", "merchant")
    hands = table(game)
    while hands.wait_turn():
        action, clicks = choice(game), hands.clicks
        index = game.edition.board.city_index
        usual = (
            isinstance(action, Deliver)
            and action == hands.screen.showing.ways(index[action.origin], index[action.destination])[0]
        )
        hands.click_action(action)
        assert not usual or hands.clicks - clicks <= 3
    assert hands.screen.controller.computer.failure is None
    assert_final_scores(hands.screen)
    with qtbot.waitSignal(hands.screen.input.again_requested):
        hands.click(Command.AGAIN)


def test_by_keyboard_alone(table, qtbot):
    game = new_game("random", "random", "random", "human")
    hands = table(game)
    while hands.wait_turn():
        hands.key_action(choice(game))
    assert hands.clicks == 0
    assert_final_scores(hands.screen)
    with qtbot.waitSignal(hands.screen.input.leave_requested):
        hands.key_intent(Command.LEAVE)


@pytest.mark.parametrize("name", ["test-land-1", "test-land-2"])
def test_three_and_five_people_on_odd_editions(table, example, name):
    game, written = example(name)
    hands = table(game)
    while hands.wait_turn():
        screen = hands.screen
        assert screen.showing.view.seat is None, "no secret shows unasked"
        hands.click_action(written[len(game.moves)])
    assert [move.action for move in game.moves] == written
    assert_final_scores(hands.screen)


def test_every_frame_of_the_animation_leads_to_the_true_position(table, example):
    """The animation's clock is wound by hand, so that this takes no real time."""
    game, written = example("europe-2-players")
    hands = table(game)
    screen = hands.screen
    screen.playback.speed = Speed.NORMAL
    clock = screen.playback._animator._clock
    beats = 0
    while game.to_move is not None:
        if screen.controller.needs_hand_over:
            screen.controller.reveal()
        screen.controller.play(written[len(game.moves)])
        last = None
        while not screen.is_idle:
            assert not screen.showing.options
            last, beats = screen.showing.view, beats + 1
            clock.setCurrentTime(clock.duration() // 2)
            clock.setCurrentTime(clock.duration())
        truth = game.view(None)
        for field in (
            "hands",
            "markers",
            "posts",
            "cubes",
            "levels",
            "wanted",
            "track_points",
            "city_cards",
            "display",
        ):
            assert last is None or getattr(last, field) == getattr(truth, field), field
    assert beats > len(written)
    assert screen.widgets.overlay.content.moment.step == 0
    hands.click(Spot("map"))
    assert_final_scores(screen)


def test_a_game_opens_at_a_choice_with_one_option_while_the_animation_is_on(table, example):
    game, _ = example("test-land-3", until=lambda view: len(view.legal_actions()) == 1)
    screen, count = table(example("europe-2-players")[0]).screen, len(game.moves)
    screen.playback.speed = Speed.NORMAL
    screen.open(game)
    assert screen.is_idle and screen.showing.count == len(game.moves) > count
