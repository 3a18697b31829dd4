"""Who has which place in a round, why, and which card it gives."""

from desktop.ui.language import translator
from desktop.wording.names import Names, cards_name
from engine.lookahead.upkeep import Placing

tr = translator("Upkeep")


def placing_reason(placing: Placing, *, last: bool) -> str:
    if last:
        return tr("the only one left")
    if placing.track is None:
        return tr("the later player of the last two")
    text = (
        tr("furthest on the road track ({spaces})"),
        tr("of the rest, furthest on the rail track ({spaces})"),
        tr("of the rest, furthest on the sea track ({spaces})"),
    )[placing.track].format(spaces=placing.spaces)
    tie = tr("{reason}; the tie goes to the later player")
    return tie.format(reason=text) if placing.tied else text


def placing_card(placing: Placing) -> str:
    return tr("a card of their choice") if placing.card is None else cards_name(placing.card, 1)


def placing_sentence(place: int, placing: Placing, names: Names) -> str:
    ordinal = (tr("first"), tr("second"), tr("third"), tr("fourth"), tr("fifth"))[place]
    reason = placing_reason(placing, last=place == len(names.players) - 1)
    return tr("{player} goes {place}: {reason}. Gets {card}.").format(
        place=ordinal, player=names.players[placing.seat], reason=reason, card=placing_card(placing)
    )
