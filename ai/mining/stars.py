"""Plays a challenge with a bot in the person's seat, to see how hard it is and to find games that earn its stars."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from ai.arena.play_on import play_on
from ai.bot import Advice, Bot, Candidate
from ai.bots.instinct import candidate_of
from ai.bots.styles.style import PlayStyle
from ai.bots.tycoon import Tycoon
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
_RETRIES = 100


def begun(challenge: Challenge) -> Game:
    players = [Player(name="", control=seat.control, style=seat.style) for seat in challenge.seats]
    return challenge.game(load_edition(challenge.edition), players)


def played_by(challenge: Challenge, bot: Bot) -> tuple[Game, Feats]:
    game = play_on(begun(challenge), bot)
    return game, _feats(challenge, game)


def proofs(challenge: Challenge) -> list[list[str]]:
    """Returns a few games that earn all its stars, as their actions from its position on. Raises `LookupError`."""
    found: dict[frozenset[int], list[str]] = {}
    for game in _attempts(challenge, found):
        earned = challenge.earned(_feats(challenge, game))
        if not any(earned <= stars for stars in found):
            for stars in [each for each in found if each <= earned]:
                del found[stars]
            found[earned] = game.record().actions[len(challenge.actions) :]
        if len(frozenset[int]().union(*found)) == len(challenge.stars):
            return list(found.values())
    raise LookupError(f"{challenge.id}: no game was found for every star")


def _feats(challenge: Challenge, game: Game) -> Feats:
    return feats_of(game.view(None), challenge.seat, game.moves)


def _attempts(challenge: Challenge, found: Iterable[frozenset[int]]) -> Iterator[Game]:
    """Yields a game of each contender, and then retries of the nearest game so far, each from another of its turns."""

    def nearness(game: Game) -> int:
        feats, missing = _feats(challenge, game), {0, 1, 2}.difference(*found)
        wanted = [each for place in missing for each in challenge.stars[place].items()]
        return feats[Feat.LEAD] - sum(abs(feats[feat] - n) for feat, n in wanted if not feat.meets(feats[feat], n))

    games, rng = [], Random(challenge.id)
    for bot in _contenders(challenge):
        games.append(play_on(begun(challenge), bot))
        yield games[-1]
    for _ in range(_RETRIES):
        games.append(_retried(challenge, max(games, key=nearness), games, rng))
        yield games[-1]


def _retried(challenge: Challenge, game: Game, earlier: Sequence[Game], rng: Random) -> Game:
    """Plays on from a random turn of the person's, with the search's best move that no earlier game has made there."""
    starts = [span.start for span in game.turn_spans() if game.moves[span.start].seat == challenge.seat]
    start = rng.choice([each for each in starts if each >= len(challenge.actions)])
    record = game.record()
    retry = Game(record.model_copy(update={"actions": record.actions[:start]}))
    tried = [[move.action for move in each.moves[start:]] for each in earlier if each.moves[:start] == retry.moves]
    for move in Tycoon().think(retry.view(challenge.seat))[1]:
        known = list(Advice.of([Candidate(move.actions[0], 0, move.actions)]).candidates[0].plan)
        if all(each[: len(known)] != known for each in tried):
            for action in known:
                retry.play(action)
            break
    return play_on(retry, make_stand_in("tycoon"))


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
    """Yields the bots to try, the quickest first. Against Tycoon every game is slow, so only the best is tried."""
    if any(seat.control == "tycoon" for seat in challenge.seats):
        yield make_bot("tycoon")
        return
    if any(Feat.MOST_VOYAGES in star for star in challenge.stars):
        yield from map(_ByLand, _DISLIKES)
    styles = [None, *PlayStyle]
    yield from (make_styled("instinct", style) for style in styles)
    yield from (make_stand_in("tycoon", style) for style in styles)
    yield make_bot("magnate")
    yield from (make_styled("tycoon", style) for style in styles)
