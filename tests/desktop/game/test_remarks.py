"""The rivals' remarks: when they come, how seldom, and that they can be turned off."""

from itertools import pairwise, product

import pytest

from ai.bots.styles.style import PlayStyle
from desktop.game.common.showing import Spot
from desktop.game.remarks import QUIET_TURNS, Remarks
from desktop.ui import language
from desktop.wording.remarks import remark
from engine.events import Delivery
from engine.lookahead.moments import Moment, moments

FIVE = ["human", "apprentice", "magnate", "tycoon", "merchant"]


def said_in(screen, remarks, actions):
    """Plays the actions, and returns each remark with the number of turns played by then."""
    game, said = screen.controller.game, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(screen.playback, "redraw", lambda: None)
        for action in actions:
            screen.controller.mode.apply(action)
            screen.playback.idle.emit()
            if remarks.bubble.isVisible():
                said.append((len(game.turn_spans()), remarks.bubble.accessibleName()))
                assert screen.widgets.sidebar.geometry().contains(remarks.bubble.geometry())
                scores = (screen.locate(Spot("score", seat)) for seat in range(len(game.players)))
                assert not any(map(remarks.bubble.geometry().intersects, scores))
                remarks.bubble.hide()
    return said


@pytest.mark.parametrize("size", [(1280, 720), (900, 480)])
def test_only_computers_remark_seldom_never_the_same_twice_and_over_no_score(table, example, heard, size):
    game, actions = example("europe-5-players", controls=FIVE)
    screen = table(game, size, still=True).screen
    said = said_in(screen, Remarks(screen), actions)
    turns, lines = zip(*said, strict=True)
    assert len(set(lines)) == len(lines) >= 3
    assert all(later - earlier >= QUIET_TURNS for earlier, later in pairwise(turns))
    assert not any(line.startswith(screen.presenter.names.players[0]) for line in lines)
    assert lines[0] in heard()


def test_the_setting_turns_remarks_off(window, example, no_ai):
    remarks, counts = window.game_screen.findChild(Remarks), []
    for wanted in (True, False):
        window.settings.remarks, window.settings.speed = wanted, "off"
        window.apply_settings()
        game, actions = example("europe-2-players", controls=FIVE[:2])
        window.files.begin(game)
        counts.append(len(said_in(window.game_screen, remarks, actions[len(game.moves) : 70])))
    assert counts[0] > 0 == counts[1]


def test_a_seat_is_forestalled_only_if_it_could_have_filled_that_demand(example):
    game, actions = example("europe-5-players")
    found = 0
    for action in actions:
        before = game.view(None)
        for event in game.play(action).events:
            for seat, moment, other in moments(before, event):
                if moment is Moment.FORESTALLED:
                    assert isinstance(event, Delivery) and event.upgrade and other == event.seat != seat
                    before.mover, city = seat, before.board.cities[event.destination]
                    assert any(one.destination == city for one in before.legal_actions())
                    found += 1
    assert found


def test_every_rival_has_brief_words_of_its_own_in_both_languages(qapp):
    lines = []
    for code in ("cs", "en"):
        language.switch(code)
        lines += [remark(style, moment) for style, moment in product([*PlayStyle, None], Moment)]
    assert len(set(lines)) == len(lines) and max(map(len, lines)) <= 40
