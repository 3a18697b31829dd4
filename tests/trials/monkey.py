"""Work the whole window at random, and fail at any exception, Qt warning or stuck state.

    python -m tests.trials.monkey [--events 20000] [--seed 0] [--real-table]

The seed fixes the monkey's dice. The AI and the animations run in real time, so two runs may still part ways.
"""

import argparse
import faulthandler
import json
import sys
import traceback
from collections import Counter, deque
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QFileDialog,
    QLineEdit,
    QTabBar,
    QWidget,
)

from desktop.game.common.intents import Command
from desktop.game.common.panel import Hotspot
from desktop.game.common.showing import Mode
from desktop.game.exercise import Exercise
from desktop.game.screen import GameScreen
from desktop.modes.challenges.dialog import ChallengeKind
from desktop.modes.learn.lessons import lesson_tasks
from desktop.online.messages import SettingsRequest
from desktop.shell.learning import TutorialPage
from desktop.shell.pages.companion import CompanionPage
from desktop.storage.bundled import campaign
from engine import Game, Player, load_edition, read_record
from engine.companion.layout import begin_set_up
from tests.support import real_tables
from tests.support.examples import EXAMPLES, GAMES, encoded, example
from tests.support.names import HOSTILE, hostile_record
from tests.trials.stage import open_window, turn_loop, wait_for

KEYS = """ř Ctrl+Shift+Z Tab Tab Tab Shift+Tab Return Return Space Left Right Up Down Escape Backspace
    Del PgUp PgDown Home End F2 I A B C H H S T M L N P K W + - 0 7""".split()  # noqa: SIM905
EXTREME_SIZES = [(960, 560), (960, 560), (2560, 1440), (3840, 2160), (3840, 560), (960, 2160)]
CONTROLS = ["human", "human", "random", "greedy", "apprentice"]
# What the offscreen platform says of itself.
_NOT_OURS = ("This plugin does not support",)
_FREE_FOR = 25
_ENOUGH_FAULTS = 20


class Monkey:
    """It reaches only what a person could, and no file outside `folder`."""

    def __init__(self, window, folder, seed):
        self.window, self.folder, self.rng = window, folder, Random(seed)
        self.seen = Counter()
        """The events sent on each screen and dialog, and while something moved or thought."""
        self.faults, self._trail = [], deque(maxlen=8)
        self._files = self._make_files()
        self._handlers = {
            self.answer: 26,
            self.click_a_control: 20,
            self.click_anywhere: 10,
            self.key: 20,
            self.drag: 2,
            self.wheel: 1,
            self.type_a_name: 1,
            self.undo: 3,
            self.wait: 8,
            self.command: 1.0,
            self.new_game: 0.3,
            self.drop_a_file: 0.3,
            self.resize: 0.6,
            self.change_language: 0.5,
            self.change_speed: 0.6,
        }

    def run(self, events, stay=300, *, real_table=False):
        """It is led to each part of the program in turn, and led back if it wanders off within its `stay`."""
        first = [self.new_game, self._to_editor, self._to_review, self.new_game, self._to_lesson, self._to_coach]
        real = [self._to_set_up, self._to_real_table, self._to_real_table]
        others = [self._to_puzzles, self._to_challenges, self._to_table]
        tour = cycle(real if real_table else [*first, *real, *others, *first, self._to_challenge])
        hook, sys.excepthook = sys.excepthook, lambda *error: self._note(traceback.format_exception(*error))
        handler = qInstallMessageHandler(self._hear)
        try:
            for number in range(events):
                if number % stay == 0:
                    lead, page = next(tour), None
                if number % _FREE_FOR == 0 and page != self._place():
                    self._check_not_stuck()
                    self.send(lead)
                    page = self._place()
                else:
                    self.send(self.rng.choices(list(self._handlers), list(self._handlers.values()))[0])
                if (number + 1) % stay == 0 or number + 1 == events:
                    self._check_not_stuck()
                if len(self.faults) >= _ENOUGH_FAULTS:
                    break
        finally:
            sys.excepthook = hook
            qInstallMessageHandler(handler)
        assert not self.faults, f"{len(self.faults)} faults, which are on standard error"

    def send(self, call):
        window, top = self.window, self._top()
        place = type(self._page() if top is window else top).__name__
        if place == "GameScreen":
            table = window.game_screen
            place = (
                "Tutorial" if isinstance(window.page, TutorialPage) else "Puzzle" if table.presenter.exercise else place
            )
            states = {
                "real table": table.controller.game_mode.reported,
                "animation": not table.is_idle,
                "thinking": table.controller.computer.thinking,
                "coach": table.coach.busy,
                "show me": table.show_me.is_open,
            }
            self.seen.update(state for state, now in states.items() if now)
        self.seen[place] += 1
        self._trail.append(f"{call.__name__} on {place}")
        if isinstance(top, QFileDialog):
            self._pick_file(top)
        else:
            call()
        QApplication.clipboard().clear()  # So that Join never gets an invitation to an address that the monkey typed.
        turn_loop()
        if not window.isVisible():
            window.show()  # It was told to quit.
            window.show_start()
        self._check_in_step()

    def answer(self):
        """Click something that leads a game on, or a dialog's button."""
        table = self._table()
        if self._top() is not self.window or table is None:
            self.click_a_control()
            return
        lit = [one for one in table.findChildren(Hotspot) if one.isVisible() and one.part.lit]
        if table.showing.lit_cities and not (lit and self.rng.random() < 0.8):
            city = self.rng.choice(sorted(table.showing.lit_cities))
            self._click(table.widgets.board, table.widgets.board.locate(city).center())
        elif lit:
            self._click(self.rng.choice(lit))

    def click_a_control(self):
        top = self._top()
        kinds = (QAbstractButton, QAbstractItemView, QTabBar, QLineEdit)
        controls = [one for one in top.findChildren(QWidget) if isinstance(one, kinds) and one.isVisible()]
        control = self.rng.choice([one for one in controls if one.window() is top] or [top])
        self._click(control, self._point(control))

    def click_anywhere(self):
        top = self._top()
        button = self.rng.choice([Qt.MouseButton.LeftButton] * 7 + [Qt.MouseButton.RightButton])
        self._click(top, self._point(top), button, QTest.mouseDClick if self.rng.random() < 0.2 else QTest.mouseClick)

    def drag(self):
        top = self._top()
        handle, start, end = top.windowHandle(), self._point(top), self._point(top)
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        for point in ((start + end) / 2, end):
            if self._top() is top and top.rect().contains(point):
                QTest.mouseMove(handle, point)
        if self.rng.random() < 0.3:
            self.key()
        top = self._top()
        end = end if top.rect().contains(end) else self._point(top)  # QTest warns of any other place.
        QTest.mouseRelease(top.windowHandle(), Qt.MouseButton.LeftButton, pos=end)

    def wheel(self):
        top = self._top()
        QTest.wheelEvent(top.windowHandle(), QPointF(self._point(top)), QPoint(0, self.rng.choice([-240, 120])))

    def key(self, name=None):
        name = name or self.rng.choice(KEYS)
        keys = QKeySequence(name)[0]
        top = self._top()
        text = name.lower() if len(name) == 1 else " " * (name == "Space")
        QTest.sendKeyEvent(QTest.KeyAction.Click, top.focusWidget() or top, keys.key(), text, keys.keyboardModifiers())

    def undo(self):
        self.key(self.rng.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]))

    def type_a_name(self):
        fields = [one for one in self._top().findChildren(QLineEdit) if one.isVisible() and one.isEnabled()]
        if fields:
            field = self.rng.choice(fields)
            field.setFocus()
            field.insert(self.rng.choice([*HOSTILE, "3", "-1", "1 2 sea"]))

    def wait(self):
        turn_loop(self.rng.choice([10, 30, 120]))

    def command(self):
        if self._top() is self.window:
            self.rng.choice([*self.window.commands.values(), self.window.commands["review"]]).trigger()

    def new_game(self):
        """At any point of an example game, so that the ends of games are reached too."""
        if self._top() is self.window:
            name = self.rng.choice(GAMES)
            data = hostile_record(name) if self.rng.random() < 0.3 else example(name)
            record = read_record(encoded(data))
            count = self.rng.choice([0, self.rng.randrange(len(record.actions)), len(record.actions) - 6])
            controls = ["human", *self.rng.choices(CONTROLS, k=len(record.players) - 1)]
            self.rng.shuffle(controls)
            players = [Player(name=one.name, control=new) for one, new in zip(record.players, controls, strict=True)]
            game = Game(record.model_copy(update={"players": players, "actions": record.actions[:count]}))
            self.window.navigator.leave_for(lambda: self.window.files.begin(game))

    def drop_a_file(self):
        if self._top() is self.window:
            self.window.dropped.emit(self.rng.choice(self._files))

    def resize(self):
        self.window.showNormal()
        if self.rng.random() < 0.4:
            for size in self.rng.sample(EXTREME_SIZES, 2):
                self.window.resize(*size)
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        else:
            self.window.resize(self.rng.randrange(900, 1300), self.rng.randrange(500, 740))

    def change_language(self):
        self.window.settings.language = self.rng.choice(["en", "cs"])
        self.window.apply_settings()

    def change_speed(self):
        self.window.settings.speed = self.rng.choice(["off", "off", "slow", "normal", "fast"])
        self.window.settings.tutor = self.rng.random() < 0.2
        self.window.apply_settings()

    def _go_home(self):
        self.window.show_start()
        turn_loop()

    def _to_editor(self):
        self._go_home()
        self.window.commands["editor"].trigger()
        dialog = self._top()
        dialog.maps.setCurrentRow(self.rng.randrange(dialog.maps.count()))
        self.rng.choice([one for one in dialog.findChildren(QAbstractButton) if one.isEnabled()][1:]).click()

    def _to_review(self):
        self._go_home()
        self.window.opener.review(self._files[0])

    def _to_lesson(self):
        self._go_home()
        key = self.rng.choice([None, self.rng.choice(list(lesson_tasks()))])
        self.window.learning.start_tutorial() if key is None else self.window.learning.start_lesson(key)

    def _to_puzzles(self):
        self._to_review()
        screen = self.window.page.review
        wait_for(lambda: screen.grader.grading.moments, "the review's key moments")
        screen.moment_requested.emit(0)

    def _to_challenges(self):
        self._go_home()
        self.window.challenges.show(self.rng.choice(list(ChallengeKind)))

    def _to_challenge(self):
        self._go_home()
        self.window.challenges.begin(self.rng.choice(list(campaign().values())[:12]))

    def _to_table(self):
        self._go_home()
        players = [Player(name="Ada", control=one) for one in ("human", self.rng.choice(CONTROLS), "guest")]
        self.window.network.host(Game.new(load_edition("europe-2"), players, None), hints=True)
        wait_for(lambda: self.window.page.connection.status, "the table")

    def _to_set_up(self):
        self._go_home()
        players = [Player(name="", control=self.rng.choice(CONTROLS)) for _ in range(self.rng.randint(2, 5))]
        self.window.files.begin(begin_set_up(load_edition(self.rng.choice(["europe-2", "dyorle-2"])), players))

    def _to_real_table(self):
        self._go_home()
        count = self.rng.choice([0, 7, 35, 56, 110, 162, 167])
        self.window.files.begin(real_tables.example(count, computers=self.rng.choice([(), (0,)])))
        if count and self.rng.random() < 0.5:
            self.window.game_screen.input.handle(Command.CORRECT)

    def _to_coach(self):
        self._go_home()
        self.window.open_file(self._files[3])
        self.window.game_screen.controller.reveal()
        table = self.window.game_screen
        table.shortcuts.actions[Command.HINT].trigger()
        if self.rng.random() < 0.5:
            table.shortcuts.actions[Command.HINT].trigger()
            wait_for(lambda: not table.coach.busy, "the coach")
            table.shortcuts.actions[Command.SHOW_ME].trigger()

    def _top(self):
        """The window that takes input."""
        book = self.window.learning.rulebook
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        top = top or (book if book and book.isVisible() else self.window)
        if top.windowType() != Qt.WindowType.Popup and not top.isActiveWindow():
            top.activateWindow()  # Without a window manager, nothing else does.
        return top

    def _page(self):
        return self.window.centralWidget().currentWidget()

    def _place(self):
        return self._page(), isinstance(self.window.page, CompanionPage)

    def _table(self):
        shown = self._page()
        return shown if isinstance(shown, GameScreen) and shown.controller.game is not None else None

    def _point(self, widget):
        return QPoint(self.rng.randrange(max(1, widget.width())), self.rng.randrange(max(1, widget.height())))

    def _click(self, widget, point=None, button=Qt.MouseButton.LeftButton, how=QTest.mouseClick):
        """Through the window, so that the click lands on whatever lies on top there."""
        top = widget.window()
        point = widget.mapTo(top, widget.rect().center() if point is None else point)
        if top.rect().contains(point):
            how(top.windowHandle(), button, pos=point)

    def _pick_file(self, chooser):
        """Qt's own dialog can delete and rename, so it is never clicked in."""
        if self.rng.random() < 0.2:
            chooser.reject()
            return
        saving = chooser.acceptMode() is QFileDialog.AcceptMode.AcceptSave
        path = self.folder / f"saved-{self.rng.getrandbits(40)}" if saving else self.rng.choice(self._files)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    def _make_files(self):
        unknown = example("test-land-2", 30)
        unknown["players"][1]["control"] = "<b>their:Bot"
        people = hostile_record(actions=40)
        people["players"] = [player | {"control": "human"} for player in people["players"]]
        files = {
            "over.tegame": (EXAMPLES / "test-land-1.tegame").read_bytes(),
            "illegal.tegame": (EXAMPLES / "illegal" / "origin-empty.tegame").read_bytes(),
            "unknown.tegame": encoded(unknown),
            "&ř %1.tegame": encoded(people),
            "map.json": encoded(hostile_record("test-land-3")["edition"]),
            "broken.json": b'{"id": ',
            "empty.png": b"",
        }
        for name, data in files.items():
            (self.folder / name).write_bytes(data)
        picture = QImage(64, 48, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.darkCyan)
        picture.save(str(self.folder / "picture.png"))
        return [self.folder / name for name in (*files, "picture.png")]

    def _hear(self, kind, context, text):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not text.startswith(_NOT_OURS):
            self._note([f"Qt: {text}\n", *traceback.format_stack(limit=8)])

    def _note(self, lines):
        self.faults.append("".join(lines))
        print(*self._trail, self.faults[-1], sep="\n", file=sys.stderr, flush=True)

    def _check_in_step(self):
        if (table := self._table()) is not None:
            showing, controller = table.showing, table.controller
            assert controller.computer.failure is None, controller.computer.failure
            replaying = table.playback.ending.frame is not None
            assert (showing.mode is Mode.ANIMATING) == (replaying or not table.is_idle), self._trail
            waits = showing.inquiry is not None or (controller.game_mode.table() is not None and not controller.may_act)
            assert not table.is_idle or waits or list(showing.options) == list(controller.options()), self._trail
            assert showing.view.seat in (None, *controller.people) or not controller.people
            shown = showing.view.seat == (None if replaying else controller.viewer) or showing.view.missions_public
            state = showing.view.seat, controller.viewer, controller.mode, replaying, self._trail
            assert not table.is_idle or shown, state

    def _check_not_stuck(self):
        """Escape leads out of all dialogs, a game comes to a person's choice or its end, and it is on the disk."""
        for _ in range(20):
            if self._top() is not self.window:
                self.key("Escape")
                turn_loop()
        assert self._top() is self.window, f"stuck in {self._top()}"
        if (table := self._table()) is None or isinstance(table.controller.game_mode, Exercise):
            return
        controller, game = table.controller, table.controller.game
        table.show_me.close()
        if table.plans.board is not None:
            table.plans.close_board(keep=True)
        controller.look_at(None)
        table.playback.speed = type(table.playback.speed).OFF
        if controller.game_mode.table() is not None:
            for seat in set(range(len(game.players))) - set(controller.game_mode.table().seats):
                controller.game_mode.hand_seat(seat, "random")
            asked, told = controller.mode.connection.send(SettingsRequest()), controller.mode.connection
            wait_for(lambda: game.to_move is None or (told.status and told.status.state.answered >= asked), "the table")

        def rests():
            return game.to_move is None or table.playback.extension.card() is not None

        wait_for(lambda: not table.coach.busy and (rests() or controller.persons_turn), "a person's turn")
        assert rests() or controller.needs_hand_over or table.showing.options or table.showing.inquiry
        assert not self.window.files.unsaved
        self.window.apply_settings()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--real-table", action="store_true", help="lead it only to a real table and its set-up")
    given = parser.parse_args()
    faulthandler.enable()
    with TemporaryDirectory() as folder:
        window = open_window(Path(folder) / "home")
        monkey = Monkey(window, Path(folder), given.seed)
        try:
            monkey.run(given.events, real_table=given.real_table)
        finally:
            print(json.dumps(dict(monkey.seen.most_common())))
        assert not (Path(folder) / "home" / "damaged").exists()
        window.show_start()
        window.close()
    print(f"{given.events} events, and no exception, warning or stuck state.")


if __name__ == "__main__":
    main()
