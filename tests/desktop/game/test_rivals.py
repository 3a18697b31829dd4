"""Rivals in the window. `tests/ai/bots/test_styles.py` has their play."""

import pytest

from ai.bots.styles.style import PlayStyle, style_of
from ai.levels import make_styled
from desktop.game.common.showing import Spot
from desktop.thinking.jobs import Decide
from desktop.ui import art
from desktop.wording.rivals import portrait_of, rival_words
from engine import Player, load_edition, read_record, write_record
from tests.support.play import states
from tests.support.windows import dialog, press


def test_a_rival_is_chosen_seated_and_asked_in_its_style(window, no_ai, monkeypatch):
    asked = []
    monkeypatch.setattr("desktop.thinking.thinker.Thinker.ask", lambda _, job, listener: asked.append(job))
    setup = window.ask_new_game()
    press(setup, "3 players")
    setup.seats[0].control.setCurrentIndex(setup.seats[0].control.findData("merchant"))
    for seat in (1, 0):
        setup.seats[seat].rival.choose(PlayStyle.SEA)
    press(setup, "Start the game")
    first, second, _ = read_record(write_record(window.game.record())).players
    assert (first.name, first.control, first.style, first.rating) == ("Ingrid Skarvo", "merchant", "sea", None)
    assert second.style is None and [(job.level, job.style) for job in asked] == [("merchant", PlayStyle.SEA)]
    parts = window.game_screen.widgets.sidebar.players.drawing.parts
    assert "goes by sea" in next(part.lines[0] for part in parts if part.spot == Spot("player", 0))
    assert window.ask_new_game().seats[0].rival.chosen is PlayStyle.SEA
    dialog().reject()


def test_the_process_plays_the_style():
    styled = make_styled("instinct", PlayStyle.BLOCKING)
    views = [state.view(state.mover) for state in states(load_edition("europe-2").board, 2, 1, styled)]
    turns = [view for view in views if not view.mid_turn]
    answers = [[Decide("instinct", view, style).run(print) for view in turns] for style in (PlayStyle.BLOCKING, None)]
    assert [styled.decide(view) for view in turns] == answers[0] != answers[1]


@pytest.mark.parametrize(("control", "style"), [("human", "sea"), ("clerk", "air"), ("clerk", ["sea"]), ("clerk", 3)])
def test_an_odd_style_is_ignored(control, style):
    assert style_of(Player(name="A", control=control, style=style)) is None


def test_each_rival_has_a_name_and_a_portrait(qapp):
    assert len({rival_words(style).name for style in PlayStyle}) == len(PlayStyle) == 6
    assert len({(art.FOLDER / f"{portrait_of(style)}.svg").read_bytes() for style in PlayStyle}) == len(PlayStyle)
