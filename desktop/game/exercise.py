"""What a lesson or a puzzle adds to the game screen."""

from desktop.game.common.coaching import Coaching
from desktop.game.common.intents import Intent
from desktop.session.exercise import Exercise


class ScreenExercise(Exercise):
    guided = False
    """Whether it names each single action. A click then plays just that, with no confirmation."""

    def objection(self) -> str:
        """What to say about a legal action that is not allowed."""
        return ""

    def coaching(self) -> Coaching | None:
        """What the coach's panel shows."""
        return None

    def handles(self, intent: Intent) -> bool:
        """Whether the exercise has dealt with an intent, which the screen then ignores."""
        return False
