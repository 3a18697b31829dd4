"""A game that is steered by something other than its players."""

from engine import Action, View


class Exercise:
    """Steers a lesson or a puzzle. Call `Controller.refresh` whenever its answers change."""

    seat: int | None = None
    """The learner's seat, if it is not simply that of the game's one person."""

    def allows(self, view: View, action: Action) -> bool:
        """Whether the learner may play this legal action now."""
        return True

    def reply(self, view: View) -> Action | None:
        """The action of a seat that no person plays, or None to wait."""
        return None
