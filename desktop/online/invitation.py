"""The line that a host gives its friends: `te1/ADDRESS:PORT/CODE`.

The code is the secret, the fingerprint of the host's certificate, and a checksum of all that comes before it.
"""

import re
from base64 import b32decode, b32encode
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from html import unescape
from typing import Final, Self
from zlib import crc32

from desktop.online.addresses import Address, read_address

SECRET_BYTES: Final = 14
FINGERPRINT_BYTES: Final = 16
_VERSION: Final = 1
_FOREIGN: Final = re.compile(r"[^a-z0-9/:._\[\]-]+")
"""Matches what no invitation holds, such as line breaks and the marks before a quoted line."""
_START: Final = re.compile(r"te([0-9]{1,4})/")
_WHOLE: Final = re.compile(
    rf"(?=(?P<checked>te{_VERSION}/(?P<address>[^/]{{1,270}})/(?P<code>[a-z2-7]{{48}}))(?P<checksum>[a-z2-7]{{7}}))"
)
"""Only looks ahead, so that an invitation that was cut short can't swallow the start of the next."""


class InvitationFault(Enum):
    """The commands print these sentences, and the window translates them."""

    NONE = "This is no invitation. One begins with te1/."
    MISTYPED = "The invitation is mistyped or cut short. Copy the whole line again."
    NEWER = "This invitation comes from a newer release. Update the game."


class InvitationError(ValueError):
    def __init__(self, fault: InvitationFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


@dataclass(frozen=True)
class Invitation:
    address: Address
    secret: str = field(repr=False)
    """The secret is written in hexadecimal, and so is the fingerprint."""
    fingerprint: str

    def __str__(self) -> str:
        text = f"te{_VERSION}/{self.address}/{_letters(bytes.fromhex(self.secret + self.fingerprint))}"
        return text + _checksum(text)

    @classmethod
    def read(cls, text: str) -> Self:
        """Returns the first whole invitation in a text, however a mail or a chat has broken or quoted it.

        Raises `InvitationError`.
        """
        joined = _FOREIGN.sub("", unescape(text).lower())
        for found in _WHOLE.finditer(joined):
            if _checksum(found["checked"]) == found["checksum"]:
                with suppress(ValueError):
                    code = b32decode(found["code"], casefold=True)
                    return cls(read_address(found["address"], 0), code[:SECRET_BYTES].hex(), code[SECRET_BYTES:].hex())
        versions = set(map(int, _START.findall(joined)))
        if not versions:
            raise InvitationError(InvitationFault.NONE)
        raise InvitationError(InvitationFault.NEWER if min(versions) > _VERSION else InvitationFault.MISTYPED)


def _letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=").lower()


def _checksum(text: str) -> str:
    return _letters(crc32(text.encode(errors="replace")).to_bytes(4))
