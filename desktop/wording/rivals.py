"""The rivals: a name, a portrait and a few words for each style of `ai/bots/styles/`."""

from typing import NamedTuple, assert_never

from ai.bots.styles.style import PlayStyle
from desktop.ui.language import translator

tr = translator("Rivals")


class RivalWords(NamedTuple):
    name: str
    """The same in every language."""
    habit: str


def rival_words(style: PlayStyle) -> RivalWords:
    match style:
        case PlayStyle.TRACKS:
            return RivalWords("Ottilie Vance", tr("races along the tracks"))
        case PlayStyle.CITIES:
            return RivalWords("Tobias Holt", tr("builds up cities"))
        case PlayStyle.SEA:
            return RivalWords("Ingrid Skarvo", tr("goes by sea"))
        case PlayStyle.BLOCKING:
            return RivalWords("Casimir Dray", tr("gets in your way"))
        case PlayStyle.MISSIONS:
            return RivalWords("Leonie Marchetti", tr("takes on every mission"))
        case PlayStyle.CITY_CARDS:
            return RivalWords("Emeric Zolvay", tr("collects city cards"))
        case _:
            assert_never(style)


def portrait_of(style: PlayStyle) -> str:
    """The name of its picture."""
    return f"rival-{style.value.replace('_', '-')}"
