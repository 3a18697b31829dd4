"""The game's icon in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from desktop.ui import theme
from release import PROJECT

SOURCE = PROJECT / "resources" / "art" / "icon.svg"
SIDES = (16, 24, 32, 48, 64, 128, 256)
_BANNER = (328, 628)  # Twice the size of its place, for dense screens.


def write(folder: Path) -> None:
    """Writes `icon.ico`, `icon.icns`, an `icon-SIDE.png` for each side, and the Windows installer's `banner.bmp`."""
    pictures = [_drawn(side) for side in SIDES]
    for picture in pictures:
        picture.save(folder / f"icon-{picture.width}.png")
    pictures[-1].save(folder / "icon.ico", sizes=[picture.size for picture in pictures], append_images=pictures[:-1])
    _drawn(1024).save(folder / "icon.icns")
    banner = Image.new("RGB", _BANNER, theme.PAPER.name())
    banner.paste(pictures[-1], ((banner.width - SIDES[-1]) // 2, 72), mask=pictures[-1])
    banner.save(folder / "banner.bmp")


def _drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
