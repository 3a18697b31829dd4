"""Planning ahead on the trial board, and the plan on the real map."""

from PySide6.QtCore import Qt

from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from engine import parse_action
from engine.actions import Deliver


def try_turn(hands, text):
    """Click a delivery on the trial board, and answer what follows."""
    screen, delivery = hands.screen, parse_action(text)
    for spot in (Spot("city", delivery.origin), Spot("city", delivery.destination), Spot("payment", delivery.cards)):
        hands.click(spot)
    hands.click(Spot("confirm"))
    while screen.showing.view.mid_turn:
        screen.input.handle(screen.showing.options[-1])


def arrows(screen):
    cities = screen.showing.view.board.cities
    return [(step.label, cities[step.city], step.spoilt) for step in screen.widgets.board.plan]


def play_on(screen, actions, text):
    game = screen.controller.game
    while str(actions[len(game.moves)]) != text:
        game.play(actions[len(game.moves)])
    screen.controller.look_at(None)


def test_tried_turns_change_nothing_and_stay_as_arrows_until_they_are_played(table, deal_71):
    game, actions = deal_71("deliver rome paris road+rail")
    hands, before = table(game, still=True), game.record()
    screen, saved = hands.screen, []
    screen.controller.changed.connect(lambda: saved.append(1))
    hands.click(Command.PLAN)
    assert screen.widgets.trial_frame.isVisible() and not screen.locate(Spot("command", Command.DROP_PLAN)).isNull()
    try_turn(hands, "deliver rome paris road+rail")
    second = next(
        action for action in screen.showing.options if isinstance(action, Deliver) and action.origin == "paris"
    )
    try_turn(hands, str(second))
    assert len(screen.showing.view.posts[0]) == len(game.view(0).posts[0]) + 2
    hands.click(Command.PLAN)
    assert game.record() == before and not saved and not screen.widgets.trial_frame.isVisible()
    assert screen.showing.view.posts == game.view(0).posts
    assert arrows(screen) == [("1", "paris", False), ("2", second.destination, False)]

    hands.click(Command.PLAN)
    hands.click(Command.UNDO)
    assert arrows(screen) == [("1", "paris", False)]
    hands.click(Command.RESTART_PLAN)
    assert not arrows(screen) and screen.showing.view.posts == game.view(0).posts
    try_turn(hands, "deliver rome paris road+rail")
    try_turn(hands, str(second))
    hands.click(Command.PLAN)
    hands.click_action(actions[len(game.moves)])
    assert arrows(screen) == [("1", second.destination, False)] and not game.aids
    hands.click(Command.DROP_PLAN)
    assert not arrows(screen)


def test_a_plan_made_in_anothers_turn_says_when_it_is_spoilt(table, deal_71):
    game, actions = deal_71("deliver london amsterdam rail")
    hands = table(game, still=True)
    screen = hands.screen
    hands.click(Command.PLAN)
    taken = game.view(0).preview(actions[len(game.moves)])
    view = screen.showing.view
    rival = next(
        action
        for action in screen.showing.options
        if view.preview(action).destination in (taken.destination, view.board.city_index["lisbon"])
    )
    try_turn(hands, str(rival))
    hands.click(Command.PLAN)
    assert screen.showing.plan.spoilt is None and arrows(screen) == [("1", rival.destination, False)]
    play_on(screen, actions, "deliver rome paris road+rail")
    assert arrows(screen) == [("1", rival.destination, True)]
    assert "Turn 1 of your plan is spoilt" in screen.widgets.dock.accessibleName()
    assert "does not want this good" in screen.showing.notice


def test_escape_closes_the_trial_board_only_while_nothing_has_been_tried(table, deal_71):
    hands = table(deal_71("deliver rome paris road+rail")[0], still=True)
    frame = hands.screen.widgets.trial_frame
    hands.click(Command.PLAN)
    hands.click(Spot("city", "rome"))
    for still_open in (True, False):
        hands.key(Qt.Key.Key_Escape)
        assert frame.isVisible() == still_open
    hands.click(Command.PLAN)
    try_turn(hands, "deliver rome paris road+rail")
    hands.key(Qt.Key.Key_Escape)
    assert frame.isVisible() and hands.screen.showing.count
