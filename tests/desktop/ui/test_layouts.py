from PySide6.QtWidgets import QWidget

from desktop.ui.layouts import STRETCH, hbox, vbox


def test_parts_get_their_gaps_and_their_shares_of_the_room(qtbot):
    page, fixed, narrow, wide, below = (QWidget() for _ in range(5))
    qtbot.addWidget(page)
    fixed.setFixedSize(20, 20)
    below.setFixedSize(20, 20)
    row = hbox(fixed, 10, (narrow, 1), (wide, 2), spacing=0)
    vbox((row, 1), hbox(STRETCH, below), on=page, margins=(5, 0, 5, 0), spacing=0)
    page.resize(340, 100)
    page.show()
    assert [(one.x(), one.width()) for one in (fixed, narrow, wide)] == [(5, 20), (35, 100), (135, 200)]
    assert (below.x(), below.y()) == (315, 80)
