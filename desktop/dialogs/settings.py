"""The settings dialog. Each change takes effect at once."""

from collections.abc import Iterable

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
        super().__init__(parent, "", width=520)
        self._settings = settings
        form = QFormLayout(horizontalSpacing=12)
        self.body.addLayout(form)
        self.language = self._box(("system", *LANGUAGES), settings.language, usual="system")
        self.text_size = self._box(("system", *theme.TEXT_SIZES), settings.text_size, usual="system")
        self.speed = self._box(("slow", "normal", "fast", "off"), settings.speed, usual="normal")
        self._captions = {box: label(size=18, bold=True) for box in (self.language, self.text_size, self.speed)}
        for box, caption in self._captions.items():
            form.addRow(caption, box)
        self._note, self._sound_label = paragraph(size=15, role="soft"), label(size=18, bold=True)
        form.addRow(self._note)
        form.addRow(self._sound_label, self._sound_row())
        self.empire_lines = self._switch(settings.empire_lines)
        self.remarks = self._switch(settings.remarks)
        self.tutor = self._switch(settings.tutor)
        self._tutor_note = paragraph(size=15, role="soft")
        self.body.addWidget(self._tutor_note)
        self._close = self.add_button("", self.accept, primary=True)
        self._word()
        theme.text_size.changed.connect(self.fit)

    def _box(self, values: Iterable[str], chosen: str, usual: str) -> QComboBox:
        box = QComboBox()
        for value in values:
            box.addItem("", value)
        box.setCurrentIndex(box.findData(usual if box.findData(chosen) < 0 else chosen))
        box.currentIndexChanged.connect(self._store)
        return box

    def _switch(self, on: bool) -> QCheckBox:
        switch = QCheckBox()
        switch.setFont(theme.font(18, bold=True))
        switch.setChecked(on)
        switch.toggled.connect(self._store)
        self.body.addWidget(switch)
        return switch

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
        """Stores the volume and ends any muting, since whoever sets a volume wants to hear it."""
        self.mute.setChecked(False)
        self._store()
        self.volume_chosen.emit()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._word()
        super().changeEvent(event)

    def _word(self) -> None:
        """Sets every text, in the present language."""
        self.set_heading(self.tr("Settings"))
        words = {"system": self.tr("As the system"), "slow": self.tr("Slow"), "normal": self.tr("Normal")}
        words |= {"fast": self.tr("Fast"), "off": self.tr("Off"), **LANGUAGES}
        words |= {size: self.tr("{number}%").format(number=size) for size in theme.TEXT_SIZES}
        for box, name, tip in (
            (self.language, self.tr("Language"), self.tr("The language of the game")),
            (self.text_size, self.tr("Text size"), self.tr("Text grows as far as the window has room for it")),
            (self.speed, self.tr("Animation"), self.tr("How fast vehicles, markers and cards move")),
        ):
            self._captions[box].setText(name)
            box.setAccessibleName(name)
            box.setToolTip(tip)
            for index in range(box.count()):
                box.setItemText(index, words[box.itemData(index)])
        self._note.setText(self.tr("At any speed, a click skips the animation that is playing."))
        self._sound_label.setText(self.tr("Sound"))
        self.volume.setAccessibleName(self.tr("Volume"))
        self.volume.setToolTip(self.volume.accessibleName())
        self.mute.setText(self.tr("Mute"))
        self.empire_lines.setText(self.tr("Deliveries leave lines on the map"))
        self.remarks.setText(self.tr("Rivals make remarks"))
        self.tutor.setText(self.tr("Tutor: let the coach stop me before a blunder"))
        self._tutor_note.setText(self.tr("It helps when you play a casual game alone against the computer."))
        self._close.setText(self.tr("Close"))
        self.fit()

    def _store(self) -> None:
        self._settings.language = self.language.currentData()
        self._settings.text_size = self.text_size.currentData()
        self._settings.speed = self.speed.currentData()
        self._settings.volume, self._settings.muted = self.volume.value(), self.mute.isChecked()
        self._settings.tutor = self.tutor.isChecked()
        self._settings.empire_lines, self._settings.remarks = self.empire_lines.isChecked(), self.remarks.isChecked()
        self.changed.emit()
