"""The command `picture` draws the window as the player to move would see it."""

from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from desktop.cli.records import load_game
from desktop.cli.terminal import BadInputError, emit, plain
from desktop.game.screen import GameScreen
from desktop.shell.app import application
from desktop.shell.base_window import LEAST_SIZE
from desktop.ui import language as languages
from engine import Game, Record
from engine.formats.files import write_atomically

_LARGEST_LAYOUT = QSize(1920, 1080)
_LONGEST_SIDE = 16_000


def run(given: Namespace) -> int:
    record, name = load_game(given.file).record(), plain(str(given.out))
    if given.out.suffix.lower() != ".png":
        raise BadInputError(f"{name}: the picture's name must end in .png")
    try:
        picture(record, given.out, given.size, given.language)
    except OSError as error:
        raise BadInputError(f"{name}: cannot be written: {error.strerror or error}") from error
    if given.json:
        emit({"picture": str(given.out), "width": given.size[0], "height": given.size[1]})
    return 0


def picture(record: Record, out: Path, size: tuple[int, int], language: str | None) -> None:
    """Writes a PNG of exactly `size` pixels. Without a language, the system's is used. Raises `OSError`."""
    app = application(offscreen=True)
    languages.switch(language)
    width, height = size
    # A picture too small for the window is a smaller copy of it, and a huge one is as on a high-density screen.
    scale = min(1, width / LEAST_SIZE.width(), height / LEAST_SIZE.height())
    scale *= max(1, min(width / _LARGEST_LAYOUT.width(), height / _LARGEST_LAYOUT.height()))
    screen = GameScreen(None)
    screen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    screen.setFixedSize(min(round(width / scale), _LONGEST_SIDE), min(round(height / scale), _LONGEST_SIDE))
    screen.show()
    screen.open(Game(record))
    screen.controller.reveal()
    app.processEvents()
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(max(1, scale))
    image.fill(screen.palette().window().color())
    if scale < 1:
        with QPainter(image) as painter:
            small = screen.grab().scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(image.rect(), small)
    else:
        screen.render(image)
    screen.close_game()
    screen.deleteLater()
    encoded = QBuffer()
    image.save(encoded, "PNG")  # type: ignore[call-overload]  # The stub asks for bytes, which PySide refuses.
    write_atomically(out, bytes(encoded.data().data()))
