from collections import Counter

import pytest

from ai import make_bot
from engine import Game, Player, load_edition
from engine.companion.instructions import Handling, instructions_since
from engine.pieces import plus
from engine.position import Phase
from tests.support.open_records import Names, at_a_table
from tests.support.real_tables import example, index_of


class Pieces:
    """A table whose pieces are moved by the instructions alone."""

    def __init__(self, view):
        self.hands, self.markers, self.cubes = list(view.hands), list(view.markers), list(view.cubes)
        self.levels, self.order, self.missions = list(view.levels), view.order, list(view.mission_counts)
        self.posts = Counter((seat, city) for seat, posts in enumerate(view.posts) for city in posts)
        self.cards = Counter((seat, city) for seat, cards in enumerate(view.city_cards) for city in cards)

    def follow(self, one):
        sign = {Handling.PAY: -1, Handling.TAKE_CARDS: 1}.get(one.handling, 0)
        self.hands[one.seat] = tuple(
            held + sign * count for held, count in zip(self.hands[one.seat], one.cards, strict=True)
        )
        match one.handling:
            case Handling.REMOVE_CUBE:
                self.cubes[one.city] -= 1
            case Handling.PLACE_POST:
                self.posts[one.seat, one.city] += 1
            case Handling.UPGRADE | Handling.RESTOCK:
                self.levels[one.city] += one.handling is Handling.UPGRADE
                self.cubes[one.city] = one.face.cubes if one.face else 0
            case Handling.MOVE_MARKER:
                self.markers[one.seat] = plus(self.markers[one.seat], one.spaces[0].kind, len(one.spaces))
            case Handling.TAKE_CITY_CARD:
                self.cards[one.seat, one.city] += 1
            case Handling.TAKE_MISSION:
                self.missions[one.seat] += 1
            case Handling.UPKEEP:
                self.order = one.order
                for kind, seat in enumerate(one.order[:3]):
                    self.hands[seat] = plus(self.hands[seat], kind, 1)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_following_the_instructions_keeps_the_pieces_as_the_engine_has_them(seats):
    dealt = Game.new(load_edition("europe-2"), [Player(name="", control="random")] * seats, seats)
    bot = make_bot("random")
    while dealt.to_move is not None:
        dealt.play(bot.decide(dealt.view(dealt.to_move)))
    whole, _ = at_a_table(dealt, [Names.OFFERS] * seats)
    game = Game(whole.record().model_copy(update={"actions": []}))
    pieces, done = Pieces(game.view(None)), 0
    for move in whole.moves:
        game.play(move.action)
        if move.ends_turn or game.view(None).phase is Phase.TURN_UP:
            for instruction in instructions_since(game, done, range(seats)):
                assert instruction.mission is None
                pieces.follow(instruction)
            done = len(game.moves)
            assert vars(pieces) == vars(Pieces(game.view(None)))


def test_peoples_turns_need_no_instructions_but_an_upkeep_does():
    first_turn = index_of("deliver lyon milan road")
    assert [one.handling for one in instructions_since(example(first_turn), 0, ())] == [Handling.UPKEEP]
    assert instructions_since(example(first_turn + 20), first_turn, ()) == []
