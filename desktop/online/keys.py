"""What a computer must keep to return to its table. It lies apart from the record, which only names its file."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter

from desktop.online import tls
from desktop.online.addresses import own_addresses, read_address, usual_interface
from desktop.online.invitation import SECRET_BYTES, Invitation
from desktop.storage.files import contents, newest_first
from engine.formats.files import write_atomically
from engine.pieces import MAX_PLAYERS

_ID: Final = re.compile(r"[0-9a-f]{16}")
_SUFFIX: Final = ".json"


def new_secret() -> str:
    return token_hex(SECRET_BYTES)


class _Keys(BaseModel):
    version: Literal[1] = 1
    id: str = Field(default_factory=lambda: token_hex(8), pattern=f"^{_ID.pattern}$")
    """The file's name, which is no secret."""


class GuestSeat(BaseModel):
    token: str | None = Field(default=None, repr=False)
    """The token of the guest who has taken the seat, if one has."""
    covered: bool = False
    """True while the host has the computer play the seat until its guest comes."""
    has_record: bool = False
    """True once its guest has stored the finished game."""


class HostKeys(_Keys):
    role: Literal["host"] = "host"
    key: str = Field(repr=False)
    certificate: str
    secret: str = Field(default_factory=new_secret, repr=False, pattern=f"^[0-9a-f]{{{2 * SECRET_BYTES}}}$")
    interface: str = Field(default_factory=usual_interface)
    port: int = Field(default=0, ge=0, lt=2**16)
    address: str = ""
    """What the invitation names, with or without a port. If it is empty, the likeliest of this computer's."""
    hints: bool = False
    guests: dict[int, GuestSeat]
    undo_limit: int = Field(default=0, ge=0)
    """The number of actions that were played when a seat was last freed. Its guest can't agree to undo them."""

    @classmethod
    def new(cls, guests: Iterable[int], *, hints: bool = False) -> Self:
        key, certificate = tls.new_identity()
        return cls(key=key, certificate=certificate, hints=hints, guests={seat: GuestSeat() for seat in guests})

    def invitation(self) -> Invitation:
        """Returns the present invitation. Raises `ValueError` for an address that can't be one."""
        name = self.address or next(iter(own_addresses(self.interface)))
        return Invitation(read_address(name, self.port), self.secret, tls.fingerprint(self.certificate))


class GuestKeys(_Keys):
    role: Literal["guest"] = "guest"
    invitation: Invitation
    token: str = Field(default_factory=lambda: token_hex(16), repr=False)
    name: str
    seat: int | None = Field(default=None, ge=0, lt=MAX_PLAYERS)
    """The guest's seat, once it has one."""
    profile: str | None = None
    """The id of the local profile that the game counts for. It is never sent."""
    out: str | None = None
    """The file in which the command `join` keeps the record, or empty if it keeps none. A window has None."""


Keys = HostKeys | GuestKeys
_READER: Final[TypeAdapter[Keys]] = TypeAdapter(Annotated[Keys, Field(discriminator="role")])


class KeyFolder:
    """A folder of keys, which only its owner can read."""

    def __init__(self, parent: Path, name: str = "network") -> None:
        self.folder = parent / name

    def read(self, name: str | None) -> Keys | None:
        """Returns the keys that a record's `network` names, or None if they are gone, damaged or too new."""
        with suppress(ValueError):
            if name and _ID.fullmatch(name):
                keys = _READER.validate_json(contents(self._path(name)) or b"")
                return keys if keys.id == name else None
        return None

    def seats_at(self, invitation: Invitation) -> list[GuestKeys]:
        """Returns the keys to seats at that host's game, whatever its address was then, the latest first."""
        found = (self.read(path.stem) for _, path in newest_first(self.folder, _SUFFIX))
        guests = (keys for keys in found if isinstance(keys, GuestKeys))
        return [keys for keys in guests if keys.invitation.fingerprint == invitation.fingerprint]

    def write(self, keys: Keys) -> None:
        """Stores the keys. Raises `OSError`."""
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        write_atomically(self._path(keys.id), keys.model_dump_json(indent=1).encode(), private=True)

    def delete(self, keys: Keys) -> None:
        """Deletes the keys, and the folder too if it is then empty."""
        with suppress(OSError):
            self._path(keys.id).unlink()
            self.folder.rmdir()

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}{_SUFFIX}"
