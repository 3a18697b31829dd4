"""A new game from a position of another, which stays as it is."""

import random

from desktop.storage.aids import Aid
from desktop.storage.rated import make_casual
from engine import Game, Record
from engine.actions import Keep


def branch(game: Game, count: int, seat: int | None) -> Game:
    """The game after so many actions. While it is unfinished, the cards that `seat` had not seen are dealt anew."""
    record = game.record()
    record = record.model_copy(update={"actions": record.actions[:count]})
    twin = Game(record if game.to_move is None else _dealt_anew(Game(record), seat))
    twin.note_aid(Aid.REPLAY.value)
    return make_casual(twin)


def _dealt_anew(game: Game, seat: int | None) -> Record:
    record, view = game.record(), game.view(seat)
    deal = record.deal
    known = [mission for one in range(view.seats) for mission in view.known_missions(one)]
    seen = {view.board.missions[mission].id for mission in (*known, *view.offer, *view.pile) if mission >= 0}
    unseen = [mission for mission in deal.missions if mission not in seen]
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    drawn = len(deal.cities) - view.deck_size
    cities = deal.cities[:drawn] + random.sample(deal.cities[drawn:], view.deck_size)
    missions = [swap.get(mission, mission) for mission in deal.missions]
    played = (move.action for move in game.moves)
    actions = [str(Keep(swap.get(one.mission, one.mission)) if isinstance(one, Keep) else one) for one in played]
    deal = deal.model_copy(update={"cities": cities, "missions": missions, "number": None})
    return record.model_copy(update={"deal": deal, "actions": actions})
