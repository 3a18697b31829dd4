"""The line that a host gives its friends: `te1/ADDRESS:PORT/CODE`.

The code is the secret, the fingerprint of the host's certificate, and a checksum of all that comes before it.
"""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from dataclasses import dataclass, field
from enum import Enum
from typing import Final
from zlib import crc32

from desktop.online.addresses import Address, read_address

SECRET_BYTES: Final = 14
FINGERPRINT_BYTES: Final = 16
_VERSION: Final = 1
_CHECKSUM_LETTERS: Final = 7
_LONGEST_TEXT: Final = 2000
_START: Final = re.compile(r"te([0-9]{1,4})/")
_WHOLE: Final = re.compile(rf"te{_VERSION}/([^/\s]{{1,270}})/([a-z2-7]{{48}})[a-z2-7]{{7}}(?![a-z0-9])")


class InvitationFault(Enum):
    NONE = "this is no invitation; one begins with 'te1/'"
    MISTYPED = "the invitation is mistyped or cut short; copy the whole line again"
    NEWER = "the invitation comes from a newer release; update Transport Empire on this computer"


class InvitationError(ValueError):
    def __init__(self, fault: InvitationFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


@dataclass(frozen=True)
class Invitation:
    address: Address
    secret: str = field(repr=False)
    """In hexadecimal, like the fingerprint."""
    fingerprint: str

    def __str__(self) -> str:
        text = f"te{_VERSION}/{self.address}/{_letters(bytes.fromhex(self.secret + self.fingerprint))}"
        return text + _checksum(text)

    @classmethod
    def read(cls, text: str) -> Invitation:
        """Letter case, line breaks and the rest of a chat's message do no harm. Raises `InvitationError`."""
        text = text[:_LONGEST_TEXT].lower()
        joined = "".join(letter for letter in text if letter.isprintable() and not letter.isspace())
        found = _WHOLE.search(text) or _WHOLE.search(joined)
        if found is None:
            start = _START.search(joined)
            if start is None:
                raise InvitationError(InvitationFault.NONE)
            raise InvitationError(InvitationFault.NEWER if int(start[1]) > _VERSION else InvitationFault.MISTYPED)
        if _checksum(found[0][:-_CHECKSUM_LETTERS]) != found[0][-_CHECKSUM_LETTERS:]:
            raise InvitationError(InvitationFault.MISTYPED)
        try:
            address = read_address(found[1], 0)
        except ValueError:
            raise InvitationError(InvitationFault.MISTYPED) from None
        code = b32decode(found[2], casefold=True)
        return cls(address, code[:SECRET_BYTES].hex(), code[SECRET_BYTES:].hex())


def _letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=").lower()


def _checksum(text: str) -> str:
    return _letters(crc32(text.encode(errors="replace")).to_bytes(4))
