"""Plays a challenge with a bot in the person's seat, to see how hard it is and to find games that earn its stars."""

from collections.abc import Iterator

from ai.arena.play_on import play_on
from ai.bot import Advice, Bot
from ai.bots.instinct import candidate_of
from ai.bots.styles.style import PlayStyle
from ai.bots.whole_turn import WholeTurnBot
from ai.compiled import Breadth
from ai.core.layout import POINT
from ai.levels import make_bot, make_stand_in, make_styled
from ai.search.network import network_for
from engine import Game, Player, View, load_edition
from engine.pieces import Kind
from engine.scenarios.challenges import Challenge, Feat, Feats, feats_of

_EVERY_DELIVERY = Breadth(walks=32, endings=3, deliveries=200, alike=2, moves=200)
_DISLIKES = (20, 4, 3, 2, 1)


def begun(challenge: Challenge) -> Game:
    players = [Player(name="", control=seat.control, style=seat.style) for seat in challenge.seats]
    return challenge.game(load_edition(challenge.edition), players)


def played_by(challenge: Challenge, bot: Bot) -> tuple[Game, Feats]:
    game = play_on(begun(challenge), bot)
    return game, feats_of(game.view(None), challenge.seat, game.moves)


def proofs(challenge: Challenge) -> list[list[str]]:
    """Returns a few games that earn all its stars, as their actions from its position on. Raises `LookupError`."""
    found: dict[frozenset[int], list[str]] = {}
    for bot in _contenders(challenge):
        game, feats = played_by(challenge, bot)
        earned = challenge.earned(feats)
        if not any(earned <= stars for stars in found):
            found = {stars: actions for stars, actions in found.items() if not stars <= earned}
            found[earned] = game.record().actions[len(challenge.actions) :]
        if len(frozenset[int]().union(*found)) == len(challenge.stars):
            return list(found.values())
    raise LookupError(f"{challenge.id}: no bot earns every star")


class _ByLand(WholeTurnBot):
    """Plays as `instinct` does, except that a voyage is worth so many points less to it."""

    def __init__(self, dislike: float) -> None:
        super().__init__()
        self._dislike = dislike * POINT

    def advise(self, view: View) -> Advice:
        options = network_for(view.board).options_in(view, _EVERY_DELIVERY)
        best = max(options, key=lambda option: option.worth - self._dislike * option.move.paid[Kind.SEA])
        return Advice.of([candidate_of(view, best)])


def _contenders(challenge: Challenge) -> Iterator[Bot]:
    """Yields the bots to try, the quickest first."""
    if any(Feat.MOST_VOYAGES in star for star in challenge.stars):
        yield from map(_ByLand, _DISLIKES)
    styles = [None, *PlayStyle]
    yield from (make_styled("instinct", style) for style in styles)
    yield from (make_stand_in("tycoon", style) for style in styles)
    yield make_bot("magnate")
    yield from (make_styled("tycoon", style) for style in styles)
