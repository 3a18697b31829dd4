"""The editor's drafts, its picture, its track picker, and the list of maps."""

import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from desktop.editor import edits
from desktop.editor.draft import plain_data
from desktop.editor.track_view import Place
from desktop.storage.maps import MapFolder, file_name
from desktop.ui.atlas import photo
from engine import load_edition
from engine.pieces import Lane
from tests.desktop.editor.test_editor import LEFT, begin, enter, focused, turn_to
from tests.support.examples import ROOT
from tests.support.windows import buttons, dialog, press, words

EDITING = """
import os, signal, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from desktop.editor import edits
from desktop.editor.sources import blank
from desktop.shell import app


def edit():
    window = next(one for one in QApplication.topLevelWidgets() if isinstance(one, app.Window))
    window.edit_map(blank())
    window.page.screen.draft.edit(lambda data: edits.rename(data, "Half done"))
    os.kill(os.getpid(), int(sys.argv[1]))

signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may run under nohup.
application = app.application()
QTimer.singleShot(0, edit)
sys.exit(app.run(None))
"""


@pytest.mark.skipif(os.name == "nt", reason="sends signals")
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 0), ("SIGHUP", 0), ("SIGKILL", -9)])
def test_a_map_outlives_the_end_of_the_process(home, name, status):
    command = [sys.executable, "-c", EDITING, str(getattr(signal, name).value)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=120)
    assert done.returncode == status, done.stderr
    assert [edition.name for edition in MapFolder(home).unsaved().values()] == ["Half done"]
    assert (home / "settings.json").exists() == (status == 0)


@pytest.mark.parametrize("changed_since", [False, True])
def test_a_draft_is_offered_and_saved_over_its_map_unless_that_has_changed(window, changed_since):
    maps, europe = window.files.maps, load_edition("europe")
    maps.keep(europe)
    (path,) = maps.drafts()
    maps.file(path).write_draft(europe.model_copy(update={"name": "Mine"}))
    if changed_since:
        path.write_bytes(path.read_bytes() + b" ")
    window._offer_unsaved_map()
    assert "Mine" in words(dialog())
    press(dialog(), "Open the editor")
    assert not window.page.screen.draft.history.isClean()
    window.commands["save"].trigger()
    assert len(maps.drafts()) == 1 + changed_since and not maps.has_unsaved()
    assert "Mine" in [edition.name for edition in maps.drafts().values()]


def test_a_draft_goes_with_an_undo_or_a_refusal_to_save_and_stays_at_a_logout(window, monkeypatch):
    maps, draft = window.files.maps, begin(window, "Edit a copy").draft
    draft.edit(lambda data: edits.rename(data, "Mine"))
    assert maps.has_unsaved()
    draft.history.undo()
    assert not maps.has_unsaved()
    draft.history.redo()
    window.commands["home"].trigger()
    press(dialog(), "Don't save")
    assert not maps.has_unsaved()
    begin(window, "Edit a copy").draft.edit(lambda data: edits.rename(data, "Mine"))
    monkeypatch.setattr(QApplication, "isSavingSession", lambda _: True)
    assert window.close() and dialog() is None and maps.has_unsaved()


def test_filling_in_adds_no_more_than_a_game_needs_beside_ones_own():
    europe = plain_data(load_edition("europe"))
    data = plain_data(europe)
    data |= {"tracks": [data["tracks"][0] | {"id": "mine"}], "missions": data["missions"][:4]}
    edits.fill_in(data, europe, "{city}", [city["id"] for city in data["cities"]])
    assert (len(data["tracks"]), data["tracks"][0]["id"], len(data["missions"])) == (3, "mine", 10)


def test_a_slow_double_click_opens_a_goods_cell(window, qtbot):
    view = turn_to(begin(window, "Edit a copy"), "tiles").table.view
    for _ in range(2):
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(view.model().index(2, 2)).center())
    qtbot.waitUntil(lambda: any(box.view().isVisible() for box in view.findChildren(QComboBox)), timeout=30_000)
    view.findChild(QComboBox).hidePopup()


def test_the_cities_follow_the_picture_unless_told_not_to(window, tmp_path):
    def seen_under_the_first_city():
        canvas, place = editor.body.map.canvas, editor.draft.data["cities"][0]["position"]
        area, image = canvas.photo.area, canvas.photo.image
        pixel = QPoint(
            *(round(part * image.width() / area.width()) for part in (place[0] - area.x(), place[1] - area.y()))
        )
        colour = image.pixelColor(pixel)
        return pytest.approx((colour.red(), colour.green()), abs=6)

    image = QImage(250, 200, QImage.Format.Format_RGB32)
    for x in range(250):
        for y in range(200):
            image.setPixelColor(x, y, QColor(x, y, 0))
    image.save(str(tmp_path / "board.png"))
    editor = begin(window, "Edit a copy")
    editor.body.map.picture.load(tmp_path / "board.png")
    before, data = seen_under_the_first_city(), editor.draft.data
    press(editor, "Turn the picture to the right")
    assert editor.draft.data == data and "no room" in editor.body.refusal.text()
    for name in ["Enlarge the picture"] * 13 + ["Turn the picture to the right"]:
        press(editor, name)
    assert editor.body.map.canvas.photo.image.size() == image.size().transposed()
    assert seen_under_the_first_city().expected == before
    data = editor.draft.data
    editor.body.map.picture.with_cities.click()
    press(editor, "Shrink the picture")
    assert editor.draft.data["cities"] == data["cities"] and editor.draft.data["backdrop"] != data["backdrop"]


def test_a_phones_largest_photo_is_taken(qapp, tmp_path):
    image = QImage(9248, 6936, QImage.Format.Format_Grayscale8)
    image.fill(QColor("grey"))
    image.save(str(tmp_path / "board.jpg"))
    assert photo.load(tmp_path / "board.jpg").width() == 2560


def test_a_map_is_deleted_only_after_a_question(window):
    window.files.maps.keep(load_edition("dyorle"))
    press(window, "Maps")
    maps = dialog()
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        press(maps, "Delete…")
        press(dialog(), answer)
        assert len(window.files.maps.drafts()) == left
    assert maps.maps.count() == 4 and not buttons(maps)["Delete…"].isEnabled()
    maps.reject()


def test_no_offered_name_is_a_device_of_windows():
    assert [file_name(one) for one in ("con", "com1", "cone")] == ["con-map.json", "com1-map.json", "cone.json"]


def test_a_tracks_spaces_are_picked(window):
    def section():
        return editor.draft.data["tracks"][0]["sections"][1]

    editor = begin(window, "Edit a copy")
    picker, before = turn_to(editor, "tracks").picker, section()
    focused(window)
    QTest.mouseClick(picker.view, LEFT, pos=picker.view.locate(Place(1, Lane.LOWER, 0)))
    press(picker, "a mission")
    QTest.keyClicks(picker.view, "1")
    enter("2")
    assert section() == before | {"lower": ["mission", 12, *before["lower"][2:]]}
    picker.view.select(Place(1, Lane.UPPER, 0))
    press(picker, "Add a space to both lanes, after this one")
    assert section()["lower"][:3] == ["mission", 0, 12] and picker.view.accessibleName().endswith("nothing")
    press(picker, "Remove this space from both lanes")
    assert section()["upper"] == before["upper"]
    picker.view.select(Place(1, Lane.LOWER, 2))
    whole = editor.draft.data
    for sizes, selected in (([5, 2, 3, 5, 5], Place(2, Lane.LOWER, 0)), ([5, 5, 5, 5], Place(1, Lane.LOWER, 2))):
        press(picker, "Put a crossing before this space, or take it away")
        assert [len(one["upper"]) for one in editor.draft.data["tracks"][0]["sections"]] == sizes
        assert picker.view.place == selected
    assert editor.draft.data == whole
