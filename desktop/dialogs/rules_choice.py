"""Lets the player choose a new game's table rules: a preset, or each rule on its own."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from desktop.ui import theme
from desktop.ui.widgets import FramedDialog, paragraph
from desktop.wording.table_rules import rule_words, rules_lines, rules_name
from desktop.wording.tips import tooltip
from engine.table_rules import BY_THE_SUMMARY, STANDARD, TableRule, TableRules

_PRESETS = (STANDARD, BY_THE_SUMMARY)


class RulesBox(QComboBox):
    """Its last entry opens the list of rules, and stands for any choice that is no preset."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.addItems([*map(rules_name, _PRESETS), self.tr("Your own choice…")])
        self.setAccessibleName(self.tr("Rules"))
        self.activated.connect(self._pick)
        self.choose(STANDARD)

    def choose(self, rules: TableRules) -> None:
        self.chosen = rules
        self._show_choice()
        self.setToolTip(tooltip([self.tr("The rules to play by"), *rules_lines(rules)]))
        self.setAccessibleDescription(" ".join(rules_lines(rules)) or self.tr("The rules to play by"))
        self.changed.emit()

    def _show_choice(self) -> None:
        self.setCurrentIndex(_PRESETS.index(self.chosen) if self.chosen in _PRESETS else len(_PRESETS))

    def _pick(self, place: int) -> None:
        if place < len(_PRESETS):
            self.choose(_PRESETS[place])
            return
        dialog = TableRulesDialog(self.window(), self.chosen)
        dialog.accepted.connect(lambda: self.choose(dialog.rules()))
        dialog.rejected.connect(self._show_choice)
        dialog.open()


class TableRulesDialog(FramedDialog):
    def __init__(self, parent: QWidget, rules: TableRules) -> None:
        super().__init__(parent, "", 640)
        self.set_heading(self.tr("Table rules"))
        self.boxes: dict[TableRule, QCheckBox] = {}
        for rule in TableRule:
            words = rule_words(rule)
            box = self.boxes[rule] = QCheckBox(words.name)
            box.setFont(theme.font(18, bold=True))
            box.setChecked(rule in rules)
            box.setAccessibleDescription(words.line)
            line = paragraph(words.line, 15, role="soft")
            line.setIndent(round(31 * self.zoom))
            pair = QVBoxLayout()
            pair.setSpacing(0)
            pair.addWidget(box)
            pair.addWidget(line)
            self.body.addLayout(pair)
        self.add_button(self.tr("Cancel"), self.reject)
        self.add_button(self.tr("Use these rules"), self.accept, primary=True)

    def rules(self) -> TableRules:
        return frozenset(rule for rule, box in self.boxes.items() if box.isChecked())
