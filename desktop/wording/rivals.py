"""The rivals: a name, a portrait and a few words for each style of `ai/bots/styles/`."""

from typing import NamedTuple, assert_never

from PySide6.QtCore import QCoreApplication

from ai.bots.styles.style import PlayStyle

translate = QCoreApplication.translate


class RivalWords(NamedTuple):
    name: str
    """The same in every language."""
    habit: str


def rival_words(style: PlayStyle) -> RivalWords:
    match style:
        case PlayStyle.TRACKS:
            return RivalWords("Ottilie Vance", translate("Rivals", "races along the tracks"))
        case PlayStyle.CITIES:
            return RivalWords("Tobias Holt", translate("Rivals", "builds up cities"))
        case PlayStyle.SEA:
            return RivalWords("Ingrid Skarvo", translate("Rivals", "goes by sea"))
        case PlayStyle.BLOCKING:
            return RivalWords("Casimir Dray", translate("Rivals", "gets in your way"))
        case PlayStyle.MISSIONS:
            return RivalWords("Leonie Marchetti", translate("Rivals", "takes on every mission"))
        case PlayStyle.CITY_CARDS:
            return RivalWords("Emeric Zolvay", translate("Rivals", "collects city cards"))
        case _:
            assert_never(style)


def portrait_of(style: PlayStyle) -> str:
    """The name of its picture."""
    return f"rival-{style.value.replace('_', '-')}"
