"""Corrects an earlier entry of a game at a real table, and replays those after it.

An entry is a turn, or a choice between turns. A record's `actions` can always be played. The entries that wait for a
correction, or that no longer fit, are in its note `pending`, so none is lost whenever the program stops.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import pairwise

from engine.actions import KEEP_UNKNOWN, Action, Keep, OfferMissions, TurnUp, UnreadableActionError, parse_action
from engine.formats.notes import Correction, WrittenEntry
from engine.formats.record import Deal
from engine.game import Game
from engine.refusals import Refusal, Rule
from engine.view import View


class Amendment(StrEnum):
    """What is being entered while other entries wait. The values are the words of a record's `correction`."""

    ENTRY = "entry"
    """An entry that replaces the first of them."""
    CARD = "card"
    """A card that was turned up in the first of them."""
    MISSING = "missing"
    """An entry that comes before them."""


class Mismatch(Enum):
    OUT_OF_PLACE = auto()
    """Another seat is to move, or another kind of choice is due."""
    ILLEGAL = auto()
    TOO_SHORT = auto()
    """The turn has a further question."""
    TOO_LONG = auto()
    """The turn is over before the entry is."""


@dataclass(frozen=True)
class Misfit:
    """Why an entry can't be played."""

    entry: WrittenEntry
    mismatch: Mismatch
    view: View
    """An onlooker's view of the position in which it goes wrong."""
    played: int = 0
    """So many of its actions can be played."""
    refusal: Refusal | None = None
    seen_in: WrittenEntry | None = None
    """The earlier entry that turned up the same card, if that is what is wrong."""

    @property
    def action(self) -> Action:
        """Returns the action that fails. An entry that is too short has none."""
        return parse_action(self.entry.actions[self.played])


def played_entries(game: Game) -> dict[int, WrittenEntry]:
    """Returns the game's entries, by the number of actions before each. The last may be unfinished."""
    moves = game.moves
    ends = [count for count, move in enumerate(moves, 1) if move.ends_turn or count == len(moves)]
    return {
        start: WrittenEntry(moves[start].seat, tuple(str(move.action) for move in moves[start:stop]))
        for start, stop in pairwise([0, *ends])
    }


class Corrections:
    """All its state is in the game's record."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def pending(self) -> list[WrittenEntry]:
        return [entry for entry in self._game.header.pending or () if _is_readable(entry, len(self._game.players))]

    @property
    def amendment(self) -> Amendment | None:
        """What is being entered, while a correction is under way."""
        note = self._game.header.correction
        if note is None or not 0 <= note.at <= len(self._game.moves) or not self._game.header.pending:
            return None
        return next((one for one in Amendment if one == note.amendment and self.pending), None)

    @property
    def stuck(self) -> bool:
        """Whether the game stands before an entry that does not fit."""
        return self.amendment is None and bool(self.pending)

    @property
    def replaced_card(self) -> str | None:
        """The city of the `turn-up` that is being corrected, if one is."""
        if self.amendment is not Amendment.CARD:
            return None
        rest = map(parse_action, self.pending[0].actions[self._at - self._entry_start(self._at) :])
        return next((action.city for action in rest if isinstance(action, TurnUp)), None)

    def misfit(self) -> Misfit | None:
        """Returns why the game is stuck, if it is."""
        pending = self.pending
        return _play(self._game.continued(self._game.record()), pending[0], not pending[1:]) if self.stuck else None

    def correct(self, index: int) -> None:
        """Goes back to ask again for the card that this action turned up, or else for its whole entry."""
        only_card = isinstance(self._game.moves[index].action, TurnUp)
        start = self._entry_start(index)
        shelved = [entry for at, entry in played_entries(self._game).items() if at >= start]
        self._rewind(index if only_card else start)
        self._note(shelved + self.pending, Amendment.CARD if only_card else Amendment.ENTRY)

    def enter_again(self) -> None:
        """Asks again for the entry that does not fit, or only for its card if that has been seen before."""
        misfit = self.misfit()
        if misfit is not None and misfit.refusal is not None and misfit.refusal.rule is Rule.CITY_SEEN:
            for action in misfit.entry.actions[: misfit.played]:
                self._game.play(action)
            self._note(self.pending, Amendment.CARD)
        else:
            self._note(self.pending, Amendment.ENTRY)

    def enter_missing(self, *, instead: bool = False) -> None:
        """Lets the mover play before the entry that does not fit, or in its place."""
        self._note(self.pending[instead:], Amendment.MISSING)

    def leave_out(self) -> None:
        self._replay(self.pending[1:])

    def cancel(self) -> None:
        """Gives up the correction that is under way."""
        pending = self.pending
        self._rewind(self._entry_start(self._at))
        self._replay(pending)

    def change_deal(self, deal: Deal) -> None:
        entries = [*played_entries(self._game).values(), *self.pending]
        self._game.become(Game(self._game.header.model_copy(update={"deal": deal, "actions": []})))
        self._replay(entries)

    def settle(self) -> bool:
        """Replays the waiting entries, unless what was asked for is still being entered. Tells whether it has."""
        amendment, pending, game = self.amendment, self.pending, self._game
        entered = game.moves[self._at :] if amendment else ()
        if amendment is Amendment.CARD and entered:
            start = self._entry_start(self._at)
            actions = tuple(str(move.action) for move in game.moves[start:])
            self._rewind(start)
            self._replay([pending[0]._replace(actions=actions + pending[0].actions[len(actions) :]), *pending[1:]])
        elif any(move.ends_turn for move in entered):
            self._replay(pending[amendment is Amendment.ENTRY :])
        elif self.stuck and self.misfit() is None:
            self._replay(pending)
        else:
            return False
        return True

    def name_missions(self, seat: int, missions: Sequence[str]) -> None:
        """Says which missions a seat has kept so far. Raises `BadActionError` if it can't have, and changes nothing.

        One that was named before keeps its place, and the others fill the rest in their order.
        """
        game = self._game
        actions = [move.action for move in game.moves]
        kept = {at: one for at, one in enumerate(actions) if isinstance(one, Keep) and game.moves[at].seat == seat}
        fresh = [mission for mission in missions if Keep(mission) not in kept.values()]
        stale = {at: one for at, one in kept.items() if one == KEEP_UNKNOWN or one.mission not in missions}
        for (at, old), mission in zip(stale.items(), fresh, strict=True):
            actions[at] = Keep(mission)
            if at and isinstance(offer := actions[at - 1], OfferMissions) and mission not in offer.missions:
                actions[at - 1] = OfferMissions(tuple(mission if one == old.mission else one for one in offer.missions))
        game.become(game.continued(game.header.model_copy(update={"actions": list(map(str, actions))})))

    @property
    def _at(self) -> int:
        assert self._game.header.correction is not None
        return self._game.header.correction.at

    def _entry_start(self, index: int) -> int:
        return next((count for count in range(index, 0, -1) if self._game.moves[count - 1].ends_turn), 0)

    def _rewind(self, count: int) -> None:
        while len(self._game.moves) > count:
            self._game.undo()

    def _replay(self, entries: list[WrittenEntry]) -> None:
        while entries:
            count = len(self._game.moves)
            if _play(self._game, entries[0], not entries[1:]) is not None:
                self._rewind(count)
                break
            entries = entries[1:]
        self._note(entries, None)

    def _note(self, pending: Sequence[WrittenEntry], amendment: Amendment | None) -> None:
        """Whatever is replayed has happened at the table, so none of it is left to be carried out."""
        count = len(self._game.moves)
        correction = Correction(amendment.value, count) if amendment and pending else None
        self._game.set_notes(pending=tuple(pending) or None, correction=correction, carried_out=count)


def _play(game: Game, entry: WrittenEntry, may_be_unfinished: bool) -> Misfit | None:
    """Plays as much of an entry as is legal, and returns what is wrong with it."""
    if entry.seat != game.to_move:
        return Misfit(entry, Mismatch.OUT_OF_PLACE, game.view(None))
    for played, action in enumerate(map(parse_action, entry.actions)):
        if played and game.moves[-1].ends_turn:
            return Misfit(entry, Mismatch.TOO_LONG, game.view(None), played)
        if (refusal := game.refusal(action)) is not None:
            misplaced = not played and refusal.rule is Rule.WRONG_CHOICE
            mismatch = Mismatch.OUT_OF_PLACE if misplaced else Mismatch.ILLEGAL
            naming = (one for one in played_entries(game).values() if str(action) in one.actions)
            seen_in = next(naming, None) if refusal.rule is Rule.CITY_SEEN else None
            return Misfit(entry, mismatch, game.view(None), played, refusal, seen_in)
        game.play(action)
    if game.moves[-1].ends_turn or may_be_unfinished:
        return None
    return Misfit(entry, Mismatch.TOO_SHORT, game.view(None), len(entry.actions))


def _is_readable(entry: WrittenEntry, seats: int) -> bool:
    """Tells whether the program could have written an entry, as it may not have in a file that was edited."""
    with suppress(UnreadableActionError):
        return bool([*map(parse_action, entry.actions)]) and 0 <= entry.seat < seats
    return False
