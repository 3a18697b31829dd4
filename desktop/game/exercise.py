"""What a lesson or a puzzle adds to the game screen."""

from desktop.game.common.coaching import Coaching
from desktop.game.common.intents import Intent
from desktop.session.exercise import Exercise


class ScreenExercise(Exercise):
    @property
    def guided(self) -> bool:
        """Whether a click now plays just one action, with no confirmation, and no space of a track can be clicked."""
        return False

    def objection(self) -> str:
        """What to say about a legal action that is not allowed."""
        return ""

    def coaching(self) -> Coaching | None:
        """What the coach's panel shows."""
        return None

    def handles(self, intent: Intent) -> bool:
        """Whether the exercise has dealt with an intent, which the screen then ignores."""
        return False
