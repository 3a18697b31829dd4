"""What the cards gave each player."""

import pytest

from ai import make_bot
from ai.coach.luck import luck
from ai.search.network import WIDE, known_to, network_for
from engine import Game
from tests.support.coaching import new_game, played_game, until


def test_luck_needs_a_finished_game():
    with pytest.raises(ValueError, match="not over"):
        luck(until(played_game(2), 9))


def test_better_missions_at_the_deal_are_better_luck():
    record, lucks = new_game(2).record(), []
    view, bot = Game(record).view(0), make_bot("instinct")
    network, missions = network_for(view.board), view.board.missions
    ranked = sorted(range(len(missions)), key=lambda one: network.options(view, known_to(view), (one,), WIDE)[0].worth)
    for order in (ranked[::-1], ranked):
        dealt = [missions[one].id for one in (*order[:2], *order[:1:-1])]
        game = Game(record.model_copy(update={"deal": record.deal.model_copy(update={"missions": dealt})}))
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        lucks.append(luck(game))
    assert lucks[0][0] > lucks[1][0]
    assert sum(lucks[0]) == pytest.approx(0)
