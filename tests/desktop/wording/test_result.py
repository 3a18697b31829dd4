"""The final scores and the review's heading give a game's result."""

import pytest

from ai import make_bot
from desktop.wording.ending import verdict
from desktop.wording.names import Names
from desktop.wording.review import result
from engine import Game, Player, load_edition
from engine.ending.count import Count
from engine.scoring import Rank


def tied_game():
    """Returns a game of two with equal points, which the cards in hand decide."""
    bot, players = make_bot("random"), [Player(name=name, control="random") for name in ("Ann", "Bo")]
    for deal in range(500):
        game = Game.new(load_edition("europe-2"), players, deal)
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        if len({score.total for score in game.scores()}) == len(game.winners()) == 1:
            return game
    raise AssertionError("no game was tied")


def test_a_tie_that_the_cards_break_says_so(qapp):
    game = tied_game()
    (winner,), names = game.winners(), Names(game.edition, game.players)
    won, lost = (result(game.view(None), seat, names) for seat in (winner, 1 - winner))
    assert "beats" in won and "loses to" in lost and all("on cards in hand" in each for each in (won, lost))


@pytest.mark.parametrize(
    ("ranks", "remark"),
    [
        ([(44, 0), (32, 8), (31, 5)], ""),
        ([(44, 0), (31, 8), (31, 5)], "Further down, a tie goes to the most transport cards in hand."),
        ([(44, 2), (44, 1), (31, 5)], "The tie goes to the most transport cards in hand."),
        ([(44, 2), (44, 2), (31, 5)], "A tie goes to the most transport cards in hand, and is otherwise shared."),
    ],
)
def test_the_winners_heading_tells_a_tie_for_the_win_from_one_further_down(qapp, ranks, remark):
    names = Names(load_edition("europe-2"), [Player(name=name, control="human") for name in ("Ann", "Bo", "Cy")])
    assert verdict(Count((), tuple(Rank(*rank) for rank in ranks)), names)[1] == remark
