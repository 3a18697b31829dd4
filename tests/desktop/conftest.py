"""Game screens for tests, and a driver that works them with real clicks and keys."""

from datetime import UTC, datetime, timedelta
from itertools import count as counting
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ai.coach.analysis import analysis_of
from ai.search.effort import QUICK
from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.panel import ARROWS
from desktop.game.common.showing import Spot
from desktop.game.screen import GameScreen
from desktop.thinking.thinker import Thinker
from desktop.ui import announcing, language, theme
from engine import Game, Player, actions, load_record

EXAMPLES = Path(__file__).parents[1] / "fixtures" / "examples"
PATIENCE_MS = 120_000


class Driver:
    """Does only what a person could: every event goes to the widget under the pointer, or to the one with the focus."""

    def __init__(self, qtbot, screen):
        self.qtbot, self.screen, self.clicks = qtbot, screen, 0

    def wait_turn(self):
        """Wait until a person is to move or the game is over. Tells whether it goes on."""
        screen = self.screen
        self.qtbot.waitUntil(
            lambda: screen.is_idle and (screen.controller.persons_turn or screen.controller.game.to_move is None),
            timeout=PATIENCE_MS,
        )
        return screen.controller.game.to_move is not None

    def click(self, spot):
        spot = Spot("command", spot) if isinstance(spot, Command) else spot
        area = self.screen.widgets.locate(spot)
        assert not area.isNull(), f"{spot} is not on the screen"
        widget = self.screen.childAt(area.center())
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(self.screen, area.center()))
        self.clicks += 1

    def toggle_missions(self):
        """Show them through the hand-over, or hide them."""
        self.click(Spot("reveal"))
        if self.screen.widgets.overlay.content is not None:
            self.click(Command.REVEAL)

    def click_action(self, action):
        """Play an action by clicking the thing itself."""
        screen = self.screen
        before = len(screen.controller.game.moves)
        if screen.controller.needs_hand_over:
            self.click(Command.REVEAL)
        if isinstance(action, actions.Deliver):
            index = screen.showing.view.board.city_index
            if screen.selection.origin != index[action.origin]:
                self.click(Spot("city", action.origin))
            if screen.selection.destination != index[action.destination]:
                self.click(Spot("city", action.destination))
            if screen.selection.delivery != action:
                self.click(Spot("payment", action.cards))
        self.click(self._spot(action))
        if screen.showing.unconfirmed is not None:
            self.click(Spot("confirm"))
        assert screen.controller.game.moves[before].action == action

    def _spot(self, action):
        match action:
            case actions.Deliver():
                return Spot("confirm")
            case actions.ChooseLane():
                return Spot("answer", action)
            case actions.Step(kind=kind):
                return Spot("marker", (self.screen.showing.view.mover, kind))
            case actions.TakeCard(kind=kind):
                return Spot("hand", kind)
            case actions.Keep(mission=mission):
                return Spot("offer", mission)
            case actions.Draw():
                return Spot("draw")
            case actions.TakeCity(city=city):
                view = self.screen.showing.view
                return Spot("display", view.display.index(view.board.city_index.get(city, -1)))
        return Spot("city", action.city)

    def right_click(self, spot):
        point = self.screen.locate(spot).center()
        widget = self.screen.childAt(point)
        QTest.mouseClick(widget, Qt.MouseButton.RightButton, pos=widget.mapFrom(self.screen, point))

    def point_at(self, place):
        """Move the pointer to a spot, or to a point of the screen."""
        point = self.screen.locate(place).center() if isinstance(place, Spot) else place
        QTest.mouseMove(self.screen.windowHandle(), point)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.screen.window().focusWidget() or self.screen, key, modifier)

    def _press_until(self, key, arrived):
        for _ in range(400):
            if arrived():
                return
            self.key(key)
        raise AssertionError(f"the key {key} does not lead there")

    def _focused_intent(self):
        part = getattr(self.screen.window().focusWidget(), "part", None)
        return part and part.intent

    def key_intent(self, intent):
        """Tab to the button with this intent, and press it."""
        self.key(Qt.Key.Key_Tab)
        self._press_until(Qt.Key.Key_Tab, lambda: self._focused_intent() == intent)
        self.key(Qt.Key.Key_Return)

    def key_city(self, city):
        board = self.screen.widgets.board
        self._press_until(Qt.Key.Key_Tab, lambda: self.screen.window().focusWidget() is board)
        self.key(Qt.Key.Key_Right)
        target = self.screen.showing.view.board.city_index[city]
        for _ in board.cities:
            if board.cursor_city != target:
                away = board.cities[target].pos() - board.cities[board.cursor_city].pos()
                self.key(max(ARROWS, key=lambda key: away.x() * ARROWS[key][0] + away.y() * ARROWS[key][1]))
        assert board.cursor_city == target
        self.key(Qt.Key.Key_Return)

    def key_action(self, action):
        """Play an action with Tab, the arrows and Enter."""
        screen = self.screen
        before = len(screen.controller.game.moves)
        if screen.controller.needs_hand_over:
            self.key_intent(Command.REVEAL)
        if isinstance(action, actions.Deliver):
            if screen.selection.origin is None:
                self.key_city(action.origin)
            if screen.selection.destination is None:
                self.key_city(action.destination)
            self._press_until(Qt.Key.Key_Right, lambda: screen.selection.delivery == action)
            self.key_intent(action)
        elif isinstance(action, (actions.Start, actions.Restock)):
            self.key_city(action.city)
        else:
            self.key_intent(action)
        if screen.showing.unconfirmed is not None:
            self.key(Qt.Key.Key_Return)
        assert screen.controller.game.moves[before].action == action


@pytest.fixture(autouse=True)
def no_last_chance(monkeypatch):
    """The next player does not wait for a slip to be caught."""
    monkeypatch.setattr("desktop.game.playback.LAST_CHANCE_MS", 0)


@pytest.fixture(autouse=True)
def english_afterwards():
    """A test that has switched the language does not leave it so for the next."""
    yield
    if QApplication.instance() is not None and language.current() != "en":
        language.switch("en")


@pytest.fixture
def driver(qtbot):
    """Makes a `Driver` for a game screen."""
    return lambda screen: Driver(qtbot, screen)


@pytest.fixture(scope="session")
def thinker(qapp):
    """One AI process for all tests. It starts at the first question."""
    one = Thinker()
    yield one
    one.stop()


@pytest.fixture
def clock(monkeypatch):
    """The autosaves' clock starts in 2040, and goes a second on whenever it is read."""
    seconds = counting()
    start = datetime(2040, 1, 1, tzinfo=UTC)
    monkeypatch.setattr("desktop.storage.dates.now", lambda: start + timedelta(seconds=next(seconds)))


@pytest.fixture
def heard(monkeypatch):
    """Gives what has been announced since it was last called. An urgent text begins with `!`."""
    said = []

    def note(event):
        said.append("!" * (event.politeness() == QAccessible.AnnouncementPoliteness.Assertive) + event.message())

    def take():
        QApplication.processEvents()
        texts, said[:] = " ".join(said), []
        return texts

    monkeypatch.setattr(announcing, "is_heard", lambda: True)
    monkeypatch.setattr(announcing.QAccessible, "updateAccessibility", note)
    return take


@pytest.fixture
def no_ai(monkeypatch):
    """Saves the time of starting the AI's process, where no test waits for it."""
    monkeypatch.setattr(Thinker, "start", lambda _: None)


class Jobs:
    """Holds each job of the thinker until the test lets it run, in this process."""

    def __init__(self, monkeypatch):
        self.job = self._listener = None
        monkeypatch.setattr(Thinker, "start", lambda _: None)
        monkeypatch.setattr(Thinker, "ask", lambda _, job, listener: self._hold(job, listener))
        monkeypatch.setattr(Thinker, "cancel", lambda _: self._hold(None, None))

    def _hold(self, job, listener):
        self.job, self._listener = job, listener

    def finish(self, *answer):
        """Gives the job's own answer, or else this one."""
        job, listener = self.job, self._listener
        self._hold(None, None)
        (answer,) = answer or [job.run(None)]
        listener(answer)
        return answer

    def finish_all(self):
        while self.job is not None:
            self.finish()


@pytest.fixture
def jobs(monkeypatch):
    """The thinker's jobs. Even a full search is a short one, which is enough to test the window."""
    short = QUICK._replace(work=QUICK.work // 5, root_moves=8, determinisations=min(QUICK.determinisations, 4))
    monkeypatch.setattr("ai.coach.hints.QUICK", short)
    monkeypatch.setattr("ai.coach.hints.analysis_of", lambda view, _: analysis_of(view, short))
    return Jobs(monkeypatch)


@pytest.fixture
def table(qtbot, qapp, thinker):
    """Opens a game on a screen without animations, and returns the screen's driver."""
    theme.apply(qapp)
    language.switch("en")

    def open_game(game, size=(1280, 720), *, still=False, exercise=None):
        screen = GameScreen(None if still else thinker)
        qtbot.addWidget(screen, before_close_func=GameScreen.close_game)
        screen.playback.speed = Speed.OFF
        screen.resize(*size)
        screen.show()
        screen.activateWindow()
        QApplication.processEvents()
        screen.open(game, exercise)
        return Driver(qtbot, screen)

    return open_game


@pytest.fixture
def deal_71():
    """A game of Blue against two computers, just before an action that is given as text; and all its actions."""

    def load(text, start=0):
        record = load_record(EXAMPLES.parent / "cases" / "deal-71.tegame")
        count = record.actions.index(text, start)
        game = Game(record.model_copy(update={"actions": record.actions[:count], "aids": None}))
        return game, [actions.parse_action(one) for one in record.actions]

    return load


@pytest.fixture
def example():
    """An example game after so many actions, or at the first position that `until` accepts; and all its actions."""

    def load(name, count=0, *, controls=None, until=None):
        record = load_record(EXAMPLES / f"{name}.tegame")
        whole = Game(record)
        if until is not None:
            views = ((index, whole.view(move.seat, index)) for index, move in enumerate(whole.moves))
            count = next(index for index, view in views if index >= count and until(view))
        controls = controls or ["human"] * len(record.players)
        players = [
            Player(name=one.name, control=control) for one, control in zip(record.players, controls, strict=True)
        ]
        game = Game(record.model_copy(update={"actions": record.actions[:count], "players": players}))
        return game, [move.action for move in whole.moves]

    return load


@pytest.fixture
def restart(window, home, qtbot):
    """Closes the window, and gives a new one on the same folder."""
    opened = []

    def again():
        window.close()
        opened.append(type(window)(home))
        opened[-1].showNormal()
        opened[-1].resize(1280, 720)
        qtbot.waitUntil(lambda: opened[-1].isActiveWindow() or QApplication.activeModalWidget() is not None)
        return opened[-1]

    yield again
    for one in opened:
        one.close()
        one.deleteLater()
