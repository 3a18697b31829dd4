"""A new game from a position of another, which stays as it is."""

from random import Random

from desktop.storage.aids import Aid
from desktop.storage.rated import make_casual
from engine import Game
from engine.masking import as_dealt, redealt


def branch(game: Game, count: int, seat: int | None) -> Game:
    """Returns the game after so many actions. Of an unfinished one, what `seat` had not seen is dealt anew.

    It is always an ordinary game, in which the program deals the cards that a real table has not named.
    """
    record = game.record()
    record = record.model_copy(update={"actions": record.actions[:count]})
    if game.is_open:
        record = as_dealt(game, Random(), count)
    twin = Game(record if game.to_move is None else redealt(Game(record), seat, Random()))
    twin.note_aid(Aid.REPLAY.value)
    twin.set_notes(advised=tuple(turn for turn in record.advised or () if turn < twin.turns_ended()) or None)
    return make_casual(twin)
