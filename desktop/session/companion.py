"""The mode of a game that is played with the box, at a real table. The people enter what happens there."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import SystemRandom

from desktop.session.controller import GameMode
from desktop.session.undo import Undo
from desktop.storage import seating
from desktop.storage.aids import Aid
from engine import Action, Game, Record, parse_action
from engine.actions import KEEP_UNKNOWN, Keep, OfferMissions, TurnUp
from engine.companion.corrections import Amendment, Corrections
from engine.companion.instructions import Handling, Instruction, instructions_since
from engine.position import Phase

_ENTERED = ("players", "deal", "actions", "pending", "correction", "carried_out")
"""The fields of a record that an undo brings back."""


class CompanionGame(GameMode):
    """It waits while the computer's pieces are moved, and while an entry does not fit."""

    free_play = True
    reported = True

    def begin(self) -> None:
        self.corrections = Corrections(self.game)
        self._placed: tuple[int, tuple[int, ...]] | None = None
        """The round and its order, as the people were last told them."""
        self._earlier: list[Record] = []
        self._undone: list[Record] = []
        if self.game.to_move is not None:
            self.game.set_notes(carried_out=self._carried_out)
        self._note_places()
        self._settle()
        if self._computers:
            self.controller.computer.prepare()

    @property
    def _computers(self) -> set[int]:
        return set(range(len(self.game.players))) - set(self.people())

    @property
    def _carried_out(self) -> int:
        """A record that does not say has had all its actions carried out."""
        count, most = self.game.header.carried_out, len(self.game.moves)
        return count if count is not None and 0 <= count <= most else most

    @property
    def _by_hand(self) -> bool:
        """Whether something is entered again that has happened at the table, perhaps for a computer's seat."""
        return self.corrections.amendment in (Amendment.ENTRY, Amendment.CARD)

    def _outstanding(self) -> list[Instruction]:
        return [] if self._by_hand else instructions_since(self.game, self._carried_out, self._computers)

    def instructions(self) -> list[Instruction]:
        """Returns what must be done with the pieces before the game goes on. A turn is told as far as it is known."""
        view = self.game.view(None)
        goes_on = view.phase is Phase.KEEP or (view.mid_turn and view.phase is not Phase.TURN_UP)
        return [] if goes_on else self._outstanding() or self._untold_places()

    def _untold_places(self) -> list[Instruction]:
        """Returns the upkeep, if a correction has changed its order, or was made before it was carried out."""
        view = self.game.view(None)
        if view.round < 2 or view.over or self.corrections.pending or self._placed in (None, (view.round, view.order)):
            return []
        return [Instruction(Handling.UPKEEP, view.order[0], order=view.order)]

    def _note_places(self) -> None:
        if not self.corrections.pending:
            view = self.game.view(None, self._carried_out)
            self._placed = view.round, view.order

    @property
    def continues_turn(self) -> bool:
        """Whether the instructions are the rest of a turn, whose beginning has been carried out."""
        view = self.game.view(None, self._carried_out)
        return view.mid_turn and view.mover in self._computers

    @property
    def may_correct(self) -> bool:
        return self.corrections.amendment is None

    def as_on_the_table(self) -> Game:
        """Returns a copy of the game, without the computer's last moves if its pieces have not been moved for them."""
        game = self.game.continued(self.game.record())
        while len(game.moves) > self._carried_out and (last := game.moves[-1]).seat in self._computers:
            first_mission = isinstance(last.action, (Keep, OfferMissions)) and not game.view(None).round
            if first_mission or isinstance(last.action, TurnUp):
                break
            game.undo()
        return game

    def correct(self, edit: Callable[[], object]) -> None:
        """Begins a correction. A turn of the computer's that has only been told is chosen anew afterwards."""

        def withdraw_and_edit() -> None:
            self.game.become(self.as_on_the_table())
            done = self._carried_out
            edit()
            if not self.corrections.pending:  # Another set-up fits as it is, and what was to be done still is.
                self.game.set_notes(carried_out=done)

        self.change(withdraw_and_edit)

    def unnamed_missions(self, seat: int) -> int:
        """Returns how many of a seat's missions the program does not know."""
        view = self.game.view(seat)
        return view.mission_counts[seat] - len(view.missions)

    def asks_here(self) -> bool:
        phase = self.game.view(None).phase
        by_hand = self._by_hand and phase is not Phase.KEEP
        return super().asks_here() or phase in (Phase.TURN_UP, Phase.SHOW) or by_hand

    def takes_moves(self) -> bool:
        return not self.corrections.stuck and not self.instructions()

    def may_reveal(self, seat: int | None) -> bool:
        return seat not in self._computers

    def hints_allowed(self) -> bool:
        return self.game.unnamed is None and self.game.to_move not in self._computers

    def play(self, actions: Sequence[Action]) -> None:
        """A hint's actions stop where a card must be named."""
        self._remember()
        if not self._outstanding():
            self.game.set_notes(carried_out=len(self.game.moves))
        for action in actions:
            if self.game.refusal(action) is not None:
                break
            self.apply(action)
        if isinstance(actions[0], OfferMissions):  # Whoever has named the two is still looking, and must choose.
            self.controller.secrecy.reveal(self.game.to_move)
        self.controller.refresh()

    def apply(self, action: Action) -> None:
        super().apply(action)
        self._settle()

    def _settle(self) -> None:
        if self.corrections.pending and not self._outstanding() and self.corrections.settle():
            self._show()

    def automatic_action(self) -> Action | None:
        """Returns the computer's answer, or what needs no entering. A person's turn is never played unasked."""
        game, computer = self.game, self.controller.computer
        if computer.thinker is None or not self.takes_moves():
            return None
        phase = game.view(None).phase
        if phase is Phase.KEEP and game.unnamed is not None:
            return self._drawn()
        if phase is Phase.KEEP and (kept := self._as_before()) is not None:
            return kept
        legal = game.legal_actions()
        if len(legal) == 1 and (phase is not Phase.TURN or not self.asks_here()):
            return legal[0]
        return computer.take_answer()

    def _drawn(self) -> Action | None:
        """Returns the missions that the computer draws, or that a person keeps one, unless that person names theirs."""
        game, seat = self.game, self.game.view(None).mover
        if seat in self._computers:
            return self._as_before() or game.deal_offer(SystemRandom())
        old = self._replaced()
        asked_for = bool(old) and not game.view(None).round
        named = game.view(seat).missions or any(isinstance(one, Keep) and one != KEEP_UNKNOWN for one in old)
        return None if asked_for or named or game.refusal(KEEP_UNKNOWN) else KEEP_UNKNOWN

    def _replaced(self) -> list[Action]:
        return list(map(parse_action, self.corrections.pending[0].actions)) if self._by_hand else []

    def _as_before(self) -> Action | None:
        """Returns what a computer's seat drew or kept in the entry that is being replaced, if it still can."""
        if self.game.to_move not in self._computers:
            return None
        left = Counter(self._replaced()) - Counter(move.action for move in self.game.moves[self._carried_out :])
        fitting = (one for one in left if isinstance(one, (Keep, OfferMissions)))
        return next((one for one in fitting if self.game.refusal(one) is None), None)

    def think(self) -> None:
        game, mover = self.game, self.game.to_move
        if mover in self._computers and not self.asks_here() and self.takes_moves() and game.unnamed is None:
            assert mover is not None
            self.controller.computer.ask(game.players[mover], game.view(mover))

    def carry_out(self) -> None:
        """Notes that the instructions have been followed."""
        self._remember()
        self.game.set_notes(carried_out=len(self.game.moves))
        self._note_places()
        self.controller.changed.emit()
        self._settle()
        self.controller.refresh()

    def may_hand(self, seat: int) -> bool:
        """Between two turns, the computer may have the seat of a person who leaves, but not of the last.

        Only an undo gives a seat back, since missions that the program has dealt have no cards on the table.
        """
        people, between_turns = self.people(), self.game.view(None).phase in (Phase.START, Phase.TURN)
        settled = between_turns and not self.corrections.pending and not self.instructions()
        return settled and seat in people and len(people) > 1

    def hand_seat(self, seat: int, control: str) -> None:
        """Does nothing until the seat's missions are named, for which the computer then plays."""

        def hand() -> None:
            seating.hand_seat(self.game, seat, control)
            self.game.set_notes(carried_out=len(self.game.moves))
            self.game.become(Game(self.game.record()))

        if self.may_hand(seat) and not self.unnamed_missions(seat):
            self.change(hand)

    def change(self, edit: Callable[[], object]) -> None:
        """Makes a change through `corrections`, which an undo then takes back. If it raises, nothing is noted."""
        before = self.game.record()
        edit()
        self._remember(before)
        self._show()
        self.controller.refresh()

    def _remember(self, record: Record | None = None) -> None:
        self._earlier.append(record or self.game.record())
        self._undone.clear()

    def _show(self) -> None:
        controller = self.controller
        controller.computer.cancel()
        if (people := self.people()) != controller.people:
            controller.people = people
            controller.secrecy.reseat(people)
        controller.reseated.emit()  # Whatever was worded or drawn of the earlier moves may be outdated.
        controller.jump()
        controller.changed.emit()

    def undo_state(self) -> Undo:
        return Undo.TAKE_BACK if self._earlier else Undo.NOTHING

    def undo(self) -> None:
        """Takes back the last thing that the people did here: a choice, a Done, or all of an entry that was mended."""
        while self.corrections.amendment is None and self._earlier[1:] and self._earlier[-1].correction:
            self._earlier.pop()
        self._restore(self._earlier, self._undone)

    @property
    def may_abandon(self) -> bool:
        """Whether entries wait, and the game is still remembered as it was before their correction."""
        return bool(self.corrections.pending) and any(not record.pending for record in self._earlier)

    def abandon(self) -> None:
        """Takes back the correction with all that was mended after it, as one undo."""
        while self._earlier[-1].pending:
            self._earlier.pop()
        self._restore(self._earlier, self._undone)

    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            self._restore(self._undone, self._earlier)

    def _restore(self, source: list[Record], other: list[Record]) -> None:
        game, wanted = self.game, source.pop()
        other.append(game.record())
        game.become(game.continued(game.header.model_copy(update={name: getattr(wanted, name) for name in _ENTERED})))
        self._note_places()
        self._show()
        self.controller.refresh()

    def note(self, aid: Aid) -> None:
        if aid not in self.game.aids:
            self.game.note_aid(aid.value)
            self.controller.changed.emit()
