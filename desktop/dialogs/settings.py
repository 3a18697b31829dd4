"""The settings dialog. Each change takes effect at once."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSlider, QWidget

from desktop.storage.settings import Settings
from desktop.ui import theme
from desktop.ui.language import LANGUAGES
from desktop.ui.overrides import qt_override
from desktop.ui.widgets import FramedDialog, label, paragraph


class SettingsDialog(FramedDialog):
    changed = Signal()
    volume_chosen = Signal()
    """Follows `changed`, for a sample to be played."""

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, "", 520)
        self._settings = settings
        self.language = QComboBox()
        for code, name in {"system": "", **LANGUAGES}.items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(max(0, self.language.findData(settings.language)))
        self.speed = QComboBox()
        for speed in self._speeds():
            self.speed.addItem("", speed)
        self.speed.setCurrentIndex(
            self.speed.findData(settings.speed if settings.speed in self._speeds() else "normal")
        )
        self.text_size = QComboBox()
        for size in ("system", *theme.TEXT_SIZES):
            self.text_size.addItem("", size)
        self.text_size.setCurrentIndex(max(0, self.text_size.findData(settings.text_size)))
        self._boxes = (self.language, self.text_size, self.speed)
        self._labels = [label(size=18, bold=True) for _ in self._boxes]
        self._note = paragraph(size=15, role="soft")
        form = QFormLayout()
        form.setHorizontalSpacing(12)
        self.body.addLayout(form)
        for caption, box in zip(self._labels, self._boxes, strict=True):
            form.addRow(caption, box)
            box.currentIndexChanged.connect(self._store)
        form.addRow(self._note)
        self._sound_label = label(size=18, bold=True)
        form.addRow(self._sound_label, self._sound_row())
        self.tutor = QCheckBox()
        self.tutor.setFont(theme.font(18, bold=True))
        self.tutor.setChecked(settings.tutor)
        self.tutor.toggled.connect(self._store)
        self._tutor_note = paragraph(size=15, role="soft")
        self.body.addWidget(self.tutor)
        self.body.addWidget(self._tutor_note)
        self._close = self.add_button("", self.accept, primary=True)
        self._word()
        theme.text_size.changed.connect(self.fit)

    def _sound_row(self) -> QHBoxLayout:
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setMinimumHeight(26)
        self.volume.setValue(max(0, min(100, self._settings.volume)))
        self.volume.valueChanged.connect(self._take_volume)
        self.mute = QCheckBox()
        self.mute.setChecked(self._settings.muted)
        self.mute.toggled.connect(self._store)
        self.mute.toggled.connect(self.volume_chosen)
        row = QHBoxLayout()
        row.addWidget(self.volume, 1)
        row.addWidget(self.mute)
        return row

    def _take_volume(self) -> None:
        """Whoever sets a volume wants to hear it."""
        self.mute.setChecked(False)
        self._store()
        self.volume_chosen.emit()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        super().changeEvent(event)

    def _speeds(self) -> dict[str, str]:
        return {"slow": self.tr("Slow"), "normal": self.tr("Normal"), "fast": self.tr("Fast"), "off": self.tr("Off")}

    def _word(self) -> None:
        self.set_heading(self.tr("Settings"))
        self.language.setItemText(0, self.tr("As the system"))
        for index, name in enumerate(self._speeds().values()):
            self.speed.setItemText(index, name)
        self.text_size.setItemText(0, self.tr("As the system"))
        for index, size in enumerate(theme.TEXT_SIZES, 1):
            self.text_size.setItemText(index, self.tr("{number}%").format(number=size))
        names = (self.tr("Language"), self.tr("Text size"), self.tr("Animation"))
        tips = (
            self.tr("The language of the game"),
            self.tr("Text grows as far as the window has room for it"),
            self.tr("How fast vehicles, markers and cards move"),
        )
        for caption, box, name, tip in zip(self._labels, self._boxes, names, tips, strict=True):
            caption.setText(name)
            box.setAccessibleName(name)
            box.setToolTip(tip)
        self._note.setText(self.tr("At any speed, a click skips the animation that is playing."))
        self._sound_label.setText(self.tr("Sound"))
        self.volume.setAccessibleName(self.tr("Volume"))
        self.volume.setToolTip(self.volume.accessibleName())
        self.mute.setText(self.tr("Mute"))
        self.tutor.setText(self.tr("Tutor: ask me before a blunder"))
        self._tutor_note.setText(self.tr("It helps when you play a casual game alone against the computer."))
        self._close.setText(self.tr("Close"))
        self.fit()

    def _store(self) -> None:
        self._settings.language = self.language.currentData()
        self._settings.text_size = self.text_size.currentData()
        self._settings.speed = self.speed.currentData()
        self._settings.volume, self._settings.muted = self.volume.value(), self.mute.isChecked()
        self._settings.tutor = self.tutor.isChecked()
        self.changed.emit()
