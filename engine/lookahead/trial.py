"""A trial board: one seat's own next turns, played from its view. The others pass, and nothing hidden is turned up."""

from collections.abc import Sequence

from engine.actions import Action, TakeCity
from engine.events import CityCardTaken, Event, GameEnded, MissionKept
from engine.game import Move
from engine.lookahead.turns import known_state, pass_others
from engine.pieces import BLANK, BLANK_ID, HIDDEN
from engine.position import Phase
from engine.refusals import IllegalActionError, Refusal, Rule
from engine.view import View


class Trial:
    """A mission that is won stays unknown, and scores nothing. A city card is replaced by one that lies face down."""

    def __init__(self, view: View, seat: int, face_down: frozenset[int] = frozenset()) -> None:
        """Opens the board at a view whose set-up is over. In an imagined view, some cards may lie face down."""
        self.seat, self._face_down = seat, face_down
        self.moves: list[Move] = []
        self._start = view
        self._states = [known_state(view)]
        pass_others(self._states[0], seat, choosing_cards=False)

    @property
    def finished(self) -> bool:
        """Tells whether the seat has no turn left."""
        return self._states[-1].over

    @property
    def face_down(self) -> frozenset[int]:
        """Returns the slots of the display whose card is not known. The view has blanks there."""
        slots = [event.slot for move in self.moves for event in move.events if isinstance(event, CityCardTaken)]
        return self._face_down.union(slots[: self._start.deck_size])

    def view(self, after: int | None = None) -> View:
        """Returns the board now, or after so many moves. It shows no stand-in, and so never the game as over."""
        start, state = self._start, self._states[-1 if after is None else after]
        view = state.view(start.seat)
        view.missions = view.missions[: len(start.missions) + bool(start.offer)]
        view.revealed = tuple(view.missions if one == start.seat else held for one, held in enumerate(start.revealed))
        view.pile = tuple(card if card in start.pile + start.offer else HIDDEN for card in view.pile)
        if state.over:
            view.phase, view.mover = Phase.TURN, self.seat
        return view

    def legal_actions(self) -> Sequence[Action]:
        return [action for action in self._states[-1].legal_actions() if not self._is_unknown(action)]

    def play(self, action: Action) -> Move:
        """Plays an action. An illegal one raises `IllegalActionError`, and changes nothing."""
        if self._is_unknown(action):
            raise IllegalActionError(Refusal(Rule.NOT_IN_DISPLAY, BLANK_ID))
        state = self._states[-1].copy()
        deck_size = max(0, state.deck_size - isinstance(action, TakeCity))
        log: list[Event] = []
        state.play(action, log)
        state.deck_size, seen = deck_size, len(log)
        while state.phase is Phase.KEEP:
            state.apply(state.legal_actions()[0], log)
        log[seen:] = [MissionKept(self.seat) if isinstance(event, MissionKept) else event for event in log[seen:]]
        events = tuple(event for event in log if not isinstance(event, GameEnded))
        self.moves.append(Move(self.seat, action, events, not state.mid_turn))
        pass_others(state, self.seat, choosing_cards=False)
        self._states.append(state)
        return self.moves[-1]

    def undo(self) -> None:
        """Takes back the last move. Raises `IndexError` if there is none."""
        self.moves.pop()
        self._states.pop()

    def _is_unknown(self, action: Action) -> bool:
        """Tells whether this takes a card that lies face down, which is allowed only if there is no other."""
        if action != TakeCity(BLANK_ID):
            return False
        known = [city for slot, city in enumerate(self._states[-1].display) if slot not in self.face_down]
        return bool(known) and BLANK not in known
