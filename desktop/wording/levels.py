"""What the computer's levels are called. `ai/levels.py` says which there are."""

from desktop.ui.language import translator

tr = translator("Levels")


def level_words() -> dict[str, tuple[str, str]]:
    """Returns each level's name, and how strong it is."""
    return {
        "apprentice": (tr("Apprentice"), tr("for a first game")),
        "clerk": (tr("Clerk"), tr("easy")),
        "merchant": (tr("Merchant"), tr("medium")),
        "magnate": (tr("Magnate"), tr("hard")),
        "tycoon": (tr("Tycoon"), tr("the strongest")),
    }
