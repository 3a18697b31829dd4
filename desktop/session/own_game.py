"""The mode of a game that is played at this computer alone."""

from collections.abc import Sequence

from desktop.session.controller import GameMode
from desktop.session.undo import Undo, UndoHistory
from desktop.storage import rated, seating
from desktop.storage.aids import Aid
from desktop.storage.occasions import challenge_of
from engine import Action


class OwnGame(GameMode):
    """The game waits while the screen shows an earlier position or a trial board."""

    free_play = True

    def begin(self) -> None:
        challenge = challenge_of(self.game)
        self._given = len(challenge.actions) if challenge else 0
        self._history = UndoHistory(self.controller.people, self._given)
        if self._needs_computer():
            self.controller.computer.prepare()

    def _needs_computer(self) -> bool:
        return True

    def play(self, actions: Sequence[Action]) -> None:
        if self._history.can_redo and (advised := self.game.header.advised):  # The undone turns are now gone for good.
            self.game.set_notes(advised=tuple(turn for turn in advised if turn <= self.game.turns_ended()) or None)
        self._history.begin_choice(self.game, carried=len(actions) - 1)
        for action in actions:
            self.apply(action)
        self.controller.refresh()

    def automatic_action(self) -> Action | None:
        """Returns the computer's answer, or an action that has no alternative."""
        computer = self.controller.computer
        if computer.thinker is None or self.holding():
            return None
        legal = self.game.legal_actions()
        return legal[0] if len(legal) == 1 else computer.take_answer()

    def think(self) -> None:
        controller, mover = self.controller, self.game.to_move
        waiting = controller.computer.paused or controller.looking_at is not None
        if mover is not None and mover not in controller.people and not waiting and len(self.game.legal_actions()) > 1:
            controller.computer.ask(self.game.players[mover], self.game.view(mover))

    def holding(self) -> bool:
        return self.controller.computer.thinker is not None and self._history.slip_can_be_caught(self.game)

    def let_stand(self) -> None:
        self._history.let_stand()

    def undo_state(self) -> Undo:
        return self._history.judge(self.game)

    def undo(self) -> None:
        game, state = self.game, self.undo_state()
        if game.to_move is None:  # Its result stands, in a file of its own.
            rated.make_casual(game)
        self._history.undo(game)
        if state is not Undo.TAKE_BACK:
            game.note_aid(Aid.UNDO.value)
        self._arrive(keep_secrets_up=state is not Undo.AGREE and self.controller.viewer == game.to_move)

    def can_redo(self) -> bool:
        return self._history.can_redo

    def redo(self) -> None:
        if self.can_redo():
            self._history.redo(self.game)
            self._arrive(keep_secrets_up=False)

    def _arrive(self, *, keep_secrets_up: bool) -> None:
        self.controller.computer.cancel()
        self.controller.jump(keep_secrets_up=keep_secrets_up)
        self.controller.changed.emit()
        self.controller.refresh()

    def may_hand(self, seat: int) -> bool:
        return self.game.to_move is not None

    def hand_seat(self, seat: int, control: str) -> None:
        if self.may_hand(seat):
            seating.hand_seat(self.game, seat, control)
            self._reseat()
            self.controller.changed.emit()
            self.controller.refresh()

    def _reseat(self) -> None:
        """Follows a change of who plays the seats."""
        controller = self.controller
        if self.game.to_move in seating.people_in(self.game):
            controller.computer.cancel()
        if (people := self.people()) != controller.people:
            controller.people, self._history = people, UndoHistory(people, self._given)
            controller.secrecy.reseat(people)
            controller.jump()
        controller.reseated.emit()

    def note(self, aid: Aid) -> None:
        if aid not in self.game.aids:
            self.game.note_aid(aid.value)
            self.controller.changed.emit()
