"""Names stay text wherever the window shows them or makes a file's name of them."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QListWidget, QWidget

from desktop.editor.sources import editable
from desktop.game.common.intents import Command, OpenScore
from desktop.game.common.panel import Panel
from desktop.wording.tips import tooltip
from engine import Game, read_record
from tests.support.examples import encoded
from tests.support.names import hostile_record
from tests.support.windows import dialog
from tests.trials.stage import turn_loop

pytestmark = pytest.mark.usefixtures("no_ai")
MARKED = "<i>&Q %1 {0}"
NAMES = {"markup": MARKED, "path": "../..\\CON:[*]", "control": "a\x00\x1b[2J\n\u202e\ud83dz", "long": "ř" * 1000}


def tips(top):
    for widget in top.findChildren(QWidget):
        yield widget.toolTip()
        if isinstance(widget, QListWidget):
            yield from (widget.item(row).toolTip() for row in range(widget.count()))
        if isinstance(widget, Panel):
            yield from (tooltip(part.lines) for part in widget.drawing.parts if part.lines)


def texts(top):
    """As a person sees them. Wherever Qt would obey a name's markup or its ampersand, this fails."""
    for tip in tips(top):
        assert "<i>&Q" not in tip
        yield QTextDocumentFragment.fromHtml(tip).toPlainText() if GuiQt.mightBeRichText(tip) else tip
    for widget in top.findChildren(QWidget):
        yield widget.accessibleName()
        if isinstance(widget, QLabel):
            assert "<i>&Q" not in widget.text() or widget.textFormat() is Qt.TextFormat.PlainText
            yield widget.text()
        elif isinstance(widget, QAbstractButton):
            assert "&Q" not in widget.text()
        elif isinstance(widget, QComboBox):
            yield from (widget.itemText(row) for row in range(widget.count()))
        elif isinstance(widget, QListWidget):
            yield from (widget.item(row).text() for row in range(widget.count()))


def visits(window, record):
    """Leads through each screen and dialog that shows a name."""
    window.files.maps.keep(record.edition)
    window.files.profiles.current.name = record.players[0].name
    window.settings.players = record.players
    window.files.begin(Game(record.model_copy(update={"actions": record.actions[:40]})))
    window.game_screen.controller.reveal()
    yield "game"
    window.game_screen.widgets.dock.intended.emit(OpenScore(window.game.to_move))
    yield "score"
    window.files.begin(Game(record))
    yield "results"
    window.game_screen.input.ask_review()
    window.page.review.shortcuts.actions[Command.LATER].trigger()
    yield "review"
    window.show_start()
    yield "start"
    window.page.screen.more_requested.emit()
    yield "games"
    window.ask_new_game()
    yield "new game"
    window.show_progress()
    yield "progress"
    window.commands["editor"].trigger()
    yield "maps"
    window.edit_map(editable(record.edition))
    window.page.screen.body.map.canvas.show_city(0)
    window.page.screen.draft.edit(lambda data: data.update(links=[]))
    yield "editor"


@pytest.mark.parametrize("name", [MARKED, NAMES["control"] + NAMES["path"] + NAMES["long"]], ids=["markup", "others"])
def test_names_stay_text_on_every_screen(window, name):
    data = hostile_record("europe-2-players", names=[name])
    data["players"] = [player | {"control": "human", "profile": "first"} for player in data["players"]]
    for place in visits(window, read_record(encoded(data))):
        turn_loop()
        top = dialog() or window.centralWidget().currentWidget()
        shown = list(texts(top))
        assert not top.grab().isNull() and top.width() <= 1280 == window.width(), place
        assert not any(re.search("[\x00\x1b\u202e\ud83d]|ř{200}", text) for text in shown), place
        assert name != MARKED or any(MARKED in text for text in shown), place
        if dialog():
            dialog().reject()


def test_the_offered_file_name_is_safe_on_every_system(window, tmp_path):
    window.settings.folder = str(tmp_path)
    for names in ([*NAMES.values(), ""], [""], ["𠀀" * 99]):
        window.files.save_as(read_record(encoded(hostile_record("europe-5-players", 0, names))))
        path = Path(QApplication.activeModalWidget().selectedFiles()[0])
        dialog().reject()
        assert path.parent == tmp_path and re.fullmatch(r"\w[\w -]*\.tegame", path.name)
        assert len(path.name.encode()) < 256
