"""The dialog that hands seats to the computer and takes them back. In a network game it also shows who is there."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.dialogs.seats import DEFAULT_LEVEL, ControlBox
from desktop.online.messages import Presence
from desktop.session.controller import Controller
from desktop.storage.seating import who_plays
from desktop.ui.widgets import FramedDialog, NameLabel, Picture, button, label, paragraph
from desktop.wording.names import Names
from desktop.wording.network import presence_name
from engine.formats.record import HUMAN


class PlayerRow(QWidget):
    def __init__(self, dialog: "PlayersDialog", seat: int, is_host: bool) -> None:
        super().__init__()
        self.post, self.name, self.state = Picture("post", 22, 26), NameLabel(17), paragraph("", 15, role="soft")
        self.hand = button("", partial(dialog.hand, seat))
        tip = self.tr("Free this seat for another guest")
        self.free = button(self.tr("Free…"), partial(dialog.free_requested.emit, seat), tip=tip)
        for control in (self.hand, self.free):
            policy = control.sizePolicy()
            policy.setRetainSizeWhenHidden(control is self.hand or is_host)
            control.setSizePolicy(policy)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget, stretch in ((self.post, 0), (self.name, 1), (self.state, 1), (self.hand, 0), (self.free, 0)):
            row.addWidget(widget, stretch)

    def show_seat(self, controller: Controller, seat: int, names: Names) -> None:
        assert controller.game is not None
        player, table = controller.game.players[seat], controller.game_mode.table()
        told = table.state.seats[seat] if table and table.state else None
        self.post.show_art("post", names.colours[seat])
        self.name.setText(names.players[seat])
        state = [names.levels[seat]]
        if player.control == HUMAN and told is not None and table is not None and seat not in table.seats:
            state.append(presence_name(told.presence))
        elif seat in controller.people:
            state.append(self.tr("at this screen"))
        self.state.setText(" · ".join(filter(None, state)))
        if who_plays(player) == HUMAN:
            self.hand.setText(self.tr("Give to the computer"))
        elif table is not None and seat not in table.seats:
            self.hand.setText(self.tr("Wait for the guest"))
        else:
            self.hand.setText(self.tr("Take back") if player.control == HUMAN else self.tr("Take over"))
        self.hand.setAccessibleName(f"{self.hand.text()}: {names.players[seat]}")
        self.hand.setVisible(controller.game_mode.may_hand(seat))
        hosting = table is not None and table.is_host and controller.game.to_move is not None
        taken = told is not None and told.is_guest and told.presence is not Presence.VACANT
        self.free.setVisible(hosting and taken)
        self.free.setAccessibleName(f"{self.free.toolTip()}: {names.players[seat]}")


class PlayersDialog(FramedDialog):
    """Lists the seats, and follows the game while it is open."""

    hand_requested = Signal(int, str)
    """Carries a seat, and who is to play it."""
    free_requested = Signal(int)

    def __init__(self, parent: QWidget, controller: Controller, above: QWidget | None = None) -> None:
        super().__init__(parent, "", 720)
        assert controller.game is not None
        self._controller = controller
        self.set_heading(self.tr("Players"))
        if above is not None:
            self.body.addWidget(above)
        table = controller.game_mode.table()
        is_host = table is not None and table.is_host
        self.rows = [PlayerRow(self, seat, is_host) for seat in range(len(controller.game.players))]
        for row in self.rows:
            self.body.addWidget(row)
        self.level = ControlBox(DEFAULT_LEVEL, people=False)
        self.level.setAccessibleName(self.tr("The computer plays as"))
        self.level.setToolTip(self.tr("The level that takes a seat which you give to the computer"))
        self._level_row = QWidget()
        choice = QHBoxLayout(self._level_row)
        choice.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(self._level_row)
        choice.addWidget(label(self.level.accessibleName()))
        choice.addWidget(self.level, 1)
        self.add_button(self.tr("Close"), self.reject, primary=True).setFocus()
        self._shown: object = None
        controller.updated.connect(self._follow)
        self._follow()

    def hand(self, seat: int) -> None:
        assert self._controller.game is not None
        player = self._controller.game.players[seat]
        level = self.level.control if player.control == HUMAN else player.control
        self.hand_requested.emit(seat, level if who_plays(player) == HUMAN else HUMAN)

    def _follow(self) -> None:
        game, table = self._controller.game, self._controller.game_mode.table()
        if game is None:
            return
        free = [*map(self._controller.game_mode.may_hand, range(len(self.rows)))]
        shown = game.players, game.to_move is None, free, table and (table.state and table.state.seats, table.trouble)
        if shown != self._shown:
            self._shown, names = shown, Names(game.edition, game.players)
            for seat, row in enumerate(self.rows):
                row.show_seat(self._controller, seat, names)
            self._level_row.setVisible(any(free))
            width = max(row.hand.sizeHint().width() for row in self.rows)
            for row in self.rows:
                row.hand.setMinimumWidth(width)
            if self.isVisible():
                self.fit()
