"""Whoever knows a deal's number can deal everyone's missions."""

import pytest

from desktop.game.common.intents import Command
from desktop.storage.bundled import bundled_edition
from engine import Game, Player

NUMBER = 987654


def is_shown(window):
    window.game_screen.input.handle(Command.RESULTS)
    on_the_card = str(NUMBER) in window.game_screen.widgets.overlay.accessibleDescription()
    assert on_the_card == (str(NUMBER) in window.windowTitle())
    return on_the_card


@pytest.mark.parametrize("typed", [None, True])
def test_the_number_shows_at_the_end_or_if_it_was_typed(window, restart, no_ai, typed):
    game = Game.new(bundled_edition("europe-2"), [Player(name=name, control="human") for name in "AB"], NUMBER)
    game.set_notes(deal_typed=typed)
    window.files.begin(game)
    assert (str(NUMBER) in window.windowTitle()) == bool(typed)
    again = restart()
    again.open_file(again.files.games.folder / next(iter(again.files.games.files())))
    assert (str(NUMBER) in again.windowTitle()) == bool(typed)
    controller = again.game_screen.controller
    while again.game.to_move is not None:
        controller.reveal()
        controller.play(controller.options()[0])
        controller.go_on()
    assert is_shown(again)
