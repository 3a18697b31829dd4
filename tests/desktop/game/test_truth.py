"""Scores that can be compared, previews and a move list that tell the whole change, and the upkeep."""

import pytest
from PySide6.QtCore import Qt

from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.upkeep_card import placing_note
from desktop.wording.moves import move_entries
from desktop.wording.names import Names
from engine.lookahead.estimates import estimate_missions
from engine.lookahead.upkeep import explain_order
from tests.desktop.game.test_legibility import written
from tests.support.examples import example as record
from tests.support.examples import replayed


def texts(drawing):
    return [" ".join(lines) for _, lines, *_ in written(drawing)]


def spaced(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("size", [(1366, 768), (900, 480)])
def test_every_score_leaves_the_missions_out_and_has_them_beside_it(table, deal_71, size):
    game, _ = deal_71("deliver amsterdam istanbul sea")
    players = table(game, size, still=True).screen.widgets.sidebar.players
    usual = [estimate_missions(game.view(0), seat) for seat in (1, 2)]
    assert [score.total - score.missions for score in game.scores()] == [12, 18, 12]
    assert {"12", "18", "+7", f"≈{usual[0].now}", f"≈{usual[1].now}"} <= set(texts(players.drawing))
    assert "19" not in texts(players.drawing)
    assert players.hotspots[Spot("score", 0)].accessibleName() == "Blue: 12 points, and 7 from missions"
    red = players.hotspots[Spot("score", 1)].accessibleDescription()
    assert "4 secret missions" in red and f"{usual[0].now} now and {usual[0].at_end} at the end" in red
    assert "The violet badge shows the points from missions." in red


def test_rome_to_paris_is_previewed_and_logged_with_all_its_points(table, deal_71):
    game, actions = deal_71("deliver rome paris road+rail")
    hands, start = table(game, still=True), len(game.moves)
    screen, points = hands.screen, "Blue +4 (tracks +1, missions +3)."
    hands.click(Spot("city", "rome"))
    hands.click(Spot("city", "paris"))
    hands.click(Spot("payment", actions[start].cards))
    assert screen.widgets.board.marks.tags[game.edition.board.city_index["paris"]].points[0] == 4
    assert points in map(spaced, texts(screen.widgets.dock.drawing))
    preview, badges = spaced(screen.showing.prompt[1]), texts(screen.widgets.dock.drawing)
    assert "Lorry and train: 1 step each. 1 bonus step." in preview
    hands.click(Spot("confirm"))
    road, rail, _ = game.view(0).hands[0]
    assert f"{game.view(0, start).hands[0][0]}→{road}" in badges
    logged = spaced(screen.showing.entries[-1].outcome)
    assert logged.startswith(points) and logged.split("Left in hand")[1] == preview.split("Left in hand")[1]
    assert f"{rail} rail" in logged or not rail
    assert "Road track +1 (lower lane), rail track +1 (upper lane)." in logged
    for_red = move_entries(game.moves, screen.playback.names, lambda count: game.view(1, count))[-1]
    assert spaced(for_red.outcome).startswith("Blue +1 (tracks).")


def test_the_list_tells_of_every_player_whom_a_turn_touches_and_counts_like_things_together(table, deal_71):
    game, _ = deal_71("deliver amsterdam istanbul sea")
    entries = move_entries(game.moves, Names(game.edition, game.players), lambda count: game.view(0, count))
    told = [spaced(entry.outcome) for entry in entries]
    assert "Red +4 (level 3 cities)." in next(text for text in told if "Rome rises to level 3" in text)
    assert "2 missions" in told[-1]


def test_the_upkeep_gives_each_place_its_reason_and_its_card(table, deal_71):
    game, _ = deal_71("deliver paris frankfurt road")
    screen, view = table(game, still=True).screen, game.view(0)
    names, first = screen.playback.names, view.order[0]
    reason = f"furthest on the road track ({view.markers[first][0]} spaces)"
    entry = next(entry for entry in screen.showing.entries if entry.headline == "Round 2")
    assert spaced(entry.outcome).startswith(f"{names.players[first]} goes first and takes a road card: {reason}")
    assert entry.outcome.endswith(f"{names.players[view.order[2]]} goes third and takes a sea card.")
    assert screen.showing.notice.startswith(f"In round 2, {names.players[0]} goes ")
    assert screen.showing.notice.removeprefix("In round 2, ") in entry.outcome
    assert screen.showing.notice in screen.widgets.dock.accessibleName()
    assert spaced(texts(placing_note(explain_order(view, view.order)[0], names))[0]).startswith(reason)


def test_a_players_hand_and_stars_stay_while_another_moves(table, deal_71):
    game, actions = deal_71("deliver london rome rail+rail")
    screen = table(game, still=True).screen
    screen.playback.speed = Speed.SLOW
    for moving in (False, True):
        if moving:
            screen.controller.mode.apply(actions[len(game.moves)])
            screen.controller.refresh()
        view = screen.showing.view
        assert view.mover == 1 and screen.is_idle != moving and "Hand: Blue" in texts(screen.widgets.dock.drawing)
        starred = {item.city for item in screen.widgets.board.cities if item.look.bonus}
        assert starred == {*view.display, *view.city_cards[0]}


def test_every_mission_of_the_edition_can_be_browsed(table, deal_71):
    game, _ = deal_71("deliver rome paris road+rail")
    hands = table(game, (900, 480), still=True)
    browser, seen = hands.screen.widgets.sidebar.browser, []
    hands.click(Command.BROWSE)
    while True:
        seen += [spot.key for spot in browser.hotspots if spot.part == "browsed"]
        if Spot("missions page", 1) not in browser.hotspots:
            break
        hands.click(Spot("missions page", 1))
    assert sorted(seen) == list(range(len(game.edition.missions))) and set(seen[:2]) == set(game.view(0).missions)
    hands.key(Qt.Key.Key_Escape)
    assert not browser.isVisible() and hands.screen.widgets.sidebar.missions.isVisible()


def test_public_missions_are_part_of_every_score(table):
    game = replayed(record("europe-2-players"))
    screen = table(game, still=True).screen
    screen.input.handle(Command.BACK)  # The final scores lie in the boards' place.
    assert {str(score.total) for score in game.scores()} <= set(texts(screen.widgets.sidebar.players.drawing))
