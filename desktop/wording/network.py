"""What is said of a network game: who is there, what it waits for, and what to try when a connection fails."""

from typing import assert_never

from desktop.online.invitation import InvitationFault
from desktop.online.messages import Presence
from desktop.online.troubles import Trouble, TurnedAway
from desktop.ui.language import translator

tr = translator("Network")


def presence_name(presence: Presence) -> str:
    match presence:
        case Presence.CONNECTED:
            return tr("connected")
        case Presence.ABSENT:
            return tr("not connected")
        case Presence.VACANT:
            return tr("free seat")
        case _:
            assert_never(presence)


def presence_news(presence: Presence, player: str) -> str:
    match presence:
        case Presence.CONNECTED:
            return tr("{player} is at the table").format(player=player)
        case Presence.ABSENT:
            return tr("{player} is not connected").format(player=player)
        case Presence.VACANT:
            return tr("A seat waits for its guest")
        case _:
            assert_never(presence)


def absence_advice(presence: Presence, *, is_host: bool) -> str:
    if not is_host:
        return tr("The game goes on when they come, or when the host gives the seat to the computer.")
    if presence is Presence.VACANT:
        return tr("Send a friend the invitation, or give the seat to the computer.")
    return tr("The game goes on when they are back. You can give the seat to the computer meanwhile.")


def connection_heading(trouble: Trouble | None) -> str:
    if trouble is None:
        return tr("Connecting…")
    if trouble.final:
        return tr("No connection to the host")
    return tr("No connection to the host. Trying again…")


def trouble_advice(trouble: Trouble) -> str:
    """Says what went wrong and what to try. packaging/translate.py puts every `Hindrance` into the catalogues."""
    return tr(trouble.hindrance.value).format(address=trouble.address, release=trouble.release)


def turned_away_text(news: TurnedAway) -> str:
    if news.guest_is_older:
        text = tr("A guest could not join with release {release}, and must update the game")
    else:
        text = tr("A guest could not join with release {release}: you must update the game")
    return text.format(release=news.release)


def invitation_problem(fault: InvitationFault) -> str:
    return tr(fault.value)
