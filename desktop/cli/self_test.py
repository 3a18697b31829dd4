"""The command `self-test` loads the data and the core, plays through the window and the solver, and trains a little."""

import sys
import wave
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer, QTranslator
from PySide6.QtGui import QFontDatabase, QImage, QImageReader, QPainter

from ai.arena.core_comparison import disagreement
from ai.coach.question import question_at
from ai.compiled import loader
from ai.search.specialists import specialist_for, weights_file
from ai.search.weights import Weights
from desktop.cli.terminal import FAILED, complain, emit
from desktop.dialogs import licences
from desktop.game.common.explaining import advised
from desktop.game.common.intents import Command
from desktop.modes.learn.lessons import lesson_tasks
from desktop.shell.app import application
from desktop.shell.window import Window
from desktop.thinking.jobs import Decide, Hints, Job, TrainOnMap
from desktop.ui import language, theme
from desktop.ui.atlas.atlas import atlas_for
from desktop.ui.sound.effects import Effect
from desktop.ui.sound.mixer import Mixer, samples
from desktop.wording.names import Names
from engine import Action, BadFileError, Game, Player, load_edition, load_record
from engine.formats.files import bundled_editions
from engine.formats.record import HUMAN, Deal
from engine.generate import generate_edition
from engine.setup import shuffle
from resources import ROOT

_SOLVER_LEVEL = "merchant"
_NETWORK_LEVEL = "magnate"  # The first level that needs the trained weights.
_PLAYERS = (Player(name="Blue", control=HUMAN), Player(name="Red", control=_SOLVER_LEVEL))
_PATIENCE_MS = 300_000


class SelfTestError(RuntimeError):
    """The installation does not work."""


def run(given: Namespace) -> int:
    try:
        self_test()
    except SelfTestError as error:
        complain(f"the self-test failed: {error}")
        return FAILED
    if given.json:
        emit({"ok": True, "core": loader.variant()})
        return 0
    editions, languages = ", ".join(bundled_editions()), ", ".join(language.LANGUAGES)
    print("The self-test passed: a whole game went through the window and the solver.")
    print(f"Editions: {editions}. Languages: {languages}. Core: {loader.variant()}.")
    if not loader.is_compiled():
        print(f"The core is not compiled, so the computer plays weaker. To compile it: {loader.how_to_compile()}")
    return 0


def self_test() -> None:
    """Raises `SelfTestError` unless the installation works. No player's data is touched."""
    application(offscreen=True)
    try:
        _check_parts()
        _check_sound()
        _check_hosting()
        for code in language.LANGUAGES:
            _check_language(code)
        for key in bundled_editions():
            _check_edition(key)
        if fault := disagreement():
            raise SelfTestError(fault)
        _check_game()
    except (BadFileError, OSError) as error:
        raise SelfTestError(str(error)) from error


def _check_parts() -> None:
    # An installer always brings the compiled core. Elsewhere the game may have to do without.
    _require(loader.is_compiled() or not getattr(sys, "frozen", False), "the computer players' core is not compiled")
    formats = {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
    _require(formats >= {b"jpeg", b"png", b"svg"}, "Qt lacks a plug-in for pictures")
    _require(theme.font().family() in QFontDatabase.families(), "the typeface is missing")
    _require(bool(licences.notices()), "the licence notices are missing")
    Game(load_record(ROOT / "tutorial.tegame"))
    _require(bool(lesson_tasks()), "the lessons are missing")


def _check_sound() -> None:
    """Plays into miniaudio's own null device, which needs no sound card and makes no noise."""
    try:
        from desktop.ui.sound.device import open_device

        _require(all(len(samples(effect)) for effect in Effect), "a sound is empty")
        with open_device(("NULL",)) as device:
            stream = Mixer().stream()
            next(stream)
            device.start(stream)
    except (ImportError, EOFError, wave.Error) as error:
        raise SelfTestError(f"sound does not work: {error!r}") from error


def _check_hosting() -> None:
    """A host and a guest shake hands in memory, so no port is opened and no firewall asks."""
    try:
        from desktop.online.tls import rehearse

        _require(rehearse(), "a guest does not know its host's certificate")
    except ImportError as error:
        raise SelfTestError(f"network games do not work: {error!r}") from error


def _check_language(code: str) -> None:
    loads = QTranslator().load(str(language.CATALOGUES / f"{code}.qm"))
    _require(loads, f"the catalogue of the language {code!r} is missing")
    language.switch(code)
    loaded = application().findChildren(QTranslator)
    worded = code == "en" or any("qtbase" in catalogue.filePath() for catalogue in loaded)
    _require(worded, f"Qt's own catalogue of the language {code!r} is missing")


def _check_edition(key: str) -> None:
    edition = load_edition(key)
    _require(bool(Game.new(edition, _PLAYERS, 1).legal_actions()), f"the edition {key!r} cannot be dealt")
    atlas = atlas_for(edition)
    _require(edition.atlas in (None, atlas.bundled), f"the map of the edition {key!r} is missing")
    corner = QImage(64, 64, QImage.Format.Format_RGB32)
    with QPainter(corner) as painter:
        atlas.paint(painter, corner.rect().toRectF(), "en")


def _check_game() -> None:
    with TemporaryDirectory() as home:
        window = Window(Path(home))
        window.settings.speed = "off"
        window.show()
        try:
            game = Game.new(load_edition("europe-2"), _PLAYERS, 1)
            window.files.begin(game)
            _play_out(window, game)
            _require(not window.grab().isNull(), "the window could not be drawn")
            saved = [one.game.record().actions for one in window.files.games.recent(2)]
            _require(saved == [game.record().actions], "the autosave does not hold the game that was played")
            _ask_network_level(window, game)
            _ask_coach(window, game)
            _check_real_table(window)
            if loader.is_compiled():  # The editor offers no training without that.
                _check_training(window)
        finally:
            window.files.unsaved = False
            window.close()
            window.deleteLater()


def _play_out(window: Window, game: Game) -> None:
    """Takes the first option at every choice of the person's, while a level with the solver plays the other seat."""
    controller = window.game_screen.controller
    failures: list[str] = []
    loop = QEventLoop()

    def fail(cause: str) -> None:
        failures.append(cause)
        loop.quit()

    def act() -> None:
        if game.to_move is None:
            loop.quit()
        elif window.game_screen.is_idle and controller.options():
            window.repaint()
            controller.play(controller.options()[0])
            controller.go_on()

    window.thinker.failed.connect(fail)
    pulse, patience = QTimer(loop, interval=10), QTimer(loop, interval=_PATIENCE_MS)
    pulse.timeout.connect(act)
    patience.timeout.connect(lambda: fail(f"the game stopped after {len(game.moves)} actions"))
    pulse.start()
    patience.start()
    # Qt hands an exception in a slot to this hook, and goes on.
    usual, sys.excepthook = sys.excepthook, lambda kind, error, _: fail(f"{kind.__name__}: {error}")
    try:
        loop.exec()
    finally:
        sys.excepthook = usual
        pulse.stop()
        patience.stop()
    _require(
        not failures and controller.computer.failure is None, "; ".join(failures) or str(controller.computer.failure)
    )


def _ask_network_level(window: Window, game: Game) -> None:
    middle = len(game.moves) // 2
    answer = _answer(window, Decide(_NETWORK_LEVEL, game.view(game.moves[middle].seat, middle)))
    _require(isinstance(answer, Action), str(answer))


def _ask_coach(window: Window, game: Game) -> None:
    """Has the coach word its advice for a turn in the middle of the game."""
    spans = game.turn_spans()
    question = question_at(game, spans[len(spans) // 2].start)
    answer = _answer(window, Hints(question, quick=True))
    if not isinstance(answer, tuple):
        raise SelfTestError(str(answer))
    advice = advised(question.view, answer, Names(game.edition, game.players), None)
    _require(bool(advice.text), "the coach gives no reason")


def _check_real_table(window: Window) -> None:
    """Enters the start cities of a game at a real table, and draws its cards on the way."""
    edition, screen = load_edition("europe-2"), window.game_screen
    deal = Deal.opened(edition.board, shuffle(edition.board, 1), 2)
    window.files.begin(game := Game.from_deal(edition, [_PLAYERS[0]] * 2, deal, ()))
    for command in (Command.DONE, Command.COMPARE, Command.BACK):
        window.grab()
        screen.input.handle(command)
    for _ in game.players:
        for start in screen.controller.options()[:1]:
            screen.input.handle(start)
    _require(game.view(None).round == 1, "a game at a real table takes no entries")


def _check_training(window: Window) -> None:
    """Trains on one batch of games of a small map, as the editor would, and finds the weights again."""
    edition, folder = generate_edition(1, 9), window.files.maps.folder
    weights = _answer(window, TrainOnMap(edition, seconds=0.001))
    if not isinstance(weights, Weights):
        raise SelfTestError(str(weights))
    folder.mkdir(exist_ok=True)
    weights.save(weights_file(edition.board, folder))
    _require(specialist_for(edition.board) is not None, "the weights that were trained can't be read")


def _answer(window: Window, job: Job) -> object:
    """Returns the answer of the AI's process, or else the cause of its failure."""
    loop = QEventLoop()
    answers: list[object] = []

    def hear(answer: object) -> None:
        if not isinstance(answer, float | int):  # A training first reports how far it is.
            answers.append(answer)
            loop.quit()

    window.thinker.failed.connect(hear)
    window.thinker.ask(job, hear)
    loop.exec()
    return answers[0]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)
