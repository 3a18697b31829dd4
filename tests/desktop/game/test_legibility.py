"""Names that run from right to left, ties, large numbers, crowded maps and a map's own values."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel

from desktop.game.board.routes import is_web
from desktop.game.common.drawing import Drawing, text_width
from desktop.game.common.pieces import mission_card
from desktop.modes.learn.figure_kinds import Cutout
from desktop.ui.atlas import atlas_for
from desktop.ui.direction import END_ISOLATE, ISOLATE
from desktop.wording.names import Names, plain
from engine import Game, load_edition, load_record
from engine.generate import generate_edition
from tests.support.examples import ROOT, example, replayed

pytestmark = pytest.mark.usefixtures("no_ai")
CASES = ROOT / "tests" / "fixtures" / "cases"


def written(drawing):
    return [arguments for stroke, arguments in drawing.strokes if stroke.__name__ == "_text"]


def test_a_hebrew_name_does_not_turn_its_sentence_round(window):
    record = load_record(CASES / "right-to-left.tegame")
    names = Names(record.edition, record.players)
    for name in names.players[:2]:
        layout = QTextLayout(f"{name}: 12 wins")
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        places = [line.cursorToX(at)[0] for at in (2, len(name) + 3, len(name) + 7)]
        assert places == sorted(places)
    assert names.letters == ["ד", "س", "E"] and names.players[2] == record.players[2].name


def test_a_wrapped_name_is_isolated_on_each_line(qapp):
    drawing, name = Drawing(), plain("אבגד הוזח טיכל מנסע")
    drawing.text(QRectF(0, 0, 110, 80), f"{name} wins", 16, wrap=True)
    ((_, lines, *_),) = written(drawing)
    assert len(lines) > 1 and all(line.count(ISOLATE) == line.count(END_ISOLATE) for line in lines)
    assert lines[1].startswith(ISOLATE)


def test_the_final_scores_give_every_place_and_explain_a_tie(window):
    window.files.begin(Game(load_record(CASES / "tie-for-second.tegame")))
    overlay, view = window.game_screen.widgets.overlay, window.game.view(None)
    rows = [(part.spot.key, part.lines) for part in overlay.drawing.parts if part.spot.part == "result"]
    assert [lines[1] for _, lines in rows] == [f"Place {at + 1} of {view.seats}" for at in range(view.seats)]
    assert [lines[2].split()[0] for _, lines in rows[1:3]] == [str(sum(view.hands[seat])) for seat, _ in rows[1:3]]
    assert "card" not in rows[0][1][2] and "most transport cards" in overlay.accessibleDescription()


def rich(actions=None):
    record = example("europe-2-players", actions)
    record["edition"]["points"] = dict.fromkeys(record["edition"]["points"], 999)
    record["edition"]["steps"]["sea"] = record["edition"]["steps"]["sea"] if actions != 0 else 3
    for mission in record["edition"]["missions"]:
        mission["points"] = [888] * 12
    return replayed(record)


@pytest.mark.parametrize("actions", [60, None])
def test_no_large_number_is_cut(window, actions):
    window.files.begin(rich(actions))
    assert window.game.view(None).score(0).total >= 1000
    cut = [text for panel in window.game_screen.widgets.panels for text in panel.drawing.cut]
    assert [text for text in cut if re.fullmatch(r"[+\d]+", text)] == []


def test_three_digit_mission_points_keep_apart(qapp):
    game, drawing = rich(), Drawing()
    mission_card(drawing, QRectF(0, 0, 420, 52), game.view(0), Names(game.edition, game.players), 0, 0, "1")
    (first, _, style, *_), (second, *_), *_ = (one for one in written(drawing) if one[1] == ("888",))
    assert style[0] >= 13 and second.left() - first.left() - text_width("888", *style) >= 4


def test_only_a_web_of_links_is_drawn_plainly(qapp):
    for edition in (load_edition("europe"), generate_edition(1, 300)):
        places = atlas_for(edition).positions
        assert not is_web([QLineF(places[one], places[other]) for one, other in edition.board.links])
    assert is_web([QLineF(*ends) for ends in combinations(places, 2)])


def test_the_rulebook_gives_the_values_of_the_map_in_play(window):
    def chapter(heading):
        book = window.learning.show_rules()
        book.contents.setCurrentRow([book.contents.item(row).text() for row in range(15)].index(heading))
        return [label.text() for label in book.page.widget().findChildren(QLabel)]

    game = rich(0)
    game = Game.new(game.edition.model_copy(update={"name": "<b>Mine"}), game.players, 1)
    window.files.begin(game)
    assert {"<b>Mine", "999"} <= set(chapter("Scoring")) and "Europe" not in chapter("Scoring")
    assert window.learning.rulebook.page.widget().findChild(Cutout).game.edition == game.edition
    assert "3" in chapter("Tracks and lanes")
    window.show_start()
    assert "Europe" in chapter("Scoring") and "999" not in chapter("Scoring")
