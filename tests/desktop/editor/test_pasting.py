"""Tables that go to a spreadsheet and come back from one."""

import csv
import io

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.editor.draft import plain_data
from desktop.editor.edits import EntryError
from desktop.editor.pasting import paste, table_text
from desktop.editor.sources import blank
from desktop.editor.wording import part_names
from desktop.ui import language
from engine import Edition, load_edition
from tests.desktop.editor.test_editor import CTRL, begin, findings, open_cell, turn_to
from tests.support.owner import values
from tests.support.windows import press

pytestmark = pytest.mark.usefixtures("qapp")
TILE = "coal,2,wool,copper,timber,3,coal,wool"


def europe():
    return plain_data(load_edition("europe-2"))


def pasted(part, text, data=None):
    data = data or europe()
    paste(data, part, text)
    return plain_data(Edition.model_validate(data))


def written(rows, separator="\t", **how):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **how).writerows(rows)
    return text.getvalue()


def forms(text):
    head, *rows = table = list(csv.reader(io.StringIO(text), delimiter="\t"))
    for separator in "\t,;":
        yield text.replace("\t", separator)
        yield written([[], *rows[:2], [""] * len(head), [], *rows[2:]], separator).upper()
        yield written([["", *row, ""] for row in rows], separator, quoting=csv.QUOTE_ALL, lineterminator="\r")
    yield "\ufeffMy box\n\n" + written([[*row[::-1], "note"] for row in table]).lower()
    yield f"```\n{text.replace(chr(9), ', ')}```"


@pytest.mark.parametrize("part", ["cities", "tiles", "tracks", "missions", "points"])
@pytest.mark.parametrize(("copied_in", "pasted_in"), [("en", "cs"), ("cs", "en")])
def test_every_form_of_a_table_gives_the_same_map(part, copied_in, pasted_in):
    language.switch(copied_in)
    text = table_text(europe(), part)
    language.switch(pasted_in)
    for form in forms(text):
        spoilt = europe()
        if part == "points":
            spoilt["steps"]["sea"] = spoilt["points"]["blank_card"] = 3
        else:
            spoilt[part] = spoilt[part][::-1]
        assert pasted(part, form, spoilt) == europe(), form


def test_a_whole_edition_is_pasted_into_an_empty_map():
    dyorle, data = load_edition("dyorle-2"), blank()
    for part in part_names():
        data = pasted(part, table_text(plain_data(dyorle), part), data)
    assert values(Edition.model_validate(data)) == values(dyorle) | {"name": "My map", "atlas": None}


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        ("tiles", f"{TILE}\n\n{TILE.replace('copper', 'coper')}", r"Row 3, column D \(Level 1 Demand 2\).*mean copper"),
        ("tiles", TILE.replace("wool", "w"), "Row 1, column C .*none of the goods"),
        ("tiles", TILE.replace("3", "12"), "column F .*from 1 to 9, not 12"),
        ("tiles", TILE.replace("wool", "coal"), "column C .*coal is what this face supplies"),
        ("tiles", TILE[:-5], "column H .*empty"),
        ("tiles", f"{TILE},2", "column I: “2” belongs to no column"),
        ("tiles", "Supply;Cubes\ncoal;2", "Row 1 has the headings, but “Level 1 Demand 1”"),
        ("tiles", f"{TILE}\n" * 1001, "1 to 1000 rows"),
        ("tiles", "x" * 3_000_000, "over 2 MB"),
        ("tiles", 'a,"' + "x" * 200_000, "closing quote"),
        ("tracks", "A;1 2 / 3;1 / 2 3", r"column C \(Lower lane\): in section 1"),
        ("tracks", "A;0 0;1 2 3", "column C .*upper has 2 spaces and the lower 3"),
        ("tracks", "A;1 -2;1 2", "column B .*-2 is no space"),
        ("tracks", f"A;{'1 ' * 201};1", "column B .*201 positions"),
        ("missions", "A\tRome, Bar\t0 1", "column B .*no city “Bar”"),
        ("missions", "A\tRome\t0 1.5", "column C .*not 1.5"),
        ("points", "Steps on a sea card;2\nsteps on a sea card;3", "Row 2, column A .*earlier row"),
        ("points", "Points for a blank city card;1,000", 'column B .*not "1,000"'),
        ("cities", "hello", "holds no table"),
        ("cities", "Ash\nASH", "Row 2, column A .*earlier row"),
        ("cities", "Ash,maybe", "column B .*yes or no"),
        ("cities", "Ash,no,Ash", "column C .*itself"),
        ("cities", "Ash,no,,1", "column D .*both X and Y"),
        ("cities", "Ash,no,,1,1\nElm,no,,2,2", "Row 2, column D .*no room"),
        ("cities", "Ash,no,,1,1\nCelkem,,,500,500", "Row 2, column A .*totals"),
        ("tiles", f"{TILE}\nTotal,2,,,,3", "Row 2, column A .*totals"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_the_cell_and_the_cause(part, text, message):
    with pytest.raises(EntryError, match=message):
        paste(europe(), part, text)


def test_cities_may_have_a_cell_each_and_need_no_positions():
    data = pasted("cities", "Ash;x;Elm, Fir\nElm;;Ash\nFir", blank())
    assert (
        data["links"] == [["ash", "elm"], ["ash", "fir"]] and len({str(one["position"]) for one in data["cities"]}) == 3
    )
    more = pasted("cities", "Ash\nElm\nOak", plain_data(data))
    assert more["cities"][:2] == data["cities"][:2] and more["links"] == [["ash", "elm"]]
    mission = pasted("missions", "Counts,,,Points\nOak,,ash,0 1", more)["missions"][0]
    assert (mission["name"], mission["cities"]) == ("Mission 1", ["oak", "ash"])


def test_no_name_becomes_a_formula():
    data = europe()
    data["tracks"][0]["name"] = "=1+1"
    text = table_text(data, "tracks")
    assert "\n'=1+1\t" in text and pasted("tracks", text, blank())["tracks"][0]["name"] == "=1+1"


def test_a_paste_is_one_step_and_a_refused_one_changes_nothing(window):
    editor, clipboard = begin(window, "Start from nothing"), QApplication.clipboard()
    line, empty = turn_to(editor, "tiles").table.line, editor.draft.data
    press(editor, "Copy")
    example = clipboard.text()
    clipboard.setText(example + "coal\t2")
    press(editor, "Paste")
    assert editor.body.refusal.text().startswith("Row 5, column C") and editor.draft.data == empty
    clipboard.setText(example.replace("\n", "\tCopies\n", 1))
    line.setFocus()
    QTest.keyClick(line, Qt.Key.Key_V, CTRL)
    assert editor.draft.data["tiles"] == europe()["tiles"][:3] and "left out: Copies" in editor.body.advice.text()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Z, CTRL)
    assert editor.draft.data == empty and not editor.draft.history.canUndo()


@pytest.mark.parametrize("column", [0, 1])
def test_a_table_is_pasted_from_an_open_cell_too(window, column):
    editor = begin(window, "Edit a copy")
    open_cell(turn_to(editor, "missions").table, 0, column)
    QApplication.clipboard().setText("A\twool\t0 1\nB\tRome\t2")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_V, CTRL)
    assert [mission["name"] for mission in editor.draft.data["missions"]] == ["A", "B"]


def test_a_mission_keeps_a_city_that_a_paste_took_away_and_that_is_listed(window):
    editor = begin(window, "Edit a copy")
    press(editor, "Copy")
    QApplication.clipboard().setText(QApplication.clipboard().text().replace("Lisbon", "Porto"))
    press(editor, "Paste")
    assert findings(editor)[0] == 'South-West: there is no city "lisbon"'
