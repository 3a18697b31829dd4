"""Offers to train on a finished map, and shows how far a training has got."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from ai.compiled.loader import is_compiled
from ai.search.specialists import specialist_for
from desktop.editor.draft import Draft
from desktop.editor.training import MapTraining
from desktop.ui import language
from desktop.ui.layouts import hbox, vbox
from desktop.ui.titles import edition_title
from desktop.ui.widgets import button, paragraph
from desktop.wording.names import plain

_PAUSE_MS = 300


def _pass_focus(widget: QWidget, _checked: bool = False) -> None:
    if widget.isVisible():
        widget.setFocus()


class TrainingPanel(QWidget):
    def __init__(self, draft: Draft, training: MapTraining, train: Callable[[], object]) -> None:
        super().__init__()
        self._draft, self._training = draft, training
        self.text = paragraph("", 15, role="soft")
        tip = self.tr("Save the map, and let the computer play it against itself in the background")
        self._train = button(self.tr("Train on this map"), train, icon="learn", tip=tip)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(self.tr("Training"))
        self._cancel = button(self.tr("Cancel"), training.cancel, tip=self.tr("Stop the training, and keep none of it"))
        for pressed, following in ((self._train, self._cancel), (self._cancel, self._train)):
            pressed.clicked.connect(partial(_pass_focus, following))
        vbox(self.text, self._train, hbox((self.bar, 1), self._cancel), on=self)
        # Looking for a map's weights takes a moment, so it waits for a pause in the work.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._show)
        draft.changed.connect(self._pause.start)
        training.changed.connect(self._show)
        training.progressed.connect(self._show_progress)
        self._show()

    def _show(self) -> None:
        running, offered, text = self._training.edition, False, ""
        if running is not None:
            text = self.tr("Training on {map}. You can go on editing or playing, but quitting the game cancels it.")
            text = text.format(map=plain(edition_title(running, language.current())))
        elif is_compiled() and not self._draft.findings().problems:
            offered = specialist_for(self._draft.edition().board) is None
            new = self.tr("This map is new to Tycoon and the coach. Ten minutes of training make them stronger on it.")
            text = new if offered else self.tr("Tycoon and the coach are trained on this map.")
        self.text.setText(text)
        self.text.setVisible(bool(text))
        self._train.setVisible(offered)
        for one in (self.bar, self._cancel):
            one.setVisible(running is not None)
        self._show_progress()

    def _show_progress(self) -> None:
        self.bar.setValue(round(self._training.share * self.bar.maximum()))
