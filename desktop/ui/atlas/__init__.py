"""The map under the game: where cities stand, the engraved backdrop, and the way by sea."""

from desktop.ui.atlas.atlas import Atlas, atlas_for
from desktop.ui.atlas.layout import PLATE
from desktop.ui.atlas.titles import title

__all__ = ["PLATE", "Atlas", "atlas_for", "title"]
