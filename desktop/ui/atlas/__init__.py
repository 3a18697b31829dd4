"""The map under the game: where cities stand, the engraved backdrop, and the way by sea."""

from desktop.ui.atlas.atlas import Atlas, atlas_for
from desktop.ui.atlas.layout import PLATE

__all__ = ["PLATE", "Atlas", "atlas_for"]
