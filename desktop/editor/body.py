"""All that the editor shows of one draft, in one language and at one size."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QTabWidget,
    QWidget,
)

from desktop.editor import edits
from desktop.editor.draft import Draft, plain_data
from desktop.editor.map_tab import LONGEST_NAME, MapTab
from desktop.editor.pasting import paste, table_text
from desktop.editor.table_tabs import TableTab, table_tabs
from desktop.editor.training import MapTraining
from desktop.editor.training_panel import TrainingPanel
from desktop.editor.wording import finding_text, name_of, part_names
from desktop.storage.bundled import model_edition
from desktop.ui import art, theme
from desktop.ui.announcing import announce
from desktop.ui.layouts import STRETCH, add, hbox, vbox
from desktop.ui.titles import one_line
from desktop.ui.widgets import button, label, paragraph
from desktop.wording.keys import native_keys
from desktop.wording.names import plain
from engine.formats.problems import Problem

_SIDE = 340
_COMPACT_SIDE = 284
_MOST_LISTED = 100
_LONGEST_LIST = 100


def _history_button(picture: str, pressed: Callable[[], object], tip: str) -> QPushButton:
    """Returns a button that dims when disabled. On the dark bar, Qt's own grey would leave it as bright as ever."""
    result = button("", pressed, role="bar", icon=picture, tip=native_keys(tip))
    icon = result.icon()
    for size in icon.availableSizes():
        icon.addPixmap(art.pixmap(picture, size, tint=theme.INK_SOFT), QIcon.Mode.Disabled)
    result.setIcon(icon)
    return result


class EditorBody(QWidget):
    def __init__(
        self,
        draft: Draft,
        training: MapTraining,
        menu: QMenu,
        handlers: Mapping[str, Callable[[], object]],
        compact: bool,
    ) -> None:
        """`handlers` are what the buttons `save`, `export`, `train` and `play` do.

        A `compact` body gives its tables the whole width, and the list of problems a tab of its own.
        """
        super().__init__()
        self._draft, self._menu, self._compact = draft, menu, compact
        self._listed: list[Problem] = []
        self.map = MapTab(draft)
        self.pages = table_tabs(draft)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setFont(theme.font(16 if compact else 18, bold=True))
        self.tabs.addTab(self.map, self.tr("Map"))
        for part, page in self.pages.items():
            self.tabs.addTab(page, part_names()[part])
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.findings = QListWidget()
        self.advice = paragraph("", 15, role="soft")
        self.refusal = paragraph("", 15, role="error")
        self._verdict = label("", 18, bold=True)
        self._menu_button = button("", self._show_menu, role="bar", icon="menu", tip=self.tr("Menu"))
        self._undo = _history_button("undo", draft.history.undo, self.tr("Undo (Ctrl+Z)"))
        self._redo = _history_button("redo", draft.history.redo, self.tr("Redo (Ctrl+Y)"))
        tip = native_keys(self.tr("Keep it among your maps, finished or not (Ctrl+S)"))
        self._save = button(self.tr("Save"), handlers["save"], role="bar", icon="save", tip=tip)
        tip = self.tr("Write the map to one file, to send to a friend")
        self._export = button(self.tr("Export…"), handlers["export"], role="bar", icon="send", tip=tip)
        self._play = button(self.tr("Play this map"), handlers["play"], role="brass", icon="play")
        QShortcut(QKeySequence("Ctrl+Z"), self, draft.history.undo)
        for keys in ("Ctrl+Y", "Ctrl+Shift+Z"):
            QShortcut(QKeySequence(keys), self, draft.history.redo)
        self._clipboard_buttons = self._make_clipboard_buttons()
        self._problems = QWidget()
        tip = self.tr("Add the tiles, tracks and missions that the map lacks. Place the cities first")
        self._fill = button(self.tr("Fill in what is missing"), self._fill_in, icon="dice", tip=tip)
        self.training = TrainingPanel(draft, training, handlers["train"])
        self._problem_column = vbox((self.findings, 1), self._fill, self.training, STRETCH, on=self._problems)
        self._dress_findings()
        vbox(self._bar(), on=self).addLayout(self._compact_layout() if compact else self._wide_layout(), 1)
        self.tabs.currentChanged.connect(self._turn_page)
        self.map.advised.connect(self._advise)
        draft.changed.connect(self._show)
        draft.refused.connect(self._show_refusal)
        draft.history.canUndoChanged.connect(self._undo.setEnabled)
        draft.history.canRedoChanged.connect(self._redo.setEnabled)
        self._undo.setEnabled(draft.history.canUndo())
        self._redo.setEnabled(draft.history.canRedo())
        self._show()

    def _make_clipboard_buttons(self) -> list[QPushButton]:
        copy = self.tr("Copy this page as a table, for a spreadsheet (Ctrl+C)")
        replace = self.tr("Replace this page with a table from a spreadsheet (Ctrl+V)")
        made = []
        for text, icon, tip, keys, pressed in (
            (self.tr("Copy"), "copy", copy, QKeySequence.StandardKey.Copy, self._copy),
            (self.tr("Paste"), "paste", replace, QKeySequence.StandardKey.Paste, self._paste),
        ):
            made.append(button(text, pressed, role="bar" if self._compact else "link", icon=icon, tip=native_keys(tip)))
            QShortcut(keys, self, made[-1].click)
        return made

    def _bar(self) -> QFrame:
        bar = QFrame()
        bar.setProperty("role", "bar")
        self.name.setAccessibleName(self.tr("Name of the map"))
        self.name.setToolTip(self.name.accessibleName())
        self.name.setMaximumWidth(320)
        self.name.editingFinished.connect(self._rename)
        row = hbox(self._menu_button, on=bar, margins=(8, 3, 8, 3) if self._compact else (12, 6, 12, 6))
        if self._compact:
            for one in (*self._clipboard_buttons, self._save, self._export):
                one.setText("")
        else:
            row.addWidget(label(self.tr("Map editor"), 18, bold=True))
        add(row, 8, (self.name, 3), (None, 1), *self._clipboard_buttons * self._compact)
        add(row, self._undo, self._redo, self._save, self._export, self._play)
        return bar

    def _wide_layout(self) -> QLayout:
        side = QWidget()
        side.setFixedWidth(_SIDE)
        vbox(self.map.side, self._verdict, (self._problems, 1), on=side, margins=(0, 4, 0, 0))
        corner = QWidget()
        hbox(*self._clipboard_buttons, on=corner, spacing=14)
        self.tabs.setCornerWidget(corner)
        return hbox((vbox((self.tabs, 1), self.advice, self.refusal), 1), side, margins=(12, 0, 12, 10), spacing=14)

    def _compact_layout(self) -> QLayout:
        self.map.take_side(_COMPACT_SIDE)
        self._problem_column.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(self._problems, "")
        for one in self.findChildren(QPushButton) + self.tabs.findChildren(QPushButton):
            one.setProperty("tight", one.property("role") != "space")
        return vbox((self.tabs, 1), self.advice, self.refusal, margins=(8, 0, 8, 4))

    def _dress_findings(self) -> None:
        self.findings.setAccessibleName(self.tr("Problems"))
        self.findings.setProperty("role", "wrapped")
        self.findings.setWordWrap(True)
        self.findings.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.findings.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.findings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.findings.itemClicked.connect(self._go_to_finding)
        self.findings.itemActivated.connect(self._go_to_finding)

    def _show(self) -> None:
        data = self._draft.data
        problems, warnings = self._draft.findings()
        self._listed = (problems + warnings)[:_MOST_LISTED]
        self.findings.clear()
        icons = art.icon("close", theme.DANGER), art.icon("info", theme.BRASS_DARK)
        for number, one in enumerate(self._listed):
            self.findings.addItem(QListWidgetItem(icons[number >= len(problems)], finding_text(one, data)))
        count = self.tr("Problems: {number}").format(number=len(problems))
        self._verdict.setText(count if problems else self.tr("Ready to play"))
        if self._compact:
            tab = self.tabs.indexOf(self._problems)
            self.tabs.setTabText(tab, self._verdict.text())
            self.tabs.setTabIcon(tab, icons[not problems] if self._listed else QIcon())
        self.findings.setVisible(bool(self._listed))
        self._fill.setVisible(bool(problems))
        self._play.setEnabled(not problems)
        self._play.setToolTip(self.tr("Mend the problems first") if problems else self.tr("Save it, and set a game up"))
        self.name.setText(name_of(data))
        self.name.setCursorPosition(0)
        self._advise()

    def _advise(self, news: str = "") -> None:
        """Says under the page how it is used, or else what has just been done."""
        page = {"cities": self.map, **self.pages}.get(self._part() or "")
        self.refusal.hide()
        self.advice.setText(news or (page.advice if isinstance(page, MapTab | TableTab) else ""))
        self.advice.setVisible(page is not None)
        announce(self, news)

    def _show_refusal(self, reason: str) -> None:
        self.refusal.setText(reason[:1].upper() + reason[1:])
        self.advice.hide()
        self.refusal.show()
        announce(self, reason, urgent=True)

    def _show_menu(self) -> None:
        self._menu.popup(self._menu_button.mapToGlobal(self._menu_button.rect().bottomLeft()))

    def _turn_page(self) -> None:
        self.map.side.setVisible(self.tabs.currentWidget() is self.map)
        for one in self._clipboard_buttons:
            one.setEnabled(self._part() is not None)
        self._advise()

    def _part(self) -> str | None:
        """Returns the part of the map that the page shows. The page of problems shows none."""
        return dict(enumerate(part_names())).get(self.tabs.currentIndex())

    def _copy(self) -> None:
        part = str(self._part())
        QGuiApplication.clipboard().setText(table_text(self._draft.data, part))
        news = self.tr("The table is copied, and can be pasted into a spreadsheet.")
        empty = self.tr("The table is empty, so its headings are copied with a few rows as an example.")
        self._advise(news if self._draft.data[part] else empty)

    def _paste(self) -> None:
        part, text, results = str(self._part()), QGuiApplication.clipboard().text(), []
        # An open cell gives up its text now, and not into a pasted row.
        (self.pages[part].table.view if part in self.pages else self.map.canvas).setFocus()
        if not self._draft.edit(lambda data: results.append(paste(data, part, text))):
            return
        count, unused = results[0]
        news = self.tr("Rows pasted: {number}. Undo brings back what was there.").format(number=count)
        if unused:
            names = plain(", ".join(unused), _LONGEST_LIST)
            news += " " + self.tr("These columns were left out: {names}.").format(names=names)
        self._advise(news)
        if part == "cities":
            self.map.canvas.select(None)
            self.map.canvas.fit()

    def _rename(self) -> None:
        if self.name.isModified():
            self._draft.edit(partial(edits.rename, name=one_line(self.name.text())))
            self.name.setText(name_of(self._draft.data))

    def _fill_in(self) -> None:
        names = [name_of(city) for city in self._draft.data["cities"]]
        region = self.tr("Around {city}")
        self._draft.edit(partial(edits.fill_in, model=plain_data(model_edition()), region_name=region, names=names))

    def _go_to_finding(self, item: QListWidgetItem) -> None:
        part, index, *_ = (*self._listed[self.findings.row(item)].place, None, None)
        page = self.pages.get(str(part))
        self.tabs.setCurrentWidget(page or self.map)
        if isinstance(index, int) and page:
            page.table.go_to(index)
        elif isinstance(index, int) and part == "cities":
            self.map.canvas.show_city(index)
