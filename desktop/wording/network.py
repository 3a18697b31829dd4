"""What is said of a network game: who is there, what it waits for, and what to try when a connection fails."""

from typing import assert_never

from PySide6.QtCore import QCoreApplication

from desktop.online.invitation import InvitationFault
from desktop.online.messages import Presence
from desktop.online.troubles import Hindrance, Trouble, TurnedAway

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
    return _advice(trouble.hindrance).format(address=trouble.address, release=trouble.release)


def _advice(hindrance: Hindrance) -> str:
    match hindrance:
        case Hindrance.UNKNOWN_NAME:
            return translate(
                "Network", "The address {address} is not known. Check your connection, or ask for a new invitation."
            )
        case Hindrance.NOT_HOSTING:
            return translate(
                "Network",
                "Nobody hosts a game at {address}. The host must have it open. If it is, a firewall may be in the "
                "way, or the address has changed and you need a new invitation.",
            )
        case Hindrance.NO_ANSWER:
            return translate(
                "Network",
                "{address} does not answer. You need the host's network, a VPN or a forwarded port, and its firewall "
                "must let the game in. If the address has changed, ask for a new invitation.",
            )
        case Hindrance.NO_ANSWER_ON_MAC:
            setting = translate(
                "Network", "This Mac must also allow it, under System Settings > Privacy & Security > Local Network."
            )
            return f"{_advice(Hindrance.NO_ANSWER)} {setting}"
        case Hindrance.OTHER_HOST:
            return translate("Network", "What answers at {address} is not this game. Ask for a new invitation.")
        case Hindrance.LOST:
            return translate("Network", "The connection to {address} was lost. Your seat and every move are kept.")
        case Hindrance.NONSENSE:
            return translate("Network", "The host at {address} sent something that makes no sense.")
        case Hindrance.INVITATION:
            return translate("Network", "This invitation no longer holds. Ask the host for the new one.")
        case Hindrance.FULL:
            return translate("Network", "No seat is free. If one of them was yours, the host can free it for you.")
        case Hindrance.ELSEWHERE:
            return translate("Network", "Your seat is now played in another window.")
        case Hindrance.HOST_OLDER:
            return translate("Network", "The host's release, {release}, is too old. The host must update the game.")
        case Hindrance.GUEST_OLDER:
            return translate("Network", "Your release is too old for the host's, {release}. Update the game.")
        case _:
            assert_never(hindrance)


def turned_away_text(news: TurnedAway) -> str:
    if news.guest_is_older:
        text = translate("Network", "A guest could not join with release {release}, and must update the game")
    else:
        text = translate("Network", "A guest could not join with release {release}: you must update the game")
    return text.format(release=news.release)


def invitation_problem(fault: InvitationFault) -> str:
    match fault:
        case InvitationFault.NONE:
            return translate("Network", "This is no invitation. One begins with te1/.")
        case InvitationFault.MISTYPED:
            return translate("Network", "The invitation is mistyped or cut short. Copy the whole line again.")
        case InvitationFault.NEWER:
            return translate("Network", "This invitation comes from a newer release. Update the game.")
        case _:
            assert_never(fault)
