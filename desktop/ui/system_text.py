"""How large the player has asked the system to make text, beyond the scaling of the whole screen, which Qt follows."""

import os
import subprocess
import sys
from contextlib import suppress
from functools import cache

from PySide6.QtGui import QFontDatabase, QGuiApplication

_USUAL_POINTS = {"win32": 9, "darwin": 13}
_USUAL_POINTS_ELSEWHERE = 11
_LARGEST = 2.0


@cache
def system_text_scale() -> float:
    """Returns the system's factor for text, from 1 to 2 in steps of 5%."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    by_font = font.pointSizeF() / _USUAL_POINTS.get(sys.platform, _USUAL_POINTS_ELSEWHERE)
    return round(min(_LARGEST, max(1.0, by_font, _accessibility_setting())) * 20) / 20


def _accessibility_setting() -> float:
    """Reads Windows' Text size, or GNOME's Large Text, which under X11 comes as the screen's scale."""
    with suppress(OSError, ValueError, TypeError, subprocess.SubprocessError):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Accessibility") as key:
                return int(winreg.QueryValueEx(key, "TextScaleFactor")[0]) / 100
        elif QGuiApplication.platformName() == "wayland" and "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
            command = ["gsettings", "get", "org.gnome.desktop.interface", "text-scaling-factor"]
            # A bundle's own libraries would not suit the system's program.
            environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
            return float(subprocess.run(command, capture_output=True, timeout=1, env=environment).stdout)
    return 1.0
