"""The look of an engraved atlas: ink, paper and brass, one bundled font, and the same style on every system."""

import struct
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from desktop.ui.system_text import system_text_scale
from resources import ROOT

INK = QColor("#2e2419")
INK_SOFT = QColor("#66553d")
INK_FAINT = QColor("#9a8a6c")
LINE = QColor("#b7a47e")
PLATE = QColor("#fbf4e2")
PAPER = QColor("#f1e6cb")
PAPER_DARK = QColor("#e2d3ae")
NIGHT = QColor("#2b2219")
BRASS = QColor("#e9b949")
BRASS_DARK = QColor("#8a6414")
ACCENT = QColor("#1f5563")
FOCUS = QColor("#0a58ca")
DANGER = QColor("#a5301f")
SUCCESS = QColor("#2f6b33")
NOTICED = QColor("#7b4a9e")
"""The colour of what is pointed at, or named by the coach."""

SEA = QColor("#b4cdc8")
SEA_INK = QColor("#3f6f72")
LAND = QColor("#e9dab2")

CARD_COLOURS = {
    "road": QColor("#ecc275"),
    "rail": QColor("#dfa39a"),
    "sea": QColor("#9fc7d6"),
    "city": QColor("#f5d889"),
    "mission": QColor("#d9c6e4"),
}

# These differ in lightness as well as hue, so they stay apart for colour-blind players. Saves hold the keys.
PLAYER_COLOURS = {
    "blue": QColor("#146cb8"),
    "red": QColor("#c23b17"),
    "green": QColor("#43b394"),
    "yellow": QColor("#f4cb3c"),
    "violet": QColor("#4d2363"),
}

BODY_SIZE = 16
_TYPO_METRICS = 68  # Their offset in a font's OS/2 table.
_HEADROOM = 190  # In thousandths of the font's size.
_PIXMAP_CACHE_KB = 44 * 1024  # Room for the map's backdrop on a 4K screen.
TEXT_SIZES = ("100", "115", "130", "150", "175", "200")
"""The text sizes in per cent, as the settings hold them. Any other word follows the system."""


class TextSize(QObject):
    """The player's text size. `font` knows nothing of it: a screen multiplies its own scale by `text_size.scale`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0

    def choose(self, setting: str) -> None:
        scale = int(setting) / 100 if setting in TEXT_SIZES else system_text_scale()
        if scale != self.scale:
            self.scale = scale
            _restyle()
            self.changed.emit()


text_size = TextSize()


def _with_headroom(source: bytes) -> bytes:
    """Returns the font with part of its line gap moved above its letters, or Qt would clip the accents of Č, Ř and Ú.

    The spacing of lines stays as it is, and so does the table's checksum.
    """
    data = bytearray(source)
    (table,) = struct.unpack_from(">I", data, data.index(b"OS/2") + 8)
    ascent, descent, gap = struct.unpack_from(">hhh", data, table + _TYPO_METRICS)
    struct.pack_into(">hhh", data, table + _TYPO_METRICS, ascent + _HEADROOM, descent, gap - _HEADROOM)
    return bytes(data)


@cache
def _family() -> str:
    files = sorted((ROOT / "fonts").glob("*.ttf"))
    loaded = [QFontDatabase.addApplicationFontFromData(_with_headroom(path.read_bytes())) for path in files]
    families = QFontDatabase.applicationFontFamilies(loaded[0])
    return families[0] if families else "serif"


def font(pixels: int = BODY_SIZE, *, bold: bool = False, italic: bool = False, spacing: float = 0) -> QFont:
    """Returns the game's font, unhinted so that text keeps its width at any zoom. `spacing` goes between letters."""
    result = QFont(_family())
    result.setPixelSize(max(1, pixels))
    result.setBold(bold)
    result.setItalic(italic)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if spacing:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return result


def text_on(colour: QColor) -> QColor:
    """Returns ink or white, whichever reads better on `colour`."""
    brightness = 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()
    return INK if brightness > 0.5 else QColor("white")


def faded(colour: QColor, opacity: float) -> QColor:
    """Returns a see-through copy of `colour`."""
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(PAPER, PAPER)
    for name, colour in {
        role.WindowText: INK,
        role.Text: INK,
        role.Base: PLATE,
        role.AlternateBase: PAPER,
        role.ButtonText: INK,
        role.Highlight: ACCENT,
        role.HighlightedText: PLATE,
        role.Accent: ACCENT,
        role.Link: ACCENT,
        role.LinkVisited: ACCENT,
        role.PlaceholderText: INK_FAINT,
        role.ToolTipBase: PLATE,
        role.ToolTipText: INK,
    }.items():
        palette.setColor(name, colour)
    for name in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, name, INK_FAINT)
    return palette


def apply(app: QApplication) -> None:
    """Dresses the whole application, whatever the system's theme. Applying it again does nothing."""
    if app.property("themed"):
        return
    app.setProperty("themed", True)
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    app.setStyle("Fusion")
    app.setPalette(_palette())
    app.setFont(font())
    _restyle()
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)


def _restyle() -> None:
    """Sets the style sheet, which gives the text size to menus and tooltips, since they belong to no screen."""
    app = QApplication.instance()
    if isinstance(app, QApplication) and app.property("themed"):
        values = {name: value.name() for name, value in globals().items() if isinstance(value, QColor)}
        values |= {f"PX{pixels}": f"{round(pixels * text_size.scale)}px" for pixels in (13, 15, 16, 17, 24)}
        sheet = Template((ROOT / "art" / "style.qss").read_text(encoding="utf-8"))
        app.setStyleSheet(sheet.substitute(values, ART=(ROOT / "art").as_posix(), FAMILY=_family()))
