"""The rivals: a name, a portrait and a few words for each style of `ai/bots/styles/`."""

from typing import NamedTuple

from ai.bots.styles.style import PlayStyle
from desktop.ui.language import translator

tr = translator("Rivals")


class RivalWords(NamedTuple):
    name: str
    """It is the same in every language."""
    habit: str


def rival_words(style: PlayStyle) -> RivalWords:
    return {
        PlayStyle.TRACKS: RivalWords("Ottilie Vance", tr("races along the tracks")),
        PlayStyle.CITIES: RivalWords("Tobias Holt", tr("builds up cities")),
        PlayStyle.SEA: RivalWords("Ingrid Skarvo", tr("goes by sea")),
        PlayStyle.BLOCKING: RivalWords("Casimir Dray", tr("gets in your way")),
        PlayStyle.MISSIONS: RivalWords("Leonie Marchetti", tr("takes on every mission")),
        PlayStyle.CITY_CARDS: RivalWords("Emeric Zolvay", tr("collects city cards")),
    }[style]


def portrait_of(style: PlayStyle) -> str:
    """Returns the name of a rival's picture."""
    return f"rival-{style.value.replace('_', '-')}"
