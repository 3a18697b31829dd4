"""Why a guest is not at its table, as data that a window can word in any language."""

from dataclasses import dataclass
from enum import Enum

from desktop.online.addresses import Address


class Hindrance(Enum):
    """Each value says it in plain English, with what to try."""

    UNKNOWN_NAME = "the name in {address} is not known; check this computer's connection, or ask for a new invitation"
    NOT_HOSTING = (
        "nobody hosts a game at {address}; the host must have it open. If it is open, a firewall may be in the way, "
        "or the address has changed and you need a new invitation"
    )
    NO_ANSWER = (
        "{address} does not answer; you must be on the host's network or VPN, or the host's router must forward the "
        "port. Its firewall must let the game in. If the address has changed, ask for a new invitation"
    )
    NO_ANSWER_ON_MAC = (
        NO_ANSWER + ". This Mac must also allow it, under System Settings > Privacy & Security > Local Network"
    )
    OTHER_HOST = "what answers at {address} is not the game of this invitation; ask the host for a new invitation"
    LOST = "the connection to {address} was lost"
    NONSENSE = "the host at {address} sent something that makes no sense"
    INVITATION = "the host refuses this invitation, which has changed since; ask for the new one"
    FULL = "no seat is free at this table"
    ELSEWHERE = "this seat is now played from another window or command"
    HOST_OLDER = "the host's release ({release}) is too old for this one; the host must update Transport Empire"
    GUEST_OLDER = "the guest's release is too old for the host's ({release}); update Transport Empire on this computer"


@dataclass(frozen=True)
class Trouble:
    hindrance: Hindrance
    address: Address
    final: bool
    """Whether the guest has stopped trying."""
    release: str = ""
    """The host's."""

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
