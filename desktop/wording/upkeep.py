"""Who has which place in a round, why, and which card it gives."""

from PySide6.QtCore import QCoreApplication

from desktop.wording.names import Names, cards_name
from engine.lookahead.upkeep import Placing

translate = QCoreApplication.translate


def placing_reason(placing: Placing, *, last: bool) -> str:
    if last:
        return translate("Upkeep", "the only one left")
    if placing.track is None:
        return translate("Upkeep", "the later player of the last two")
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
    reason = placing_reason(placing, last=place == len(names.players) - 1)
    return translate("Upkeep", "{player} goes {place}: {reason}. Gets {card}.").format(
        place=ordinal, player=names.players[placing.seat], reason=reason, card=placing_card(placing)
    )
