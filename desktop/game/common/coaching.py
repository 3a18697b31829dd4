"""What the coach has to say at one moment, ready to be drawn: hints, a verdict, a puzzle or a review."""

from collections.abc import Sequence
from dataclasses import dataclass

from ai.coach.facts import Grade, Hint, Verdict
from desktop.game.common.intents import Command
from desktop.ui.language import translator
from engine import Action, View

tr = translator("Contrast")

PLANNED_TURNS = 3
"""The most turns of a plan that are shown."""


@dataclass(frozen=True)
class CoachCard:
    """One move with its plan."""

    hint: Hint
    label: str
    """A hint's letter, or a word such as "Played"."""
    grade: Grade | None = None
    better: bool = False
    """Whether it stands beside a worse move."""
    against: Hint | None = None
    """The move that it is explained against."""
    called: str = ""
    """The words for that move after "against". `{move}` stands for its name."""


@dataclass(frozen=True)
class Coaching:
    view: View
    """The position that the cards start from."""
    title: str
    text: str = ""
    cards: Sequence[CoachCard] = ()
    shown: int | None = 0
    """The card whose plan is drawn."""
    room: int = 0
    """The number of cards to keep room for, so that nothing jumps when they arrive."""
    playable: bool = False
    busy: str = ""
    """What the coach is still working on."""
    buttons: Sequence[tuple[Command, str, str]] = ()
    """The commands on offer, each with its label and icon. The first is the default, unless a move is asked for."""

    @property
    def card(self) -> CoachCard | None:
        return self.cards[self.shown] if self.shown is not None and self.shown < len(self.cards) else None

    @property
    def first_action(self) -> Action | None:
        return self.card.hint.actions[0] if self.card else None


def lettered(hints: Sequence[Hint], letters: str) -> tuple[CoachCard, ...]:
    """Returns a card for each hint. The best is set against the second, and the others against the best."""
    cards = []
    for place, (hint, letter) in enumerate(zip(hints, letters, strict=False)):
        other = 0 if place else 1
        called = tr("move {letter}").format(letter=letters[other])
        cards.append(CoachCard(hint, letter, against=hints[other] if hints[1:] else None, called=called))
    return tuple(cards)


def compared(verdict: Verdict, own: str, better: str) -> tuple[CoachCard, ...]:
    """Returns the card of a judged move, and that of the best one if it loses anything to that."""
    played, best = verdict.played, verdict.best
    if played == best:
        called = tr("the next best ({move})")
        return (CoachCard(played, own, verdict.grade, against=verdict.runner_up, called=called),)
    if not (verdict.loss or verdict.lost_points):
        called = tr("the coach's choice ({move})")
        return (CoachCard(played, own, verdict.grade, against=best, called=called),)
    return (
        CoachCard(played, own, verdict.grade, against=best, called=tr("the coach's move")),
        CoachCard(best, better, Grade.BEST, True, played, tr("the other move")),
    )
