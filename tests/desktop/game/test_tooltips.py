"""Where a tooltip lies."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication, QToolTip

from desktop.game.common.tooltips import show_tooltip


def test_a_tooltip_at_the_desktops_edge_stays_by_the_pointer_and_off_the_route(table, example):
    screen = table(example("europe-2-players", 12)[0], still=True).screen
    desktop = screen.screen().geometry()
    pointer, route = QPoint(desktop.right() - 10, 100), QRect(0, 0, desktop.right() - 350, 400)
    show_tooltip(pointer, ["Blue: 2 points, and 2 from missions", "Tracks: 0"], screen, route)
    [tip] = (one.geometry() for one in QApplication.topLevelWidgets() if one.objectName() == "qtooltip_label")
    QToolTip.hideText()
    assert tip.right() >= pointer.x() and not tip.intersects(route)
