"""Says whose secrets a screen may show."""

from collections.abc import Sequence

from engine import Game
from engine.actions import Keep
from engine.game import Move
from engine.position import Phase


class Secrecy:
    """A person alone always sees their own. Of several, each must ask, and nothing stays up for the next."""

    def __init__(self, people: Sequence[int], owners: Sequence[int] = ()) -> None:
        """The `owners` are those whose seat it is, also while the computer plays it."""
        self._people = people
        watching = {*people, *owners}
        self._alone = min(watching) if len(watching) == 1 else None
        self._revealed: int | None = None

    @property
    def shared(self) -> bool:
        return bool(self._people) and self._alone is None

    @property
    def viewer(self) -> int | None:
        return self._alone if self._revealed is None else self._revealed

    def reveal(self, seat: int | None) -> None:
        if list(self._people) == [seat]:
            self._alone = seat
        self._revealed = seat

    def conceal(self) -> None:
        self._revealed = None

    def reseat(self, people: Sequence[int]) -> None:
        """One who is left alone must still ask once, since the other may not have got up yet."""
        self._people, self._revealed = people, None
        if set(people) - {self._alone}:
            self._alone = None

    def follow(self, game: Game, move: Move) -> None:
        """Secrets stay up while the computer or a guest plays, and within their owner's turn."""
        others = set(self._people) - {self._revealed}
        draws = isinstance(move.action, Keep) or game.view(None).phase is Phase.KEEP
        if others & {move.seat, game.to_move} or (move.seat == self._revealed and (move.ends_turn or draws)):
            self.conceal()
