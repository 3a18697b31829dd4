"""Trains the network on a player's own map. It belongs to the window, so it goes on when the editor is left."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ai.search.specialists import weights_file
from ai.search.weights import Weights
from desktop.dialogs.file_dialogs import report_unwritable
from desktop.storage.maps import MapFolder
from desktop.thinking.jobs import TrainOnMap
from desktop.thinking.thinker import Thinker
from desktop.ui.widgets import Notice, toast
from engine import Edition

SECONDS = 600.0


class MapTraining(QObject):
    """Trains on one map at a time, in a process of its own. Nothing is written until it is done."""

    changed = Signal()
    """A training has begun or ended."""
    progressed = Signal()

    def __init__(self, window: QWidget, maps: MapFolder) -> None:
        super().__init__(window)
        self._window, self._maps = window, maps
        self.edition: Edition | None = None
        """The map that is being trained on."""
        self.share = 0.0
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self._fail)

    def start(self, edition: Edition) -> None:
        self.edition, self.share = edition, 0.0
        self.thinker.ask(TrainOnMap(edition, SECONDS), self._hear)
        self.changed.emit()

    def cancel(self) -> None:
        self.edition = None
        self.thinker.stop()
        self.changed.emit()

    def cancel_if_deleted(self) -> None:
        if self.edition is not None and not self._is_saved(self.edition):
            self.cancel()

    def _is_saved(self, edition: Edition) -> bool:
        return weights_file(edition.board, self._maps.folder) in self._maps.wanted_weights()

    def _hear(self, news: object) -> None:
        if isinstance(news, float | int):
            self.share = news
            self.progressed.emit()
        elif isinstance(news, Weights) and self.edition is not None:
            self._keep(news, self.edition)
            self.cancel()

    def _keep(self, weights: Weights, edition: Edition) -> None:
        path = weights_file(edition.board, self._maps.folder)
        self._maps.sweep_weights()
        try:
            weights.save(path)
        except OSError as error:
            report_unwritable(self._window, self.tr("The training can't be saved"), path, error, self._reassurance())
            return
        done, outdated = self.tr("The training is done"), self.tr("The training is done, but the map has changed since")
        toast(self._window, done if self._is_saved(edition) else outdated, 4)

    def _fail(self, cause: str) -> None:
        self.cancel()
        Notice(self._window, self.tr("The training has failed"), self._reassurance(), cause).open()

    def _reassurance(self) -> str:
        return self.tr("The map is unharmed, and can be played without it.")
