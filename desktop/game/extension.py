"""What a mode may add to the game screen."""

from desktop.game.common.intents import Intent
from desktop.game.overlay import OverlayContent


class ScreenExtension:
    """Sees each intent first, and may lay a card over the table. This one does neither."""

    def handles(self, intent: Intent) -> bool:
        """Returns whether it has dealt with an intent, which the screen then ignores."""
        return False

    def card(self) -> OverlayContent | None:
        """Returns the card that must be answered before anything else, even before the final scores."""
        return None
