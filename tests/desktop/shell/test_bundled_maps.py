"""Both bundled maps are offered everywhere, and the rulebook tells the truth about them."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from desktop.cli import main
from desktop.modes.learn import figures
from desktop.ui.atlas import atlas_for
from engine import Player, load_edition, load_record
from tests.support.windows import dialog, press, words


def choose(box, text):
    """As the keyboard does, so that the box reports it."""
    box.setFocus()
    QTest.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == text


def test_dyorle_is_played_from_new_game(window):
    window.settings.players = [Player(name="Ada", control="human"), Player(name="Bo", control="human")]
    press(window, "New game")
    choose(dialog().edition, "Dyorle")
    press(dialog(), "Start the game")
    assert window.game.edition == load_edition("dyorle-2")
    assert atlas_for(window.game.edition).bundled == "dyorle"
    window.show_start()
    press(window, "New game")
    assert dialog().edition.currentText() == "Dyorle"
    dialog().reject()


def test_a_copy_of_dyorle_keeps_its_coasts_until_others_are_chosen(window):
    press(window, "Maps")
    maps = dialog().maps
    maps.setCurrentItem(maps.findItems("Dyorle", Qt.MatchFlag.MatchStartsWith)[0])
    press(dialog(), "Edit a copy")
    draft, coasts = window.page.screen.draft, window.page.screen.body.map.coasts
    assert draft.edition().cities == load_edition("dyorle").cities
    assert (coasts.currentText(), draft.findings()) == ("Coasts: Dyorle", ([], []))
    for text, atlas in (("Coasts: Europe", "europe"), ("Land round my cities", None)):
        choose(coasts, text)
        assert draft.edition().atlas == atlas
    draft.history.setIndex(0)
    assert coasts.currentText() == "Coasts: Dyorle"


def test_chosen_coasts_are_drawn_even_on_an_empty_map(window, qtbot):
    press(window, "Maps")
    press(dialog(), "Start from nothing")
    page = window.page.screen.body.map

    def is_land(x, y):
        colour = page.canvas.viewport().grab().toImage().pixelColor(page.canvas.mapFromScene(x, y))
        return colour.red() > colour.blue() + 15

    for text, land in (("Coasts: Dyorle", [False, True]), ("Coasts: Europe", [True, True])):
        choose(page.coasts, text)
        qtbot.waitUntil(lambda land=land: [is_land(690, 300), is_land(780, 280)] == land, timeout=60_000)


def test_the_commands_know_dyorle(capsys, tmp_path):
    assert main(["check-map", "dyorle", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["ok"]
    match = ["--players", "random,random", "--games", "2", "--jobs", "1", "--out", str(tmp_path)]
    assert main(["arena", "--edition", "dyorle", *match]) == 0
    assert [load_record(path).edition.id for path in tmp_path.glob("*.tegame")] == ["dyorle"] * 2


def test_the_rulebook_reads_its_numbers_from_the_editions(qapp, monkeypatch):
    europe, dyorle = load_edition("europe-2"), load_edition("dyorle-2")
    points = type(europe.points)
    editions = [
        europe.model_copy(update={"points": points(level3_post=11, city_card_post=12, blank_card=13)}),
        dyorle.model_copy(update={"points": points(level3_post=21, city_card_post=22, blank_card=23)}),
    ]
    monkeypatch.setattr(figures, "current_editions", lambda: editions)
    table, maps = figures.points(), figures.maps()
    cells = [cell.text() for cell in table.findChildren(QLabel)]
    assert cells[:2] == ["Europe", "Dyorle"]
    assert [int(cell) for cell in cells if cell.isdigit()] == [11, 21, 12, 22, 13, 23]
    maps.show()
    assert f"{len(dyorle.cities)} cities, {sum(city.port for city in dyorle.cities)} ports" in words(maps)
    maps.close()


@pytest.mark.parametrize("key", ["europe", "dyorle", "europe-2", "dyorle-2"])
def test_a_card_is_one_step_as_the_rulebook_says(key):
    assert load_edition(key).board.steps == (1, 1, 1)
