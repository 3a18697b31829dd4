"""Maps of one's own: made in the editor as a person makes them, kept, sent and played."""

import json
from base64 import b64decode, b64encode

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ai import make_bot
from desktop.game.ending.final_scores import FinalScores
from desktop.shell.pages.start import StartPage
from desktop.storage.maps import MapFolder
from desktop.ui import language
from desktop.ui.atlas.photo import Photo
from engine import Game, Player, load_edition, load_record
from engine.formats.files import EDITION_BYTES, RECORD_BYTES, examine_edition, save_record, write_edition
from engine.generate import generate_edition
from tests.support.windows import buttons, dialog, pick_file, press, words

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Older PySide6 has only this constructor.
LEFT = Qt.MouseButton.LeftButton
CTRL = Qt.KeyboardModifier.ControlModifier


def begin(window, how):
    press(window, "Maps")
    press(dialog(), how)
    return focused(window).page.screen


def focused(window):
    window.activateWindow()
    QApplication.processEvents()
    return window


def click(editor, *spots):
    """Each is a city's number, or a point of the map."""
    canvas = editor.body.map.canvas
    for spot in spots:
        pixel = canvas.locate(spot) if isinstance(spot, int) else canvas.mapFromScene(QPointF(*spot))
        QTest.mouseClick(canvas.viewport(), LEFT, pos=pixel)


def drag(editor, start, end):
    viewport = editor.body.map.canvas.viewport()
    QTest.mousePress(viewport, LEFT, pos=start)
    QTest.mouseMove(viewport, end)
    QTest.mouseRelease(viewport, LEFT, pos=end)


def enter(text):
    QTest.keyClicks(QApplication.focusWidget(), text)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QApplication.processEvents()


def turn_to(editor, part):
    tabs, page = editor.body.tabs, editor.body.pages[part]
    QTest.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(tabs.indexOf(page)).center())
    return page


def open_cell(table, row, column):
    pixel = table.view.visualRect(table.view.model().index(row, column)).center()
    QTest.mouseClick(table.view.viewport(), LEFT, pos=pixel)
    QTest.mouseDClick(table.view.viewport(), LEFT, pos=pixel)
    QApplication.processEvents()


def findings(editor):
    return [editor.body.findings.item(row).text() for row in range(editor.body.findings.count())]


def offered(setup):
    return [setup.edition.itemText(row) for row in range(setup.edition.count())]


def drop(widget, url):
    carried = QMimeData()
    carried.setUrls([url])
    how = (Qt.DropAction.CopyAction, carried, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, entering := QDragEnterEvent(QPoint(9, 9), *how))
    if entering.isAccepted():
        QApplication.sendEvent(widget, QDropEvent(QPointF(9, 9), *how))
    QApplication.processEvents()
    return entering.isAccepted()


def test_a_map_is_built_by_clicks_and_played_to_the_end(window, driver):
    editor = begin(window, "Start from nothing")
    assert "Cities: 0 so far, of at least 9" in findings(editor)
    for number, name in enumerate(["<b>Ash & %1", "../Birch", "Blank", "Elm", "Elm", "Fir", "Oak", "Yew", "Isle"]):
        click(editor, (200 + 240 * (number % 3), 130 + 170 * (number // 3)))
        enter(name)
    press(editor, "Links")
    click(editor, 0, 1, 2, 5, 4, 3, 0, 3, 6, 6)
    drag(editor, editor.body.map.canvas.locate(6), editor.body.map.canvas.locate(7))
    press(editor, "Fill in what is missing")
    assert "Isle: link it to the rest, or give its island a port" in findings(editor)
    assert not buttons(editor)["Play this map"].isEnabled()
    press(editor, "Ports")
    click(editor, 0, 5, 8)
    assert findings(editor) == []
    window.settings.players = [Player(name="Ada", control="human"), Player(name="Bo", control="human")]
    press(editor, "Play this map")
    press(dialog(), "Start the game")

    edition = window.game.edition
    assert [city.id for city in edition.cities][:5] == ["b-ash-1", "birch", "blank-2", "elm", "elm-2"]
    assert (len(edition.links), window.game_screen.playback.names.city(0)) == (8, "<b>Ash & %1")
    assert window.files.maps.playable() == [edition]
    hands = driver(window.game_screen)
    while hands.wait_turn():
        hands.click_action(make_bot("greedy").decide(window.game.view(window.game.to_move)))
    assert isinstance(window.game_screen.widgets.overlay.content, FinalScores) and all(
        score.total for score in window.game.scores()
    )


def test_cities_are_moved_renamed_and_deleted_and_all_of_it_undone(window):
    editor = begin(window, "Edit a copy")
    canvas, original = editor.body.map.canvas, editor.draft.data
    drag(editor, canvas.locate(0), canvas.locate(1))
    assert editor.draft.data == original and "no room" in editor.body.refusal.text()
    drag(editor, canvas.locate(0), canvas.locate(0) - QPoint(0, 150))
    assert editor.draft.data["cities"][0]["position"][1] == pytest.approx(536 - 150 / canvas.zoom, abs=2)
    QTest.mouseDClick(canvas.viewport(), LEFT, pos=canvas.locate(0))
    enter("Porto")
    assert editor.draft.data["missions"][0]["cities"][0] == "porto" and findings(editor) == []
    press(editor, "Erase")
    click(editor, (240, 490))
    assert len(editor.draft.data["links"]) == len(original["links"]) - 1
    click(editor, 4)
    assert "paris" not in json.dumps(editor.draft.data)
    changed = editor.draft.data
    for key, expected in ((Qt.Key.Key_Z, original), (Qt.Key.Key_Y, changed)):
        for _ in range(4):
            QTest.keyClick(canvas, key, CTRL)
        assert editor.draft.data == expected


def test_tables_take_good_values_and_explain_bad_ones(window):
    editor = begin(window, "Edit a copy")
    tiles = turn_to(editor, "tiles").table
    for text in ("7", "12"):
        open_cell(tiles, 1, 1)
        enter(text)
        assert editor.draft.data["tiles"][1]["level1"]["cubes"] == 7
    assert "from 1 to 9, not 12" in editor.body.refusal.text()
    open_cell(tiles, 1, 2)
    choices = tiles.view.indexWidget(tiles.view.currentIndex()).view()
    assert choices.isVisible()
    QTest.keyClicks(choices, supply := editor.draft.data["tiles"][1]["level1"]["supply"])
    QTest.keyClick(choices, Qt.Key.Key_Return)
    focused(window)
    assert findings(editor) == [f"Tile 2: {supply} is what this face supplies, so it cannot be a demand"]

    open_cell(turn_to(editor, "points").table, 2, 1)
    QTest.keyClicks(QApplication.focusWidget(), "3")
    window.commands["save"].trigger()
    assert [edition.steps.sea for edition in window.files.maps.drafts().values()] == [3]
    listed = editor.body.findings
    QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualItemRect(listed.item(0)).center())
    assert tiles.isVisible() and tiles.row == 1


def test_unsaved_work_is_guarded_and_an_unfinished_map_comes_back_whole(window, home):
    editor = begin(window, "Start from nothing")
    click(editor, (300, 300))
    QTest.keyClicks(QApplication.focusWidget(), "Half typed")
    assert not window.close()
    press(dialog(), "Cancel")
    language.switch("cs")
    QApplication.processEvents()
    assert "Hrát na této mapě" in buttons(editor)
    language.switch("en")
    (home / "maps").write_text("in the way")
    window.commands["home"].trigger()
    press(dialog(), "Save")
    assert "can't be saved" in words(dialog()) and window.page.screen is editor
    dialog().accept()
    (home / "maps").unlink()
    data = editor.draft.data
    window.commands["home"].trigger()
    press(dialog(), "Save")
    assert isinstance(window.page, StartPage) and window.files.maps.playable() == []

    editor = begin(window, "Edit")
    assert editor.draft.data == data and data["cities"][0]["name"] == "Half typed"
    click(editor, (600, 300))
    window.commands["quit"].trigger()
    press(dialog(), "Don't save")
    assert not window.isVisible() and [len(one.cities) for one in window.files.maps.drafts().values()] == [1]


def test_a_large_photo_fits_and_its_game_opens_without_the_map(window, home, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (1500, 2700, 3), np.uint8)
    noise[..., 0], noise[..., 2] = 255, 0
    QImage(noise.data, 2700, 1500, QImage.Format.Format_RGB888).save(str(tmp_path / "board.jpg"), quality=95)
    assert (tmp_path / "board.jpg").stat().st_size > EDITION_BYTES
    (tmp_path / "drawing.png").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    editor = begin(window, "Edit a copy")
    for name in ("drawing.png", "board.jpg"):
        assert drop(editor.body.map.canvas.viewport(), QUrl.fromLocalFile(tmp_path / name))
        if name == "drawing.png":
            assert "Choose a PNG or JPEG" in words(dialog())
            dialog().accept()
    centre = editor.draft.data["backdrop"]["centre"]
    press(editor, "Move picture")
    drag(editor, QPoint(300, 300), QPoint(340, 300))
    assert editor.draft.data["backdrop"]["centre"] > centre
    press(editor, "Export…")
    pick_file(tmp_path / "sent.json")
    assert examine_edition(tmp_path / "sent.json") == ([], [])
    press(editor, "Play this map")
    press(dialog(), "Start the game")
    save_record(tmp_path / "sent.tegame", window.game.record())
    window.show_start()
    for path in (home / "maps").iterdir():
        path.unlink()
    window.open_file(tmp_path / "sent.tegame")
    assert load_record(tmp_path / "sent.tegame").edition == load_edition(tmp_path / "sent.json") == window.game.edition
    board = window.game_screen.widgets.board
    atlantic = board.viewport().grab().toImage().pixelColor(board.mapFromScene(QPointF(90, 280)))
    assert atlantic.red() - atlantic.blue() > 100


def test_a_damaged_or_huge_picture_is_not_decoded(qapp):
    def carried(side):
        image, buffer = QImage(side, side, QImage.Format.Format_Mono), QBuffer()
        image.fill(QColor("white"))
        image.save(buffer, "png")
        return b64encode(buffer.data().data()).decode()

    texts = [carried(64), carried(4100), b64encode(b64decode(carried(64))[:20]).decode()]
    assert [Photo(text, (0, 0), 900).image.width() for text in texts] == [64, 0, 0]


def test_dropped_maps_are_kept_once_and_never_replace_each_other(window, home, tmp_path):
    editions = [generate_edition(seed, 9).model_copy(update={"id": "same", "name": "../x"}) for seed in (1, 2, 1)]
    for edition in editions:
        (tmp_path / "map.json").write_bytes(write_edition(edition))
        assert drop(window, QUrl.fromLocalFile(tmp_path / "map.json"))
        assert dialog().game().edition == edition
        dialog().reject()
    assert [path.parent.name for path in home.rglob("same-*.json")] == ["maps", "maps"]
    assert offered(window.ask_new_game())[-2:] == ["../x", "../x (2)"]
    dialog().reject()
    (tmp_path / "map.json").write_text('{"id": "same",}')
    window.open_file(tmp_path / "map.json")
    assert "This map can't be used" in words(dialog())
    dialog().accept()
    assert not drop(window, QUrl("data:,text"))
    editor = begin(window, "Edit")
    assert all("position" in city for city in editor.draft.data["cities"])


def test_a_game_too_large_to_save_says_so(window):
    edition = load_edition("europe").model_copy(update={"notes": "x" * RECORD_BYTES})
    window.files.begin(Game.new(edition, [Player(name="", control="human")] * 2, 1))
    assert "limit of 5 MB" in words(dialog()) and window.files.unsaved
    dialog().accept()


def test_two_editors_of_one_map_keep_both_versions(home):
    stored, editions = MapFolder(home), [generate_edition(seed, 9) for seed in range(3)]
    stored.keep(editions[0])
    [path] = stored.drafts()
    first, second = stored.file(path), stored.file(path)
    first.write(editions[1])
    second.write(editions[2])
    assert sorted(stored.playable(), key=lambda edition: edition.id) == editions[1:]
