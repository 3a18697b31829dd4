"""For the tests of the tutorial and the lessons."""

from PySide6.QtWidgets import QApplication

TEMPTING = {
    "cards": ("deliver athens istanbul road", "step rail", "lane lower"),
    "lanes": ("deliver paris copenhagen rail", "lane upper", "step rail", "step rail"),
    "bonus": ("deliver istanbul milan road+rail", "lane lower", "city milan", "step sea"),
    "missions": ("deliver brinmor jorla road+rail",),
    "upgrades": ("deliver frankfurt amsterdam road", "step rail"),
}
"""For each lesson, the turn that its words warn of."""


def take_first_option(window):
    """In the tutorial, with the animations off: play the first action that it allows, or else read on."""
    controller = window.game_screen.controller
    if options := controller.options():
        controller.play(options[0])
    else:
        window.page.tutorial.bar.next.click()
    for _ in range(2):
        QApplication.processEvents()


def every_turn(game):
    """Plays each turn that the mover has, and yields its actions while it stands on the board."""
    for action in game.legal_actions():
        rests = [()] if game.play(action).ends_turn else every_turn(game)
        for rest in rests:
            yield (action, *rest)
        game.undo()
