"""Entering a box: chains of links, and tiles, lanes and missions that are typed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.editor import edits
from desktop.editor.edits import EntryError
from desktop.editor.vocabulary import Vocabulary
from desktop.ui import language
from engine import load_edition
from engine.missions import Counts
from engine.pieces import Good
from tests.desktop.editor.test_editor import CTRL, begin, click, enter, findings, open_cell, turn_to
from tests.support.owner import Owner, furthest_city, values
from tests.support.windows import press


def type_row(editor, part, *texts):
    turn_to(editor, part).table.line.setFocus()
    for text in texts:
        enter(text)
    return editor.draft.data[part][-1]


def test_europe_is_entered_in_czech_with_under_200_inputs(window):
    window.settings.language = "cs"
    window.apply_settings()
    QApplication.processEvents()
    europe, owner = load_edition("europe-2"), Owner(window)
    entered = owner.enter(europe)
    assert values(entered) == values(europe) and furthest_city(entered, europe) <= 2
    assert owner.inputs < 200


def test_a_chain_ends_at_a_free_place_at_its_last_city_or_with_an_undo(window):
    def added():
        return [" ".join(link) for link in editor.draft.data["links"][35:]]

    editor = begin(window, "Edit a copy")
    press(editor, "Links")
    click(editor, 1, 0, 3, 2, (40, 200), 0, 2, 2, 1, 4)
    assert added() == ["lisbon bordeaux", "bordeaux barcelona", "lisbon barcelona", "madrid paris"]
    QTest.keyClick(editor.body.map.canvas, Qt.Key.Key_Z, CTRL)
    click(editor, 0)
    assert len(added()) == 3


def test_a_tile_is_typed_duplicated_and_undone_from_its_line(window):
    editor = begin(window, "Start from nothing")
    first = type_row(editor, "tiles", "Wool 4 coal, cop / t5 coa w")
    assert first["level1"] == {"supply": "wool", "cubes": 4, "demands": ["coal", "copper"]}
    second = type_row(editor, "tiles", "t w coa uhli t w")
    assert second["level2"] == {"supply": "coal", "cubes": 5, "demands": ["timber", "wool"]}
    press(editor, "Duplicate")
    assert editor.draft.data["tiles"] == [first, second, second]
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Z, CTRL)
    assert editor.draft.data["tiles"] == [first, second]
    line = editor.body.pages["tiles"].table.line
    for text, cause in (
        ("co t w t w coal", "“co” could be more than one of these: coal, copper"),
        ("coal t w t w", "This line has 5"),
        ("coal t coal t w coal", "Coal is what this face supplies"),
        ("coal 12 t w t w coal", "from 1 to 9, not 12"),
        ("coal t w t w coal 3", "straight after the supply"),
    ):
        line.clear()
        enter(text)
        assert cause in editor.body.refusal.text() and line.text() == text and len(editor.draft.data["tiles"]) == 2


def test_a_tracks_second_lane_must_fit_its_first_and_stays_to_be_corrected(window):
    editor = begin(window, "Start from nothing")
    slips = {"1 2 3": "upper has 4 spaces and the lower 3", "1 boat": "road, rail, sea", "1 / 2 3 4": "In section 1"}
    for text, cause in slips.items():
        type_row(editor, "tracks", "", "Road, 3 | ci -", text)
        assert cause in editor.body.refusal.text() and QApplication.focusWidget().text() == text
        QApplication.focusWidget().selectAll()
        enter("ship 0 m 9")
        assert editor.draft.data["tracks"][-1]["sections"] == [
            {"upper": ["road", 3], "lower": ["sea", 0]},
            {"upper": ["city", 0], "lower": ["mission", 9]},
        ]
        assert QApplication.focusWidget() is editor.body.pages["tracks"].table.line
    open_cell(editor.body.pages["tracks"].table, 1, 1)
    enter("1 2 / 3 4 5")
    assert any(text.startswith("Track 2: in section 2, the lanes") for text in findings(editor))


def test_every_kind_of_mission_is_typed_and_a_copy_is_varied(window):
    editor = begin(window, "Edit a copy")
    kinds = {"wool": Counts.DELIVERIES, "netw": Counts.NETWORK, "Upgrades": Counts.UPGRADES}
    kinds |= {"city cards": Counts.CITY_CARDS, "all ports": Counts.CITIES, "cop ROM, praha": Counts.CITIES}
    for text in kinds:
        type_row(editor, "missions", "New", text, "")
    board = editor.draft.edition().board
    added = board.missions[20:]
    assert [one.counts for one in added] == list(kinds.values()) and {*kinds.values()} == {*Counts}
    assert (added[0].good, added[4].cities) == (Good.WOOL, board.routes.ports)
    assert {one.points for one in added} == {board.missions[0].points} and findings(editor) == []
    press(editor, "Duplicate")
    for text in ("Other", "", "1 2"):
        enter(text)
    last = {"id": "other", "name": "Other", "counts": "cities", "cities": ["copenhagen", "rome", "prague"]}
    assert editor.draft.data["missions"][-1] == last | {"points": [1, 2]}
    type_row(editor, "missions", "Unclear", "cop")
    assert "Deliveries: copper, Copenhagen" in editor.body.refusal.text()


def test_a_typed_space_may_lack_its_accents_or_be_a_vehicle(window):
    language.switch("cs")
    spaces = Vocabulary({}, typed=True).spaces
    typed = ["zeleznice", "auto", "Loď", "MORE", "u", "city", "námořní", "s"]
    assert list(map(spaces.meant, typed)) == ["rail", "road", "sea", "sea", "mission", "city", "sea", "road"]
    with pytest.raises(EntryError, match="letadlo"):
        spaces.meant("letadlo")


def test_a_list_of_cities_reads_back_whatever_their_names(qapp):
    data = {"cities": []}
    for name in ("York", "New York", "Elm", "Elm", "Washington, D.C.", "Minster", "York Minster", "?!"):
        edits.add_city(data, name, [0, 0])
    ids, cities = [city["id"] for city in data["cities"]], Vocabulary(data, typed=True).cities
    assert cities.all_meant(", ".join(map(cities.spelt, ids))) == ids
    assert cities.all_meant("new y wash york") == ["new-york", "washington-d-c", "york"]
