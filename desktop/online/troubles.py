"""Why a guest is not at its table. The commands print these sentences, and the window translates them."""

from dataclasses import dataclass
from enum import Enum

from desktop.online.addresses import Address


class Hindrance(Enum):
    UNKNOWN_NAME = "The address {address} is not known. Check your connection, or ask for a new invitation."
    NOT_HOSTING = (
        "Nobody hosts a game at {address}. The host must have it open. If it is, a firewall may be in the "
        "way, or the address has changed and you need a new invitation."
    )
    NO_ANSWER = (
        "{address} does not answer. You need the host's network, a VPN or a forwarded port, and its firewall "
        "must let the game in. If the address has changed, ask for a new invitation."
    )
    NO_ANSWER_ON_MAC = (
        NO_ANSWER + " This Mac must also allow it, under System Settings > Privacy & Security > Local Network."
    )
    OTHER_HOST = "What answers at {address} is not this game. Ask for a new invitation."
    LOST = "The connection to {address} was lost. Your seat and every move are kept."
    NONSENSE = "The host at {address} sent something that makes no sense."
    INVITATION = "This invitation no longer holds. Ask the host for the new one."
    FULL = "No seat is free. If one of them was yours, the host can free it for you."
    ELSEWHERE = "Your seat is now played in another window."
    HOST_OLDER = "The host's release, {release}, is too old. The host must update the game."
    GUEST_OLDER = "Your release is too old for the host's, {release}. Update the game."


@dataclass(frozen=True)
class Trouble:
    hindrance: Hindrance
    address: Address
    final: bool
    """True once the guest has stopped trying."""
    release: str = ""
    """The host's release, if it has told it."""

    def __str__(self) -> str:
        return str(self.hindrance.value).format(address=self.address, release=self.release)


@dataclass(frozen=True)
class TurnedAway:
    """Tells a host of an invited guest whose release it can't talk to."""

    release: str
    guest_is_older: bool

    def __str__(self) -> str:
        who = "the guest" if self.guest_is_older else "this computer"
        return f"a guest with release {self.release} could not join; {who} must update Transport Empire"
