"""The mode of the tutorial, of a lesson and of a puzzle."""

from collections.abc import Sequence

from desktop.game.common.coaching import Coaching
from desktop.game.common.intents import Intent
from desktop.session.controller import GameMode
from engine import Action, View
from engine.position import Phase


class Exercise(GameMode):
    """Steers a game in place of its players. Call `Controller.refresh` whenever its answers change."""

    seat: int | None = None
    """The learner's seat, if it is not simply that of the game's one person."""

    @property
    def guided(self) -> bool:
        """Whether a click now plays just one action, with no confirmation, and no space of a track can be clicked."""
        return False

    def allows(self, view: View, action: Action) -> bool:
        """Returns whether the learner may play this legal action now."""
        return True

    def objection(self) -> str:
        """Returns what to say about a legal action that is not allowed."""
        return ""

    def reminder(self) -> str:
        """Returns what to say under the map while the learner has nothing to play."""
        return ""

    def reply(self, view: View) -> Action | None:
        """Returns the action of a seat that no person plays, or None to wait."""
        return None

    def coaching(self) -> Coaching | None:
        """Returns what the coach's panel shows."""
        return None

    def handles(self, intent: Intent) -> bool:
        """Returns whether the exercise has dealt with an intent, which the screen then ignores."""
        return False

    def owns(self, seat: int) -> bool:
        return self.seat in (None, seat)

    def people(self) -> tuple[int, ...]:
        return super().people() if self.seat is None else (self.seat,)

    def options(self) -> Sequence[Action]:
        view = self.controller.view
        return [action for action in super().options() if self.allows(view, action)]

    def play(self, actions: Sequence[Action]) -> None:
        for action in actions:
            if action not in self.options():
                break
            self.apply(action)
        self.controller.refresh()

    def automatic_action(self) -> Action | None:
        """Returns another seat's reply, or the learner's only option within a turn."""
        if (mover := self.game.to_move) is None:
            return None
        view = self.game.view(mover)
        if mover not in self.controller.people:
            return self.reply(view)
        legal = view.legal_actions()
        return legal[0] if len(legal) == 1 and view.phase is not Phase.TURN and self.allows(view, legal[0]) else None
