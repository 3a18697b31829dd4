"""Asks for people's missions: when one names theirs to get hints, when that one draws more, and at the end."""

from dataclasses import replace

from desktop.game.common.intents import Command, Intent, PickMission, TurnPage
from desktop.game.companion.mission_picker import MissionPicker
from desktop.session.companion import CompanionGame
from desktop.ui.language import translator
from desktop.wording.names import Names
from engine import Action
from engine.actions import KEEP_UNKNOWN, Keep, OfferMissions, Show
from engine.game import BadActionError
from engine.position import Phase

tr = translator("Companion")


class MissionQuestions:
    """While missions are secret, all of them are offered, since one that dropped out would give its holder away."""

    def __init__(self, mode: CompanionGame) -> None:
        self._mode = mode
        self.naming: int | None = None
        """The seat that has asked to name its missions, and has the screen."""
        self.forget()

    def forget(self) -> None:
        self._picked: tuple[int, ...] = ()
        self._page, self._objection = 0, ""

    def begin_naming(self, seat: int) -> None:
        self.forget()
        self.naming, self._picked = seat, self._mode.game.view(seat).missions

    def picker(self, names: Names) -> MissionPicker | None:
        question = self._own_question(names) or self._due_question(names)
        return question and replace(question, picked=self._picked, page=self._page, objection=self._objection)

    def _own_question(self, names: Names) -> MissionPicker | None:
        seat, view = self.naming, self._mode.game.view(None)
        if seat is None or seat != self._mode.controller.viewer:
            return None
        count = view.mission_counts[seat]
        title = tr("{player}: pick your %n mission(s)", None, count) if count > 1 else tr("{player}: pick your mission")
        advice = tr("Hints count it, and the others don't see it.")
        title, buttons = title.format(player=names.players[seat]), [(Command.NOT_NOW, tr("Not now"), "")]
        return MissionPicker(seat, title, advice, count, range(len(view.board.missions)), buttons)

    def _due_question(self, names: Names) -> MissionPicker | None:
        game, controller = self._mode.game, self._mode.controller
        view, unnamed = game.view(None), game.unnamed
        if unnamed is None or view.phase is Phase.TURN_UP or not controller.persons_turn:
            return None
        seat, count, player = view.mover, unnamed.count, names.players[view.mover]
        held = game.view(seat).missions
        others = [one for one in range(len(view.board.missions)) if one not in held]
        if view.phase is Phase.SHOW:
            title = tr("{player}: show your %n mission(s)", None, count).format(player=player)
            advice = tr("Begin with the one that you kept first, if you remember.")
            if view.mission_counts[seat] == 1:
                title, advice = tr("{player}: show your mission").format(player=player), tr("The last turn is over.")
            elif count < view.mission_counts[seat]:
                advice = tr("Leave out those that you named before.")
            return MissionPicker(seat, title, advice, count, others, [(Command.CORRECT, tr("Correct…"), "undo")])
        if view.missions_public:
            title = tr("{player}: which mission do you keep?").format(player=player)
            missions = [view.board.mission_index[one] for one in unnamed.cards]
            return MissionPicker(seat, title, tr("Missions lie open in this game."), 1, missions)
        if controller.viewer != seat:
            return None
        title = tr("{player}: pick the %n mission(s) that you drew", None, count).format(player=player)
        advice = tr("You can then ask for a hint on which to keep.")
        buttons = [(Command.NOT_NOW, tr("Don't name it"), "eye-off")]
        buttons = [(Command.KEEP_PICKED, tr("I keep this one"), "check")] * bool(self._picked) + buttons
        return MissionPicker(seat, title, advice, count, others, buttons)

    def answer(self, picker: MissionPicker, intent: Intent) -> bool:
        """Carries out an intent if it is the picker's, and tells whether it was."""
        self._objection = ""
        match intent:
            case TurnPage(page):
                self._page = page
            case PickMission(mission) if mission in self._picked:
                self._picked = tuple(one for one in self._picked if one != mission)
            case PickMission(mission):
                picked = (*self._picked[: picker.count - 1], mission)
                if len(picked) < picker.count:
                    self._picked = picked
                else:
                    self._enter(picker, [self._mode.game.edition.missions[one].id for one in picked])
            case Command.KEEP_PICKED if self._picked:
                self._play(Keep(self._mode.game.edition.missions[self._picked[0]].id))
            case Command.NOT_NOW | Command.BACK if self.naming is not None:
                self.naming = None
                self.forget()
            case Command.NOT_NOW:
                self._play(KEEP_UNKNOWN)
            case _:
                return False
        return True

    def _enter(self, picker: MissionPicker, missions: list[str]) -> None:
        mode, view = self._mode, self._mode.game.view(None)
        if self.naming is not None:
            try:
                mode.change(lambda: mode.corrections.name_missions(picker.seat, missions))
            except BadActionError:
                self._object()
            else:
                mode.controller.reveal(picker.seat)
        elif view.phase is Phase.SHOW:
            self._play(Show(tuple(missions)))
        else:
            self._play(Keep(missions[0]) if view.missions_public else OfferMissions(tuple(missions)))

    def _play(self, action: Action) -> None:
        if self._mode.game.refusal(action) is None:
            self._mode.play([action])
        else:
            self._object()

    def _object(self) -> None:
        self._objection = tr(
            "That can't be: one of these has been named as another player's, or twice. Check the cards."
        )
