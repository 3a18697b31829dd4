"""A hosted game: who sits where, and which requests are granted. It knows no socket and no file.

A party is a guest, by its seat, or `HOST` for everyone at the host's screen and all the computer's seats.
"""

from collections.abc import Iterable
from contextlib import suppress
from secrets import compare_digest
from typing import Final

from ai.levels import BASELINES, LEVELS
from desktop.online import messages
from desktop.online.keys import GuestSeat, HostKeys, new_secret
from desktop.online.messages import Hello, Presence, Refused, TableRequest, Vote
from desktop.storage.aids import Aid
from desktop.storage.seating import GUEST, hand_seat, people_in
from engine import Game, IllegalActionError, UnreadableActionError
from engine.formats.record import HUMAN
from engine.undo import is_choice, is_own_business, last_choice

Party = int | None
HOST: Final = None
_NAME_BEFORE_NUMBER: Final = 30


def seat_guests(game: Game, *, hints: bool) -> HostKeys:
    """Makes a new game, some of whose players are `GUEST`, ready to be hosted, and returns its keys."""
    guests = [seat for seat, player in enumerate(game.players) if player.control == GUEST]
    for seat in guests:
        game.change_player(seat, control=HUMAN)
    game.set_notes(rated=False)
    return HostKeys.new(guests, hints=hints)


class HostedGame:
    def __init__(self, game: Game, keys: HostKeys) -> None:
        self.game, self.keys = game, keys
        self._connected: set[int] = set()
        self._undo: tuple[int, int] | None = None
        """The seat that asks for an undo and the number of actions that would be left, while there is a vote."""
        self._agreed: set[int] = set()
        """The seats that have agreed to it."""
        self._asked: set[Party] = set()
        """The parties that have called a vote since a turn last ended. They can't pester the others with another."""
        self._play_forced()

    def admit(self, hello: Hello) -> int | Refused:
        """Seats a guest, or refuses. A token leads back to its seat, and the invitation's secret to a vacant one."""
        guests = self.keys.guests
        seat = next(
            (seat for seat, one in guests.items() if one.token and compare_digest(one.token, hello.token)), None
        )
        if seat is None and not compare_digest(self.keys.secret, hello.secret):
            return Refused(reason="invitation")
        if hello.protocol != messages.PROTOCOL:
            return Refused(reason="protocol", protocol=messages.PROTOCOL, release=messages.own_release())
        if seat is None:
            vacant = sorted((one.covered, seat) for seat, one in guests.items() if one.token is None)
            if not vacant or self.game.to_move is None:
                return Refused(reason="full")
            _, seat = vacant[0]
            guests[seat].token = hello.token
        self._connected.add(seat)
        if self.game.to_move is not None:
            if name := hello.name.strip():
                others = {one.name.casefold() for at, one in enumerate(self.game.players) if at != seat}
                numbered = f"{name[:_NAME_BEFORE_NUMBER]} {seat + 1}"
                self.game.change_player(seat, name=numbered if name.casefold() in others else name)
            if guests[seat].covered:
                guests[seat].covered = False
                hand_seat(self.game, seat, HUMAN)
        return seat

    def leave(self, seat: int) -> None:
        self._connected.discard(seat)
        if self._undo is not None and self._undo[0] == seat:
            self._undo = None

    def presence(self, seat: int) -> Presence:
        if seat not in self.keys.guests or seat in self._connected:
            return Presence.CONNECTED
        return Presence.VACANT if self.keys.guests[seat].token is None else Presence.ABSENT

    def seats_of(self, party: Party) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.game.players)) if self._party_of(seat) == party)

    @property
    def lacking_record(self) -> tuple[int, ...]:
        """Lists the guests who do not have the finished game."""
        return tuple(seat for seat, one in self.keys.guests.items() if one.token and not one.has_record)

    @property
    def vote(self) -> Vote | None:
        """Every person who has a seat is asked, also one who is absent or whose seat the computer plays."""
        if self._undo is None:
            return None
        people = (seat for seat, player in enumerate(self.game.players) if player.control == HUMAN)
        seated = (seat for seat in people if self.presence(seat) is not Presence.VACANT)
        waiting = tuple(seat for seat in seated if seat not in self._agreed)
        return Vote(asker=self._undo[0], to=self._undo[1], waiting=waiting)

    def may_ask_undo(self, party: Party) -> bool:
        """Returns whether a request to go back to the party's last choice would be considered."""
        if party not in self._asked and not self.keys.undo_limit:
            return True
        to = last_choice(self.game, self._people_of(party))
        return to is not None and self._may_go_back(party, to)

    def handle(self, party: Party, request: TableRequest) -> None:
        """Grants a request. One that may not be granted changes nothing."""
        if isinstance(request, messages.SettingsRequest) and party is HOST:
            self.keys.address = self.keys.address if request.address is None else request.address
            self.keys.hints = self.keys.hints if request.hints is None else request.hints
        if self.game.to_move is None:
            if isinstance(request, messages.Receipt) and party is not HOST:
                self.keys.guests[party].has_record = True
            return
        match request:
            case messages.PlayRequest(after=after, actions=actions) if self._is_now(after):
                self._play(party, actions)
            case messages.UndoRequest(after=after, to=to) if self._is_now(after) and to < after:
                self._ask_undo(party, to)
            case messages.VoteRequest(to=to, agree=agree) if self._undo is not None and self._undo[1] == to:
                self._agreed.update(self.seats_of(party))
                self._undo = self._undo if agree else None
            case messages.HandSeatRequest(seat=seat, control=control) if control in (HUMAN, *LEVELS, *BASELINES):
                self._hand_seat(party, seat, control)
            case messages.AidRequest(aid=aid) if aid in self._possible_aids(party):
                self.game.note_aid(aid)
            case messages.FreeSeatRequest(seat=seat) if party is HOST and seat in self.keys.guests:
                self._free(seat)
        if (vote := self.vote) is not None and not vote.waiting:
            self._go_back(vote.to)
            self.game.note_aid(Aid.UNDO.value)

    def _party_of(self, seat: int) -> Party:
        return seat if seat in self.keys.guests else HOST

    def _people_of(self, party: Party) -> set[int]:
        return set(self.seats_of(party)) & set(people_in(self.game))

    def _may_go_back(self, party: Party, to: int) -> bool:
        return to >= self.keys.undo_limit and (party not in self._asked or is_own_business(self.game, to))

    def _is_now(self, after: int) -> bool:
        return after == len(self.game.moves) and self._undo is None

    def _play(self, party: Party, actions: Iterable[str]) -> None:
        """Plays the actions up to an illegal one. Taking them back would let a guest probe for the next card."""
        game, seat = self.game, self.game.to_move
        if seat is None or party != (self._party_of(seat) if seat in people_in(game) else HOST):
            return
        with suppress(IllegalActionError, UnreadableActionError):
            for action in actions:
                if game.to_move == seat and game.play(action).ends_turn:
                    self._asked.clear()
        self._play_forced()

    def _play_forced(self) -> None:
        while len(legal := self.game.legal_actions()) == 1:
            if self.game.play(legal[0]).ends_turn:
                self._asked.clear()

    def _ask_undo(self, party: Party, to: int) -> None:
        if not (is_choice(self.game, to, self._people_of(party)) and self._may_go_back(party, to)):
            return
        if is_own_business(self.game, to):
            self._go_back(to)
        else:
            asker = self.game.moves[to].seat
            self._undo, self._agreed = (asker, to), {asker}
            self._asked.add(party)

    def _go_back(self, to: int) -> None:
        if self._undo is not None:
            self._undo = None
            self._asked.clear()
        while len(self.game.moves) > to:
            self.game.undo()

    def _hand_seat(self, party: Party, seat: int, control: str) -> None:
        """Everyone decides on their own seats, and the host also on those whose guest is not there."""
        if seat >= len(self.game.players) or (control == HUMAN and self.game.players[seat].control != HUMAN):
            return
        covering = party is HOST and self.presence(seat) is not Presence.CONNECTED
        if covering or self._party_of(seat) == party:
            hand_seat(self.game, seat, control)
            if seat in self.keys.guests:
                self.keys.guests[seat].covered = covering and control != HUMAN

    def _free(self, seat: int) -> None:
        """Frees a seat, and changes the invitation, or the same guest would come straight back."""
        if self.keys.guests[seat].token is not None:
            self._undo, self.keys.undo_limit = None, len(self.game.moves)
        self.leave(seat)
        self.keys.guests[seat] = GuestSeat(covered=seat not in people_in(self.game))
        self.keys.secret = new_secret()

    def _possible_aids(self, party: Party) -> tuple[Aid, ...]:
        return (Aid.HINT, Aid.TUTOR) * self.keys.hints + (Aid.STAND_IN, Aid.UNCOMPILED) * (party is HOST)
