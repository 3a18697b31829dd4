"""Undoes and redoes a person's choices, and says which question an undo needs."""

from collections.abc import Collection
from enum import Enum, auto

from engine import Action, Game
from engine.actions import Keep
from engine.undo import card_was_seen, is_choice, last_choice, shows_a_card


class Undo(Enum):
    NOTHING = auto()
    """No person has made a choice yet."""
    TAKE_BACK = auto()
    """No hidden card has shown since, and nobody else has acted. It is no aid."""
    FREE = auto()
    """It goes back past another player's move, but needs no question."""
    ASK = auto()
    """It goes back past a card that the player has seen turned up."""
    AGREE = auto()
    """In pass-and-play, it goes back past a hidden card or to a secret choice, so everyone must agree."""
    VOTE = auto()
    """In a network game, it goes back past a hidden card or the end of a turn, so the others are asked."""


class UndoHistory:
    """What undo and redo must know of one game, beyond its record."""

    def __init__(self, people: Collection[int], given: int = 0) -> None:
        """The first `given` actions set the position up, and nobody can undo them."""
        self._people, self._given = people, given
        self._undone: list[Action] = []
        self._carried: set[int] = set()
        """The indices of actions that were played by the same click as the one before."""
        self._last_chooser: int | None = None
        """The person who may still catch a slip."""

    def begin_choice(self, game: Game, carried: int) -> None:
        """Notes that a person is about to play an action, and so many more by the same click."""
        count = len(game.moves)
        self._undone.clear()
        self._carried = {index for index in self._carried if index < count} | set(range(count + 1, count + 1 + carried))
        self._last_chooser = game.to_move

    def last_choice(self, game: Game) -> int | None:
        return last_choice(game, self._people, {*range(self._given), *self._carried})

    def judge(self, game: Game) -> Undo:
        index = self.last_choice(game)
        if index is None:
            return Undo.NOTHING
        moves, shared = game.moves[index:], len(self._people) > 1
        if shared and (any(isinstance(move.action, Keep) for move in moves) or card_was_seen(game, index)):
            return Undo.AGREE
        if any(shows_a_card(move, self._people) for move in moves):
            return Undo.ASK
        return Undo.TAKE_BACK if len({move.seat for move in moves}) == 1 else Undo.FREE

    def slip_can_be_caught(self, game: Game) -> bool:
        """Returns whether the last choice can be taken back freely, and the next move would end that unasked."""
        if self._last_chooser is None or game.to_move in (None, self._last_chooser):
            return False
        return not is_choice(game, len(game.moves), self._people) and self.judge(game) is Undo.TAKE_BACK

    def let_stand(self) -> None:
        self._last_chooser = None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, game: Game) -> None:
        index = self.last_choice(game) or 0
        while len(game.moves) > index:
            self._undone.append(game.undo().action)
        self.let_stand()

    def redo(self, game: Game) -> None:
        game.play(self._undone.pop())
        while self._undone and (len(game.moves) in self._carried or not is_choice(game, len(game.moves), self._people)):
            game.play(self._undone.pop())
        self.let_stand()
