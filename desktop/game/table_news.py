"""What the game screen shows of the other computers of a network game."""

from desktop.online.messages import Presence
from desktop.session.controller import TableLook
from desktop.storage.seating import people_in
from desktop.wording.names import Names
from desktop.wording.network import absence_advice, connection_heading, presence_news, trouble_advice
from engine import Game
from engine.formats.record import HUMAN


def presence_elsewhere(table: TableLook | None, game: Game) -> dict[int, Presence]:
    if table is None or table.state is None or game.to_move is None:
        return {}
    seats = enumerate(table.state.seats)
    return {seat: one.presence for seat, one in seats if one.control == HUMAN and seat not in table.seats}


def holdup(table: TableLook | None, game: Game, names: Names) -> tuple[str, str] | None:
    """A heading and advice, while this computer or the mover is not connected."""
    seat = game.to_move
    if table is None or seat is None:
        return None
    if table.state is None:
        return connection_heading(table.trouble), trouble_advice(table.trouble) if table.trouble else ""
    presence = table.state.seats[seat].presence
    if presence is Presence.CONNECTED or seat not in people_in(game):
        return None
    return presence_news(presence, names.players[seat]), absence_advice(presence, is_host=table.is_host)
