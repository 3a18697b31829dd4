"""The tutorial's game, as far as the learner has come. It draws nothing."""

from functools import cache

from ai.levels import make_bot, make_stand_in
from desktop.dialogs.seat_row import colour_names
from desktop.game.exercise import Exercise
from desktop.modes.learn import tutorial_stages as stages
from desktop.modes.learn.lesson_bar import Passage
from desktop.modes.learn.tutorial_stages import ASIDES, LEARNER, RIVAL, STAGES
from desktop.ui.language import translator
from engine import Action, Game, Record, View, load_record
from engine.actions import Deliver
from engine.position import Phase
from resources import ROOT

tr = translator("Tutorial")
_MANAGER = "instinct"


@cache
def tutorial_record() -> Record:
    """Returns the deal with one way to play its first three turns, to which Red keeps wherever it is legal."""
    return load_record(ROOT / "tutorial.tegame")


def recorded_game(played: int | None = None) -> Game:
    """Returns the tutorial's recorded game, whole or after so many actions."""
    return _named(tutorial_record(), played)


def _named(record: Record, played: int | None) -> Game:
    """Returns the game with its players named in the present language."""
    players = [one.model_copy(update={"name": colour_names()[str(one.colour)]}) for one in record.players]
    return Game(record.model_copy(update={"players": players, "actions": record.actions[:played]}))


class TutorialGame(Exercise):
    def __init__(self) -> None:
        self.game = recorded_game(0)
        self.starts = [0]
        """The number of actions before each stage so far."""
        self._written = [move.action for move in recorded_game().moves if move.seat == RIVAL]
        self._rival = make_stand_in(self.game.players[RIVAL].control)

    @property
    def number(self) -> int:
        """The index of the present stage."""
        return len(self.starts) - 1

    @property
    def stage(self) -> stages.TutorialStage:
        return STAGES[self.number]

    @property
    def stage_over(self) -> bool:
        return self.stage.until(self.game.view(LEARNER))

    def go_on(self) -> None:
        """Goes to the next stage. This one must be over."""
        if STAGES[self.number + 1].skips:
            self._skip()
        self.starts.append(len(self.game.moves))

    def go_back(self) -> None:
        """Goes to the beginning of the stage before, where the learner may choose anew. It replaces `game`."""
        self.starts.pop()
        self.game = _named(self.game.record(), self.starts[-1])

    def passage(self) -> Passage:
        view, stage = self.game.view(LEARNER), self.stage
        if stage.asks and not stage.until(view) and view.mover == LEARNER:
            lost = view.phase is Phase.TURN and not isinstance(view.legal_actions()[0], Deliver)
            if lost or view.phase not in (Phase.TURN, *stage.asks):
                stage = ASIDES.get(view.phase, stage)
        return stage.passage(view)

    @property
    def guided(self) -> bool:
        return not self.stage.asks or (self.stage.guided and self.game.view(None).phase in self.stage.asks)

    def allows(self, view: View, action: Action) -> bool:
        stage = self.stage
        if not stage.asks or stage.until(view):
            return False
        return stage.delivery is None or not isinstance(action, Deliver) or stage.delivery(view, view.preview(action))

    def objection(self) -> str:
        return self.reminder() or tr("That is legal, but for now follow the lesson above the map.")

    def reminder(self) -> str:
        return "" if self.stage.asks else tr("Read the lesson above the map, then click Next.")

    def reply(self, view: View) -> Action | None:
        if self.stage.until(view):
            return None
        played = sum(move.seat == RIVAL for move in self.game.moves)
        if played < len(self._written) and view.refusal(self._written[played]) is None:
            return self._written[played]
        return self._rival.decide(view)

    def _skip(self) -> None:
        game, bots = self.game, {LEARNER: make_bot(_MANAGER), RIVAL: self._rival}
        while (seat := game.to_move) is not None and not stages.has_turns_left(game.view(None), stages.LAST_TURNS):
            game.play(bots[seat].decide(game.view(seat)))
