"""A game with its history. The record is the only truth: every position comes from its deal and actions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import pairwise, takewhile
from random import Random

from engine.actions import NAMINGS, Action, Keep, OfferMissions, Show, UnreadableActionError, check_action, parse_action
from engine.events import Event
from engine.formats.edition import Edition
from engine.formats.problems import BadFileError
from engine.formats.record import FORMAT, HUMAN, Deal, Player, Record, version_for
from engine.open_state import OpenState, Unnamed, opened
from engine.pieces import MAX_PLAYERS, MIN_PLAYERS
from engine.position import KEEP
from engine.refusals import IllegalActionError, Refusal, Rule
from engine.scoring import Score
from engine.setup import set_up, shuffle
from engine.state import State
from engine.table_rules import TableRules, read_rules, rule_names
from engine.view import View


@dataclass(frozen=True, slots=True)
class Move:
    """An action that was played. A `keep` or an `offer` is its seat's secret; the events never are."""

    seat: int
    action: Action
    events: tuple[Event, ...]
    ends_turn: bool = True
    """Whether it was the last action of a turn, or a choice of set-up or upkeep."""


class BadActionError(BadFileError):
    """A record holds an action that can't be played. The `index` actions before it can."""

    def __init__(self, index: int, text: str, cause: UnreadableActionError | IllegalActionError) -> None:
        super().__init__(index, text, cause)
        self.index = index
        self.text = text
        self.cause = cause

    def __str__(self) -> str:
        return f"action {self.index + 1}, {self.text[:100]!r}: {self.cause}"


class Game:
    def __init__(self, record: Record) -> None:
        """Replays a record. Raises `BadActionError`."""
        self._record = record
        board = record.edition.board.under(read_rules(record.rules or ()))
        start = set_up(board, len(record.players), record.deal.indexed(board))
        self._states: list[State] = [opened(start, _computers(record)) if record.deal.open else start]
        self._moves: list[Move] = []
        self._replay()

    def _replay(self) -> None:
        for index, text in enumerate(self._record.actions[len(self._moves) :], len(self._moves)):
            try:
                self.play(text)
            except (UnreadableActionError, IllegalActionError) as error:
                raise BadActionError(index, text, error) from error

    @classmethod
    def new(cls, edition: Edition, players: Sequence[Player], deal: int | None, rules: Iterable[str] = ()) -> Game:
        """Returns a game before its first choice. The same edition and deal number always give the same cards.

        Without a number they come from the system's randomness. Raises `ValueError` for an unknown table rule,
        or too few or too many players.
        """
        return cls.from_deal(edition, players, Deal.written(edition.board, shuffle(edition.board, deal), deal), rules)

    @classmethod
    def from_deal(cls, edition: Edition, players: Sequence[Player], deal: Deal, rules: Iterable[str] = ()) -> Game:
        """Returns a game before its first choice, as `new` does, from a deal that may be open."""
        if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
            raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(players)}")
        names = rule_names(read_rules(rules))
        return cls(
            Record(
                format=FORMAT,
                version=version_for(names, deal),
                edition=edition,
                players=list(players),
                deal=deal,
                actions=[],
                rules=names or None,
            )
        )

    def continued(self, record: Record) -> Game:
        """Returns what `Game(record)` would, without playing again the actions that it shares with this game."""
        own = self._record
        same_table = (own.edition, own.rules, len(own.players)) == (record.edition, record.rules, len(record.players))
        if not same_table or own.deal != record.deal or (self.is_open and _computers(own) != _computers(record)):
            return Game(record)
        pairs = zip(self._moves, record.actions, strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: str(pair[0].action) == pair[1], pairs))
        twin = copy(self)
        twin._record, twin._states, twin._moves = record, self._states[: shared + 1], self._moves[:shared]
        twin._replay()
        return twin

    def become(self, other: Game, count: int | None = None) -> None:
        """Takes over another game, or its first so many actions. A move that is the same stays the same object."""
        kept, moves = dict(enumerate(self._moves)), other._moves[:count]
        self._moves = [kept[index] if kept.get(index) == move else move for index, move in enumerate(moves)]
        self._record, self._states = other._record, other._states[: len(moves) + 1]

    @property
    def edition(self) -> Edition:
        return self._record.edition

    @property
    def players(self) -> Sequence[Player]:
        return self._record.players

    @property
    def rules(self) -> TableRules:
        return self._states[0].rules

    @property
    def moves(self) -> Sequence[Move]:
        return self._moves

    @property
    def to_move(self) -> int | None:
        """Returns the seat that must choose, or None at the end."""
        return self._states[-1].to_move

    @property
    def is_open(self) -> bool:
        """Tells whether the deal is open, so that the actions name the hidden cards as they come."""
        return bool(self._record.deal.open)

    @property
    def unnamed(self) -> Unnamed | None:
        """Returns the cards that an open record is asking for, if any. Until they are named, nobody can be advised."""
        state = self._states[-1]
        return state.unnamed() if isinstance(state, OpenState) else None

    def deal_offer(self, rng: Random) -> OfferMissions:
        """Returns the missions that the program deals to the mover, which must have drawn unnamed ones."""
        state = self._states[-1]
        if not isinstance(state, OpenState) or state.phase is not KEEP or not state.unnamed():
            raise ValueError("the mover has drawn no missions that are still to be named")
        return state.deal_offer(rng)

    @property
    def aids(self) -> Sequence[str]:
        return self._record.aids or ()

    def note_aid(self, aid: str) -> None:
        """Records, for good, that the players had this kind of help."""
        if aid not in self.aids:
            self._record = self._record.model_copy(update={"aids": [*self.aids, aid]})

    @property
    def header(self) -> Record:
        """Returns the record, for reading all but its actions, which only `record` brings up to date."""
        return self._record

    def set_notes(self, **notes: object) -> None:
        """Changes fields of the record that play no part in the game."""
        self._record = self._record.model_copy(update=notes)

    def change_player(self, seat: int, **fields: object) -> None:
        """Changes fields of a seat's `Player`."""
        players = list(self.players)
        players[seat] = players[seat].model_copy(update=fields)
        self._record = self._record.model_copy(update={"players": players})

    def note_dates(self, saved: Record) -> None:
        """Takes over the dates with which the record was saved."""
        self.set_notes(resumed=saved.resumed, started=saved.started, played=saved.played, sequence=saved.sequence)

    def record(self) -> Record:
        return self._record.model_copy(update={"actions": [str(move.action) for move in self._moves]})

    def turn_spans(self) -> list[range]:
        """Returns the actions' numbers by turn, and by choice of set-up or upkeep. The last may be unfinished.

        Between the turns of an open record, it leaves out what is no known choice: a `show`, an `offer`, and a `keep`
        without one.
        """
        ends = [number for number, move in enumerate(self._moves, 1) if move.ends_turn or number == len(self._moves)]
        spans = ((range(start, stop), self._moves[start].action) for start, stop in pairwise([0, *ends]))
        unchosen = (Show, OfferMissions, Keep) if self.is_open else ()
        return list(filter(None, (span[1:] if isinstance(first, unchosen) else span for span, first in spans)))

    def turns_ended(self, after: int | None = None) -> int:
        """Returns how many turns, and choices between turns, have ended: now, or after the first so many actions."""
        return sum(move.ends_turn for move in self._moves[:after])

    def view(self, seat: int | None, after: int | None = None) -> View:
        """Returns what a seat sees, or an onlooker for None: now, or after the first so many actions.

        Once a seat of an open record has shown its missions, its earlier views hold them too.
        """
        state, last = self._states[-1 if after is None else after], self._states[-1]
        if isinstance(state, OpenState) and isinstance(last, OpenState):
            state = state.in_hindsight(last)
        return state.view(seat)

    def legal_actions(self) -> Sequence[Action]:
        return self._states[-1].legal_actions()

    def refusal(self, action: Action) -> Refusal | None:
        """Returns why the mover may not play this, or None if it may."""
        if isinstance(action, NAMINGS) and not self.is_open:
            return Refusal(Rule.CARDS_DEALT)
        return self._states[-1].refusal(action)

    def scores(self) -> list[Score]:
        """Returns every seat's true score, with the secret missions that the record knows."""
        return [self._states[-1].score(seat) for seat in range(len(self.players))]

    def winners(self) -> tuple[int, ...]:
        return self._states[-1].winners()

    def play(self, action: Action | str) -> Move:
        """Plays an action. If it raises `IllegalActionError` or `UnreadableActionError`, nothing has changed."""
        if isinstance(action, str):
            action = parse_action(action)
        else:
            check_action(action)
        if refused := self.refusal(action):
            raise IllegalActionError(refused)
        state = self._states[-1].copy()
        seat = state.mover
        log: list[Event] = []
        state.apply(action, log)
        self._states.append(state)
        self._moves.append(Move(seat, action, tuple(log), not (state.mid_turn or isinstance(action, OfferMissions))))
        return self._moves[-1]

    def undo(self) -> Move:
        """Takes back the last action. Raises `IndexError` if there is none."""
        move = self._moves.pop()
        self._states.pop()
        return move


def _computers(record: Record) -> frozenset[int]:
    """Returns the seats to which the program may have dealt missions."""
    return frozenset(seat for seat, one in enumerate(record.players) if one.control != HUMAN or one.substituted)
