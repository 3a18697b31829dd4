"""Plays a network game in the window, against a link in a thread."""

from tests.desktop.online.tables import catch_up


def choose(window, until):
    """The first option, as soon as there is one. Returns when the table has taken it."""
    controller = window.page.screen.controller
    until(lambda: controller.options())
    count = len(controller.game.moves)
    controller.play(controller.options()[0])
    until(lambda: len(controller.game.moves) > count)


def play_on(window, other, until, stop):
    game = window.page.game
    while not stop(game):
        count = len(game.moves)
        if game.to_move in other.status.seats:
            catch_up(other, count)
            other.move()
            until(lambda count=count: len(game.moves) > count)
        else:
            choose(window, until)
    catch_up(other, len(game.moves))
