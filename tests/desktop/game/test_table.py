"""The players' boards, the order track, the enlarged tracks, and the move list that opens when it is asked for."""

import pytest

from desktop.game.animator import Animator, Speed
from desktop.game.common.intents import Command, Look, Pay
from desktop.game.common.showing import Spot
from desktop.game.panels.tracks import TrackPanel
from desktop.ui import art
from engine import Game, Player, load_edition
from engine.events import CityUpgraded
from engine.pieces import KINDS
from engine.position import Phase
from engine.table_rules import TableRule
from tests.desktop.game.test_truth import spaced, texts


def turn_in(number):
    return lambda view: view.phase is Phase.TURN and view.round == number and view.turn > view.seats


def part(panel, spot):
    return next(one for one in panel.drawing.parts if one.spot == spot)


def posts_by_column(screen, seat):
    players = screen.widgets.sidebar.players
    area = part(players, Spot("posts", seat)).rect
    posts = [given[0].center() for stroke, given in players.drawing.strokes if stroke is art.draw_post]
    columns = [int(3 * (post.x() - area.left()) / area.width()) for post in posts if area.contains(post)]
    return [columns.count(column) for column in range(3)]


@pytest.mark.parametrize(
    ("seats", "rules", "posts"), [(2, (), 4), (5, (), 3), (5, (TableRule.FOUR_TURNS,), 4)], ids=["2", "5", "5 by 4"]
)
def test_a_board_begins_with_a_post_for_every_turn(table, seats, rules, posts):
    players = [Player(name=f"P{seat}", control="human") for seat in range(seats)]
    game = Game.new(load_edition("europe"), players, 1, rules=frozenset(rules))
    screen = table(game, (1366, 768), still=True).screen
    assert [posts_by_column(screen, seat) for seat in range(seats)] == [[posts] * 3] * seats


def test_a_post_leaves_its_column_and_city_cards_lie_on_the_board(table, example):
    game, actions = example("europe-2-players", until=turn_in(2))
    hands, seat = table(game, still=True), game.to_move
    screen, left = hands.screen, game.view(None).turns_left_in_round(seat)
    assert posts_by_column(screen, seat) == [0, left, 4]
    socket = screen.locate(Spot("next post", seat))
    hands.click_action(actions[len(game.moves)])
    assert posts_by_column(screen, seat) == [0, left - 1, 4]
    assert game.view(None).mid_turn and screen.locate(Spot("next post", seat)) == socket
    players, cities = screen.widgets.sidebar.players, game.view(None).city_cards[seat]
    named = [part(players, Spot("city card", (seat, place))).lines[0] for place in range(len(cities))]
    assert named == [screen.showing.names.city(city) for city in cities] and set(named) <= set(texts(players.drawing))
    assert part(players, Spot("player", seat)).lights.seat == seat


def test_the_order_track_shows_the_next_order_with_its_cards_until_the_last_round(table, example):
    game, _ = example("europe-5-players", until=turn_in(2))
    screen, view = table(game, (1366, 768), still=True).screen, game.view(None)
    track = screen.widgets.sidebar.order
    standing = sorted(range(5), key=lambda seat: screen.locate(Spot("order post", seat)).x())
    assert track.isVisible() and tuple(standing) == view.next_order() != view.order
    cards = [given[0] for stroke, given in track.drawing.strokes if stroke.__name__ == "_art"]
    assert cards == ["card-road", "card-rail", "card-sea"] and texts(track.drawing).count("?") == 2
    first = spaced(track.hotspots[Spot("order")].accessibleDescription()).split("\n")[0]
    assert first.startswith(f"{screen.showing.names.players[standing[0]]} goes first") and "a road card" in first
    late = table(example("europe-5-players", until=turn_in(3))[0], (1366, 768), still=True).screen
    assert not late.widgets.sidebar.order.isVisible()


@pytest.mark.parametrize(("size", "least"), [((1366, 768), 36), ((900, 480), 28)])
def test_the_tracks_are_enlarged_while_steps_are_chosen(table, example, size, least):
    game, actions = example("europe-5-players", until=turn_in(2))
    screen = table(game, size, still=True).screen
    screen.controller.reveal()

    def widths():
        return [track.space_width * track.scale for track in screen.findChildren(TrackPanel)]

    board = screen.widgets.board.geometry()
    assert max(widths()) < 22
    screen.input.handle(Pay(actions[len(game.moves)]))
    assert min(widths()) >= least and screen.widgets.board.geometry() == board
    assert screen.showing.aims and not any(screen.locate(Spot("aim", one)).isNull() for one in screen.showing.aims)
    assert not any(screen.locate(Spot("marker", (seat, kind))).isNull() for seat in range(5) for kind in KINDS)
    screen.input.handle(Command.BACK)
    assert max(widths()) < 22


def test_the_move_list_shows_only_when_asked_for_or_while_looking_back(table, deal_71):
    hands = table(deal_71("deliver amsterdam istanbul sea")[0], still=True)
    screen, moves = hands.screen, hands.screen.widgets.sidebar.moves
    seen = [moves.isVisible()]
    for step in (Command.MOVES, Command.MOVES, Look(20), Command.PRESENT):
        hands.click(step) if isinstance(step, Command) else screen.input.handle(step)
        seen.append(moves.isVisible())
    assert seen == [False, True, False, True, False]


def flights(screen, action, monkeypatch):
    """Plays an action with animations, and returns the two ends of each flight, which must both be on the screen."""
    found, fly = [], Animator._fly

    def note(animator, drawing, source, target, *rest, **named):
        beats = list(fly(animator, drawing, source, target, *rest, **named))
        assert beats, (source, target)
        found.append((source, target, screen.showing.placed))
        return ()

    with monkeypatch.context() as patch:
        patch.setattr(Animator, "_fly", note)
        patch.setattr(Animator, "_next_beat", lambda animator: list(animator._beats))
        screen.playback.speed = Speed.FAST
        screen.controller.mode.apply(action)
        screen.controller.refresh()
        screen.playback.speed = Speed.OFF
    return found


def test_upkeep_moves_each_post_to_the_order_track_and_deals_the_cards_from_it(table, example, monkeypatch):
    game, actions = example("europe-4-players", until=lambda view: view.round == 3)
    game = example("europe-4-players", len(game.moves) - 1)[0]
    screen = table(game, (1366, 768), still=True).screen
    flown = flights(screen, actions[len(game.moves)], monkeypatch)[-7:]
    order = game.view(None).order
    assert [one[1:] for one in flown[:4]] == [(Spot("order post", seat), place) for place, seat in enumerate(order)]
    assert [one[0] for one in flown[:3]] == [Spot("marker", pair) for pair in zip(order, KINDS, strict=False)]
    assert [one[0] for one in flown[4:]] == [Spot("order card", seat) for seat in order[:3]]


def test_each_reward_flies_from_its_space_to_where_it_belongs(table, example, monkeypatch):
    game, actions = example("europe-2-players", until=turn_in(1))
    screen, reached = table(game, still=True).screen, set()
    while len(reached) < 4:
        flown = flights(screen, actions[len(game.moves)], monkeypatch)
        reached |= {to.part for start, to, _ in flown if isinstance(start, Spot) and start.part == "space"}
    assert reached == {"hand", "score", "display", "prompt"}


def test_a_rivals_turn_is_told_briefly_and_whole_on_pointing(table, deal_71):
    game, actions = deal_71("deliver london rome rail+rail")
    while game.to_move == 0 or not any(isinstance(one, CityUpgraded) for one in game.moves[-1].events):
        game.play(actions[len(game.moves)])
    screen = table(game, still=True).screen
    dock, story = screen.widgets.dock, screen.showing.story
    written = spaced(" ".join(texts(dock.drawing)))
    assert story.gist and spaced(story.gist) in written and "Paid" not in written
    assert "Paid" in part(dock, Spot("outcome")).lines[1]


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_boards_that_are_painted_one_at_a_time_look_as_if_painted_afresh(table, example, size):
    game, actions = example("europe-4-players", controls=["human", *["magnate"] * 3], until=turn_in(2))
    screen = table(game, size, still=True).screen
    players = screen.widgets.sidebar.players
    for action in actions[len(game.moves) :][:12]:
        players.grab()
        screen.controller.mode.apply(action)
        screen.controller.refresh()
        fresh = type(players)(screen.widgets.sidebar)
        fresh.place(players.geometry(), players.scale)
        fresh.present(screen.showing)
        assert fresh.drawing.parts == players.drawing.parts and fresh.grab().toImage() == players.grab().toImage()
