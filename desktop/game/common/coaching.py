"""What the coach has to say at one moment, ready to be drawn: in a game, a puzzle or a review."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ai.coach.facts import Grade, Hint
from ai.coach.ideas import Mentions
from desktop.game.common.intents import Command
from engine import Action, View
from engine.lookahead.line import ExpectedLine, LineTurn

Button = tuple[Command, str, str]
"""A command with its label and its icon."""


@dataclass(frozen=True)
class CoachCard:
    """One move that the coach speaks of."""

    hint: Hint
    label: str = ""
    """An alternative's letter, or a word such as "Played"."""
    grade: Grade | None = None
    better: bool = False
    """Whether it stands beside a worse move."""
    against: Hint | None = None
    """The move that its figures are set against."""


class Caption(NamedTuple):
    turn: int
    """The place in its line of the turn that it belongs to."""
    heading: str
    text: str
    table: Sequence[Sequence[str]] = ()
    """Above the text stand these rows, each with a label and a cell for either move. The first names the moves."""
    column: int = 0
    """The place in those rows of the move that is shown."""

    @property
    def spoken(self) -> str:
        """Returns the table and the text, to be read aloud."""
        names, *rows = self.table or [()]
        cells = (", ".join(map("{}: {}".format, names[1:], row[1:])) for row in rows)
        return "\n".join([*(f"{row[0]}: {said}" for row, said in zip(rows, cells, strict=True)), self.text])


class CaptionedLine(NamedTuple):
    """A line of play that Show me can play. Each caption is a step, and a turn without one is passed over."""

    line: ExpectedLine
    title: str
    captions: Sequence[Caption]
    text: str = ""
    """These words stand in for the coach's while the line is shown, if the coach's would not fit it."""


@dataclass(frozen=True)
class Coaching:
    view: View
    """The position that the cards and the lines start from."""
    title: str
    text: str = ""
    cards: Sequence[CoachCard] = ()
    shown: int | None = 0
    """The card that is drawn on the map."""
    busy: str = ""
    """What the coach is still working on."""
    buttons: Sequence[Button] = ()
    """The first is the default."""
    grade: Grade | None = None
    """It takes the place of the coach's own badge."""
    note: str = ""
    """A line of small print under the text."""
    named: Mentions = field(default_factory=Mentions)
    """What the text names, which lights up."""
    lines: Sequence[CaptionedLine] = ()
    aside: Button | None = None
    """A small button in the heading. Where there are cards, the one for their figures stands there."""
    sets_task: bool = False
    """Whether the player is to answer on the board, so that no button stands out."""
    interrupts: bool = False
    """Whether it comes unasked, and so takes the keyboard's focus from the game's question."""

    @property
    def card(self) -> CoachCard | None:
        return self.cards[self.shown] if self.shown is not None and self.shown < len(self.cards) else None

    @property
    def first_action(self) -> Action | None:
        return self.card.hint.actions[0] if self.card else None


@dataclass(frozen=True)
class LineStep:
    """Where Show me stands in a line."""

    shown: CaptionedLine
    number: int
    playing: bool
    """Whether the next step follows by itself."""

    @property
    def caption(self) -> Caption:
        return self.shown.captions[self.number]

    @property
    def is_last(self) -> bool:
        return self.number + 1 == len(self.shown.captions)

    @property
    def turn(self) -> LineTurn:
        return self.shown.line.turns[self.caption.turn]

    @property
    def face_down(self) -> frozenset[int]:
        return self.turn.face_down
