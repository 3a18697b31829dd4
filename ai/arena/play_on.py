"""Plays a game to its end as the window would, with a bot in place of its person."""

from collections.abc import Callable

from ai.bot import Bot
from ai.bots.styles.style import style_of
from ai.levels import make_styled
from engine import Game
from engine.formats.record import HUMAN


def play_on(game: Game, for_person: Bot, progress: Callable[[], object] = lambda: None) -> Game:
    bots = [for_person if one.control == HUMAN else make_styled(one.control, style_of(one)) for one in game.players]
    while game.to_move is not None:
        view = game.view(game.to_move)
        legal = view.legal_actions()
        game.play(legal[0] if len(legal) == 1 else bots[game.to_move].decide(view))
        progress()
    return game
