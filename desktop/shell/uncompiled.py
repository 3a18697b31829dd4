"""Tells the player, once, that the AI's core is not compiled, and what to do about it."""

from PySide6.QtWidgets import QApplication

from ai.compiled.loader import how_to_compile, is_compiled
from desktop.shell.window import Window
from desktop.ui.language import translator
from desktop.ui.widgets import Notice

tr = translator("Uncompiled")


def tell_if_uncompiled(window: Window) -> None:
    """Shows the notice, unless it has been shown since the core was last there."""
    told, window.settings.told_uncompiled = window.settings.told_uncompiled, not is_compiled()
    if told or not window.settings.told_uncompiled:
        return
    text = tr(
        "The core of the computer players is not compiled here. You can play, but they and the coach are weaker, and "
        "games against them are not rated. To mend this, install a C compiler and Python's headers, and then run "
        "“python3 run.py” again or reinstall the game. On this system:"
    )
    notice = Notice(window, tr("The computer plays below its strength"), text, how_to_compile())
    # The text that is shown has invisible places to wrap, which would spoil a command copied from it.
    copy = notice.add_button(tr("Copy"), lambda: QApplication.clipboard().setText(how_to_compile()))
    notice.buttons.insertWidget(0, copy)
    notice.finished.connect(window.files.save_settings)
    notice.open()
