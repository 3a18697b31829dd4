"""Who has which place in a round, why, and which card it gives."""

from desktop.ui.language import translator
from desktop.wording.names import Names, cards_name
from engine.lookahead.upkeep import Placing

tr = translator("Upkeep")


def placing_reason(placing: Placing) -> str:
    if placing.track is None:
        return tr("the later player of the last two")
    text = (
        tr("furthest on the road track ({spaces})"),
        tr("of the rest, furthest on the rail track ({spaces})"),
        tr("of the rest, furthest on the sea track ({spaces})"),
    )[placing.track].format(spaces=tr("%n space(s)", None, placing.spaces))
    tie = tr("{reason}; the tie goes to the later player")
    return tie.format(reason=text) if placing.tied else text


def placing_card(placing: Placing) -> str:
    return tr("a card of their choice") if placing.card is None else cards_name(placing.card, 1)


def placing_sentence(place: int, placing: Placing, names: Names) -> str:
    """Gives a player's place and card, and the reason for any place but the last."""
    ordinal = (tr("first"), tr("second"), tr("third"), tr("fourth"), tr("fifth"))[place]
    cards = tr("a road card"), tr("a rail card"), tr("a sea card")
    card = tr("any one card") if placing.card is None else cards[placing.card]
    text = tr("{player} goes {place} and takes {card}: {reason}.")
    if place == len(names.players) - 1:
        text = tr("{player} goes {place} and takes {card}.")
    return text.format(place=ordinal, player=names.players[placing.seat], reason=placing_reason(placing), card=card)
