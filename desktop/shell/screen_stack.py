"""The screens that fill the window, one at a time."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QStackedWidget, QWidget

_Screen = TypeVar("_Screen", bound=QWidget)


class ScreenStack(QStackedWidget):
    def kept(self, kind: type[_Screen], make: Callable[[], _Screen]) -> _Screen:
        """The one screen of a kind that outlives a visit. It is made when first needed."""
        screen = next((one for one in map(self.widget, range(self.count())) if isinstance(one, kind)), None)
        if screen is None:
            screen = make()
            self.addWidget(screen)
        return screen

    def switch_to(self, screen: QWidget) -> None:
        if self.indexOf(screen) < 0:
            self.addWidget(screen)
        self.setCurrentWidget(screen)
        screen.setFocus()

    def discard(self, screen: QWidget) -> None:
        self.removeWidget(screen)
        screen.deleteLater()
