"""Building the app, for this Mac's processor. PyInstaller signs it ad hoc, so nothing in it may change later."""

import platform
from pathlib import Path

from freeze import freeze
from macos import oldest
from release import COMMAND, DIST, TITLE, VERSION, emptied, need, run, say


def check_tools() -> None:
    need("Run: xcode-select --install", "codesign", "ditto", "hdiutil", "install_name_tool")


def bundle() -> Path:
    app = freeze("macos") / f"{TITLE}.app"
    oldest.check(app)
    return app


def installers(app: Path, quick: bool) -> list[Path]:
    say("Making the .dmg")
    volume = emptied(app.parent / "volume")
    run("ditto", app, volume / app.name)  # It keeps the links and the attributes that the signature covers.
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    kind = ("-fs", "HFS+", "-format", "UDZO" if quick else "ULMO")
    run("hdiutil", "create", "-ov", "-volname", TITLE, "-srcfolder", volume, *kind, image)
    return [image]
