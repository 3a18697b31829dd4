"""Who has which place in a round, why, and which card it gives."""

from PySide6.QtCore import QCoreApplication

from desktop.wording.names import Names, cards_name
from engine.lookahead.upkeep import Placing
from engine.pieces import KINDS

translate = QCoreApplication.translate


def placing_reason(placing: Placing) -> str:
    if placing.track is None:
        if placing.card in KINDS:
            return translate("Upkeep", "the only one left")
        return translate("Upkeep", "the rest go in reverse order")
    text = (
        translate("Upkeep", "furthest on the road track ({spaces})"),
        translate("Upkeep", "of the rest, furthest on the rail track ({spaces})"),
        translate("Upkeep", "of the rest, furthest on the sea track ({spaces})"),
    )[placing.track].format(spaces=placing.spaces)
    tie = translate("Upkeep", "{reason}; the tie goes to the later player")
    return tie.format(reason=text) if placing.tied else text


def placing_card(placing: Placing) -> str:
    return translate("Upkeep", "a card of their choice") if placing.card is None else cards_name(placing.card, 1)


def placing_sentence(place: int, placing: Placing, names: Names) -> str:
    ordinal = (
        translate("Upkeep", "first"),
        translate("Upkeep", "second"),
        translate("Upkeep", "third"),
        translate("Upkeep", "fourth"),
        translate("Upkeep", "fifth"),
    )[place]
    return translate("Upkeep", "{player} goes {place}: {reason}. Gets {card}.").format(
        place=ordinal, player=names.players[placing.seat], reason=placing_reason(placing), card=placing_card(placing)
    )
