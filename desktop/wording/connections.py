"""The answer to a question about a city: who could supply it, and where its goods could go."""

from collections.abc import Sequence

from desktop.ui.language import translator
from desktop.wording.names import Names, good_name, listed, short_hand_name
from engine import View
from engine.lookahead.connections import Connection
from engine.pieces import GOODS

tr = translator("Connections")
_LISTED = 12


def city_answer_lines(
    view: View, city: int, inward: Sequence[Connection], outward: Sequence[Connection], names: Names
) -> list[list[str]]:
    """Returns a heading, what could come, and what could go. Each of those two is a sentence and a list."""
    heading = tr("{city}: what could come and go, and for which cards")
    return [
        [heading.format(city=names.city(city))],
        [_incoming(view, city, inward, names), *connection_lines(inward, names)],
        [_outgoing(view, city, outward, names), *connection_lines(outward, names)],
    ]


def _incoming(view: View, city: int, found: Sequence[Connection], names: Names) -> str:
    wants = ", ".join(map(good_name, view.free_demands(city)))
    if not wants:
        return tr("It wants nothing more.")
    text = tr("Its wants ({goods}) can come from %n city(s).", None, len(found))
    if not found:
        return tr("No city can supply its wants ({goods}).").format(goods=wants)
    return f"{text.format(goods=wants)} {_carriers(view, found, names)}"


def _outgoing(view: View, city: int, found: Sequence[Connection], names: Names) -> str:
    if not view.cubes[city]:
        return tr("It has no goods to send.")
    good = good_name(GOODS[view.supply[city]])
    text = tr("Its goods ({good}) can go to %n city(s).", None, len(found))
    if not found:
        return tr("Its goods ({good}) have nowhere to go.").format(good=good)
    return f"{text.format(good=good)} {_carriers(view, found, names)}"


def connection_lines(found: Sequence[Connection], names: Names) -> list[str]:
    """Lists the cheapest connections, each with its cards and with those who could carry it."""
    lines = []
    for one in found[:_LISTED]:
        ends = f"{names.city(one.origin)} › {names.city(one.destination)} ({good_name(one.good)})"
        carriers = ", ".join(names.players[seat] for seat in one.carriers)
        lines.append(" · ".join(filter(None, (f"{ends}: {short_hand_name(one.cards)}", carriers))))
    return lines


def _carriers(view: View, found: Sequence[Connection], names: Names) -> str:
    able = [names.players[seat] for seat in view.order if any(seat in one.carriers for one in found)]
    if not able:
        return tr("Nobody has the post and the cards for that.")
    if len(able) == 1:
        return tr("{player} has the post and the cards.").format(player=able[0])
    return tr("{players} have the post and the cards.").format(players=listed(able))
