"""A picture that an edition carries under its cities, such as a photo of a board."""

from base64 import b64decode, b64encode
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from desktop.ui import theme
from engine.formats.edition import BackdropData, picture_format

_LONGEST_SIDE = 2560
_LARGEST_FILE = 64 << 20
_MOST_CARRIED_PIXELS = 4096 * 4096
_MOST_CHOSEN_PIXELS = {"jpeg": 256_000_000, "png": 67_000_000}  # A JPEG is scaled down as it is decoded.
_SMALLEST_SIDE = 64
_START_OF_SCAN = b"\xff\xda"
_MOST_SCANS = 100  # Each is a pass over the whole of a JPEG, and may take only a few bytes.


class Photo(NamedTuple):
    """A picture that is still encoded. Only `image` and `area` decode it."""

    text: str
    centre: tuple[float, float]
    width: int

    @classmethod
    def of(cls, data: BackdropData | None) -> "Photo | None":
        return None if data is None else cls(data.image, data.centre, data.width)

    @property
    def image(self) -> QImage:
        """The decoded picture, which is null if it is damaged or too large."""
        return _carried(self.text)

    @property
    def area(self) -> QRectF:
        area = QRectF(0, 0, self.width, self.width * self.image.height() / max(1, self.image.width()))
        area.moveCenter(QPointF(*self.centre))
        return area

    def paint(self, painter: QPainter) -> None:
        if not self.image.isNull():
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.area.adjusted(-3, -3, 3, 3), theme.INK_SOFT)
            painter.drawImage(self.area, self.image)


def load(path: Path) -> QImage:
    """Reads a PNG or JPEG, upright and no larger than is useful. Any other file gives a null image."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError:
        return QImage()
    most_pixels = _MOST_CHOSEN_PIXELS.get(picture_format(data) or "", 0)
    return _decode(data, most_pixels) if len(data) <= _LARGEST_FILE else QImage()


def encode(image: QImage, room: int) -> str | None:
    """Returns a JPEG in base64, scaled down to `room` letters, and without notes such as where it was taken."""
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(theme.PAPER)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    while True:
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(82)
        if not writer.write(flat):
            return None
        text = b64encode(buffer.data().data()).decode()
        if len(text) <= room:
            return text
        size = flat.size() * min(0.9, (max(room, 0) / len(text)) ** 0.5)
        if max(size.width(), size.height()) < _SMALLEST_SIDE:
            return None
        flat = flat.scaled(size.expandedTo(QSize(1, 1)), mode=Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=2)
def _carried(text: str) -> QImage:
    data = b64decode(text)
    endless = picture_format(data) == "jpeg" and data.count(_START_OF_SCAN) > _MOST_SCANS
    return QImage() if endless else _decode(data, _MOST_CARRIED_PIXELS)


def _decode(data: bytes, most_pixels: int) -> QImage:
    """Decodes a picture after judging the size in its header. Qt may try no other format."""
    kind = picture_format(data)
    if kind is None:
        return QImage()
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer, kind.encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.isEmpty() or size.width() * size.height() > most_pixels:
        return QImage()
    if max(size.width(), size.height()) > _LONGEST_SIDE:
        fitting = size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitting.expandedTo(QSize(1, 1)))
    return reader.read()
