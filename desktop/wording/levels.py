"""What the computer's levels are called. `ai/levels.py` says which there are."""

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def level_words() -> dict[str, tuple[str, str]]:
    """Each level's name, and how strong it is."""
    return {
        "apprentice": (translate("Levels", "Apprentice"), translate("Levels", "for a first game")),
        "clerk": (translate("Levels", "Clerk"), translate("Levels", "easy")),
        "merchant": (translate("Levels", "Merchant"), translate("Levels", "medium")),
        "magnate": (translate("Levels", "Magnate"), translate("Levels", "hard")),
        "tycoon": (translate("Levels", "Tycoon"), translate("Levels", "the strongest")),
    }
