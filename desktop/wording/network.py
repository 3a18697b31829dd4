"""What is said of a network game: who is there, what it waits for, and what to try when a connection fails."""

from typing import assert_never

from PySide6.QtCore import QCoreApplication

from desktop.online.invitation import InvitationFault
from desktop.online.messages import Presence
from desktop.online.troubles import Trouble, TurnedAway

translate = QCoreApplication.translate


def presence_name(presence: Presence) -> str:
    match presence:
        case Presence.CONNECTED:
            return translate("Network", "connected")
        case Presence.ABSENT:
            return translate("Network", "not connected")
        case Presence.VACANT:
            return translate("Network", "free seat")
        case _:
            assert_never(presence)


def presence_news(presence: Presence, player: str) -> str:
    match presence:
        case Presence.CONNECTED:
            return translate("Network", "{player} is at the table").format(player=player)
        case Presence.ABSENT:
            return translate("Network", "{player} is not connected").format(player=player)
        case Presence.VACANT:
            return translate("Network", "A seat waits for its guest")
        case _:
            assert_never(presence)


def absence_advice(presence: Presence, *, is_host: bool) -> str:
    if not is_host:
        return translate("Network", "The game goes on when they come, or when the host gives the seat to the computer.")
    if presence is Presence.VACANT:
        return translate("Network", "Send a friend the invitation, or give the seat to the computer.")
    return translate("Network", "The game goes on when they are back. You can give the seat to the computer meanwhile.")


def connection_heading(trouble: Trouble | None) -> str:
    if trouble is None:
        return translate("Network", "Connecting…")
    if trouble.final:
        return translate("Network", "No connection to the host")
    return translate("Network", "No connection to the host. Trying again…")


def trouble_advice(trouble: Trouble) -> str:
    """Says what went wrong and what to try. packaging/translate.py puts every `Hindrance` into the catalogues."""
    return translate("Network", trouble.hindrance.value).format(address=trouble.address, release=trouble.release)


def turned_away_text(news: TurnedAway) -> str:
    if news.guest_is_older:
        text = translate("Network", "A guest could not join with release {release}, and must update the game")
    else:
        text = translate("Network", "A guest could not join with release {release}: you must update the game")
    return text.format(release=news.release)


def invitation_problem(fault: InvitationFault) -> str:
    return translate("Network", fault.value)
