import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.cli.picture import picture
from desktop.cli.self_test import self_test
from desktop.dialogs.seats import ControlBox
from desktop.modes.start.recent import RecentGame
from desktop.shell.window import Window
from engine import Game, Player, load_edition, load_record, write_record
from tests.support.windows import buttons, dialog, pick_file, press, words

EXAMPLES = Path(__file__).parents[2] / "fixtures" / "examples"
CTRL = Qt.KeyboardModifier.ControlModifier


def people(*names, deal=1):
    return Game.new(load_edition("europe"), [Player(name=name, control="human") for name in names], deal)


def play_once(window):
    controller = window.game_screen.controller
    controller.reveal()
    assert controller.play(controller.options()[0])


def test_a_new_game_is_what_the_dialog_says_and_is_offered_again(window):
    press(window, "New game")
    setup = dialog()
    press(setup, "3 players")
    QTest.keyClicks(setup.seats[0].name, "<b>Ada & %1")
    setup.seats[0].colour.setCurrentText("Green")
    setup.seats[1].control.setCurrentIndex(0)
    setup.seats[2].control.setCurrentIndex(setup.seats[2].control.findData("tycoon"))
    QTest.keyClicks(setup.deal, "4x2")
    press(setup, "Start the game")
    assert [(one.name, one.colour, one.control) for one in window.game.players] == [
        ("<b>Ada & %1", "green", "human"),
        ("Red", "red", "human"),
        ("Blue", "blue", "tycoon"),
    ]
    assert window.game.record().deal == Game.new(load_edition("europe-2"), window.game.players, 42).record().deal
    assert "Deal 42" in window.windowTitle()
    window.ask_new_game()
    assert [one.name for one in dialog().players()] == ["<b>Ada & %1", "", ""]
    dialog().reject()


def test_the_start_screen_and_the_dialog_work_by_keyboard(window, qtbot):
    assert QApplication.focusWidget().accessibleName() == "Learn to play"
    for _ in ("Join", "New game"):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Backtab)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QTest.keyClick(dialog().focusWidget(), Qt.Key.Key_Return)
    assert [one.control for one in window.game.players] == ["human", "apprentice"]


def test_a_map_from_a_file_is_played_and_a_bad_one_explained(window, tmp_path):
    edition = json.loads((EXAMPLES / "test-land-1.tegame").read_bytes())["edition"]
    (tmp_path / "good.json").write_text(json.dumps(edition))
    (tmp_path / "bad.json").write_text(json.dumps(edition | {"links": [["town0", "twon1"]]}))
    window.ask_new_game()
    setup = dialog()
    setup.add_edition_file(tmp_path / "bad.json")
    assert "did you mean “town1”" in words(dialog())
    dialog().accept()
    press(setup, "Open a map from a file")
    pick_file(tmp_path / "good.json")
    press(setup, "Start the game")
    assert window.game.edition.id == edition["id"]


def test_every_action_is_saved_and_a_new_game_keeps_the_old(window):
    window.files.begin(people("Ada", "Bob"))
    play_once(window)
    assert [len(saved.game.moves) for saved in window.files.games.recent(9)] == [1]
    window.files.begin(people("Cyd", "Dee"))
    window.commands["home"].trigger()
    rows = {row.accessibleName()[:3]: row for row in window.findChildren(RecentGame) if row.isVisible()}
    assert rows.keys() == {"Ada", "Cyd"}
    QTest.mouseClick(rows["Ada"], Qt.MouseButton.LeftButton)
    play_once(window)
    window.commands["home"].trigger()
    assert sorted(len(saved.game.moves) for saved in window.files.games.recent(9)) == [0, 2]


def test_games_beyond_the_start_screen_are_listed_under_more(window):
    for number in range(10):
        window.files.games.autosave().write(people(f"Ada {number}", "Bob").record())
    window.show_start()
    shown = {row.accessibleName() for row in window.findChildren(RecentGame) if row.isVisible()}
    press(window, "More…")
    rows = dialog().findChildren(RecentGame)
    assert len(shown) < len(rows) == 10
    name = rows[-1].accessibleName()
    rows[-1].click()
    assert name.startswith(window.game.players[0].name) and dialog() is None


def test_continue_skips_finished_games_and_the_deal_can_be_played_again(window):
    finished = load_record(EXAMPLES / "europe-2-players.tegame")
    window.files.games.autosave().write(finished)
    window.show_start()
    assert "Continue" not in buttons(window)
    window.files.begin(people("Ada", "Bob", deal=9))
    play_once(window)
    window.files.games.autosave().write(finished)
    window.show_start()
    press(window, "Continue")
    assert len(window.game.moves) == 1
    window.commands["again"].trigger()
    press(dialog(), "Start again")
    assert (window.game.record().deal.number, len(window.game.moves)) == (9, 0)


def test_save_and_open_by_shortcut(window, tmp_path, qtbot):
    window.files.begin(people("../Ada", "Bob"))
    QTest.keyClick(window, Qt.Key.Key_S, CTRL)
    assert Path(dialog().selectedFiles()[0]).name == "Ada - Bob.tegame"
    pick_file(tmp_path / "večer")
    play_once(window)
    assert load_record(tmp_path / "večer.tegame").actions == []
    window.commands["save"].trigger()
    window.show_start()
    press(window, "Open")
    pick_file(tmp_path / "večer.tegame")
    assert len(window.game.moves) == 1


@pytest.mark.parametrize(("data", "cause"), [(b"", "file is empty"), (b"{\n<b>", "Line 2"), (None, "no such file")])
def test_a_bad_file_is_explained_and_the_game_goes_on(window, tmp_path, data, cause):
    game = people("Ada", "Bob")
    window.files.begin(game)
    if data is not None:
        (tmp_path / "bad.tegame").write_bytes(data)
    window.open_file(tmp_path / "bad.tegame")
    assert cause in words(dialog())
    press(dialog(), "Close")
    assert window.game is game


def test_a_record_opens_up_to_its_bad_action(window):
    path = EXAMPLES / "illegal" / "origin-empty.tegame"
    window.open_file(path)
    assert "no goods left" in words(dialog())
    press(dialog(), "Open up to there")
    good = load_record(path).actions[:-1]
    assert window.game.record().actions[: len(good)] == good
    assert window.files.file is None


def test_the_player_chooses_who_takes_over_an_unknown_bot(window, tmp_path):
    record = people("Ada", "Bob").record()
    players = [record.players[0], Player(name="Bob", control="their_module:Bot")]
    (tmp_path / "game.tegame").write_bytes(write_record(record.model_copy(update={"players": players})))
    window.open_file(tmp_path / "game.tegame")
    assert window.game is None
    (box,) = dialog().findChildren(ControlBox)
    box.setCurrentIndex(box.findData("magnate"))
    press(dialog(), "Open the game")
    assert [one.control for one in window.game.players] == ["human", "magnate"]


def test_a_failing_autosave_is_told_once_and_leaving_asks(window):
    window.files.begin(people("Ada", "Bob"))
    shutil.rmtree(window.files.games.folder)
    window.files.games.folder.touch()
    play_once(window)
    assert "can't be saved" in words(dialog())
    press(dialog(), "Close")
    play_once(window)
    assert dialog() is None
    assert not window.close()
    press(dialog(), "Cancel")
    assert len(window.game.moves) == 2
    window.files.games.folder.unlink()
    window.commands["home"].trigger()
    assert [len(saved.game.moves) for saved in window.files.games.recent(9)] == [2]


def test_damaged_files_are_reported_once(window):
    window.files.games.folder.mkdir()
    (window.files.games.folder / "broken.tegame").write_text("{")
    window.show_start()
    assert "1 file of the game could not be read" in words(dialog())
    press(dialog(), "Close")
    window.show_start()
    assert dialog() is None


def test_settings_act_at_once_and_are_remembered(window, home, qtbot):
    press(window, "Settings")
    settings = dialog()
    settings.language.setCurrentText("Čeština")
    settings.speed.setCurrentIndex(settings.speed.findData("fast"))
    qtbot.waitUntil(lambda: "Nová hra" in buttons(window))
    press(settings, "Zavřít")
    assert window.windowTitle() == "Dopravní impérium"
    window.files.begin(people("Ada", "Bob"))
    assert window.game_screen.playback.speed.value == "fast"
    layout = window.game_screen.widgets.layout_state()
    window.resize(1100, 650)
    window.close()

    again = Window(home)
    qtbot.addWidget(again)
    again.show()
    assert "Pokračovat" in buttons(again)
    assert again.height() == 650
    assert again.settings.layout == layout


@pytest.mark.parametrize("code", ["en", "cs"])
def test_every_rulebook_chapter_fits_and_the_marks_are_there(window, qtbot, code):
    window.settings.language = code
    window.apply_settings()
    QTest.keyClick(window, Qt.Key.Key_F1)
    book = window.learning.rulebook
    text = ""
    for row in range(book.contents.count()):
        book.contents.setCurrentRow(row)
        QApplication.processEvents()
        assert book.page.horizontalScrollBar().maximum() == 0
        text += words(book.page)
    assert book.contents.sizeHintForColumn(0) <= book.contents.viewport().width()
    assert text.count("†") >= 20 and text.count("‡") >= 6
    assert {"en": "flawless upgrade", "cs": "Bezchybné povýšení"}[code] in text


def test_about_says_whose_game_it_is(window):
    press(window, "About")
    assert "unofficial adaptation with its own maps and values" in words(dialog())
    assert "Alexander Bogdanovsky and Pini Shekhter" in words(dialog())
    press(dialog(), "Close")


@pytest.mark.parametrize("size", [(1280, 720), (400, 300), (2080, 1170)])
def test_a_picture_has_its_size_and_its_language(window, tmp_path, size):
    record = load_record(EXAMPLES / "europe-4-players.tegame")
    record = record.model_copy(update={"actions": record.actions[:50]})
    for code in ("cs", "en"):
        picture(record, tmp_path / f"{code}.png", size, code)
    czech, english = (QImage(str(tmp_path / f"{code}.png")) for code in ("cs", "en"))
    assert english.size().toTuple() == size
    assert czech != english


def test_the_self_test_passes_and_leaves_the_players_data_alone(qapp, home):
    self_test()
    assert list(home.iterdir()) == []
