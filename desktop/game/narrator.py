"""Tells what is new on a game screen. It reads only what the screen shows, so it can't give a secret away."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer

from desktop.game.common.showing import Mode, Showing
from desktop.game.overlay import BesideMap
from desktop.game.widgets import GameWidgets
from desktop.ui import announcing
from desktop.ui.language import translator
from engine.pieces import ROUNDS

tr = translator("Narrator")


def _joined(lines: Iterable[str]) -> str:
    """Joins lines so that each ends as a sentence does, which makes a voice pause there."""
    return " ".join(line if line[-1] in ".?!…:" else f"{line}." for line in map(str.strip, lines) if line)


class Narrator(QObject):
    def __init__(self, widgets: GameWidgets) -> None:
        super().__init__(widgets)
        self._widgets = widgets
        self._said: dict[str, str] = {}
        """The last words on each topic, which are not repeated."""
        self._told: int | None = None
        """The number of actions up to which the moves have been told."""
        self._timer = QTimer(self, singleShot=True, interval=0)  # One step may draw the screen several times.
        self._timer.timeout.connect(self._tell)
        widgets.presented.connect(self._timer.start)
        widgets.intended.connect(lambda: self._said.pop("refusal", None))

    def restart(self) -> None:
        """Forgets what was said, for another game or for a position that no move led to."""
        self._said, self._told = {}, None

    def _tell(self) -> None:
        widgets, showing = self._widgets, self._widgets.showing
        if showing is None or not widgets.screen.isVisible() or not announcing.is_heard():
            self.restart()
            return
        if self._if_new("board", "imagined" if showing.imagined else "real"):
            self._told = None
        if self._if_new("position", str(showing.count)):
            self._said.pop("question", None)  # The same words may ask for another choice.
        refusal = showing.notice if showing.objection else ""
        announcing.announce(widgets.screen, self._if_new("refusal", refusal), urgent=True)
        news = self._moves(showing)
        if showing.mode is not Mode.ANIMATING and not refusal:
            covered = widgets.overlay.content is not None
            news.append(self._if_new("round", "" if covered else _round(showing)))
            news.append(self._if_new("card", self._card() if covered else ""))
            news.append(self._if_new("coach", "" if covered else self._coach(showing)))
            news.append(self._if_new("question", "" if covered else self._question(showing)))
        announcing.announce(widgets.screen, _joined(news))

    def _if_new(self, topic: str, words: str) -> str:
        before, self._said[topic] = self._said.get(topic), words
        return "" if words == before else words

    def _moves(self, showing: Showing) -> list[str]:
        """Returns the words for the turns that have ended since the last call."""
        replayed = showing.mode is Mode.ANIMATING and isinstance(self._widgets.overlay.content, BesideMap)
        if showing.mode is Mode.HISTORY or replayed or showing.step is not None:
            return []
        turns = [entry for entry in showing.entries if entry.seat is not None]
        last, view = showing.entries[-1:], showing.view
        if turns and turns[-1:] == last and (showing.mode is Mode.ANIMATING or view.mover == turns[-1].seat):
            turns = turns if view.over else turns[:-1]
        told, self._told = self._told, turns[-1].end if turns else 0
        fresh = [] if told is None else [entry for entry in turns if entry.end > told]
        return [line for entry in fresh for line in (entry.headline, entry.outcome)]

    def _card(self) -> str:
        overlay = self._widgets.overlay
        return _joined([overlay.accessibleName(), *overlay.accessibleDescription().split("\n")])

    def _coach(self, showing: Showing) -> str:
        """Returns the words of the coach's panel, once it has any."""
        coaching = showing.coaching
        if coaching is None or (coaching.busy and not coaching.text):
            return ""
        return _joined(self._widgets.sidebar.coach.accessibleName().split("\n"))

    def _question(self, showing: Showing) -> str:
        """Returns what stands under the map, unless that is only who is to move, or repeats the coach."""
        words, coaching = self._widgets.dock.accessibleName(), showing.coaching
        if showing.only_waiting or (coaching is not None and words.startswith(f"{coaching.title}\n{coaching.text}")):
            return ""
        return _joined(words.split("\n"))


def _round(showing: Showing) -> str:
    view = showing.view
    if view.over or not view.round or showing.mode is Mode.WAITING:
        return ""
    when = tr("Round {round} of {rounds}, turn {turn} of {turns}").format(
        round=view.round, rounds=ROUNDS, turn=view.turn // view.seats + 1, turns=view.turns_per_round
    )
    return when if showing.trial is None else _joined([tr("Trial board"), when])
