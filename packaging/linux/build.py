"""Building the bundle, and wrapping it twice."""

import platform
import shutil
import tarfile
from datetime import date
from pathlib import Path

import icons
from freeze import freeze
from release import AUTHORS, COMMAND, DIST, MEDIA_TYPE, PROJECT, VERSION, emptied, need, run, say

_HERE = Path(__file__).parent
_CONTROL = """\
Package: {command}
Version: {version}
Architecture: {architecture}
Maintainer: {authors}
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: fonts-dejavu-core, hicolor-icon-theme, libpulse0 | libasound2, shared-mime-info
Section: games
Priority: optional
Description: board game of carrying goods across a map
 Carry goods by road, rail and sea, grow cities, and race along three
 development tracks. For two to five players, people or computer, with a
 tutorial, a coach and a map editor. In English and Czech.
 .
 This is an unofficial adaptation of the board game Cargo Empire.
"""


def check_tools() -> None:
    need("Build on Debian or Ubuntu, after: sudo apt-get install dpkg-dev", "dpkg-deb", "dpkg-shlibdeps")


def bundle() -> Path:
    need("On Debian or Ubuntu: sudo apt-get install binutils", "objdump", "strip")
    folder = freeze("linux") / COMMAND
    # Only Python's own: stripping breaks some of the libraries that wheels have patched.
    run("strip", "--strip-unneeded", *folder.glob("_internal/libpython*"), *folder.glob("_internal/*/lib-dynload/*.so"))
    return folder


def installers(folder: Path, quick: bool) -> list[Path]:
    return [_deb(folder, quick), _archive(folder, quick)]


def _deb(folder: Path, quick: bool) -> Path:
    say("Making the .deb")
    root = emptied(folder.parent / "debian" / COMMAND)
    program = root / "usr" / "lib" / COMMAND
    shutil.copytree(folder, program, symlinks=True)
    _write_share(root / "usr" / "share", folder.parent / "parts")
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    docs = emptied(root / "usr" / "share" / "doc" / COMMAND)
    shutil.copy(PROJECT / "LICENSE", docs / "copyright")
    (docs / "licences").symlink_to(f"../../../lib/{COMMAND}/_internal/resources/licences")
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    architecture = run("dpkg", "--print-architecture").strip()
    records = emptied(root / "DEBIAN")  # dpkg-shlibdeps finds the package's root by it.
    control = _CONTROL.format(
        command=COMMAND,
        version=VERSION,
        architecture=architecture,
        authors=AUTHORS,
        kilobytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        depends=_dependencies(root, files),
    )
    (records / "control").write_text(control, encoding="utf-8")
    run("chmod", "-R", "u=rwX,go=rX", root)
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", *(["-Zzstd", "-z1"] if quick else ["-Zxz"]), "--build", root, deb)
    return deb


def _dependencies(root: Path, files: list[Path]) -> str:
    """Returns the packages, with their least versions, that the binaries link to. They must be installed here."""
    (root.parent / "control").touch()
    binaries = [path for path in files if ".so" in path.suffixes or path.name == COMMAND]
    own = {f"-l{path.parent}" for path in binaries}
    carried = [f"-x{path.stem}" for path in files if path.match("licences/lib*.txt")]  # Each names its package.
    command = ("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *sorted(own), *carried)
    return run(*command, *binaries, cwd=root.parent.parent).strip().removeprefix("shlibs:Depends=")


def _archive(folder: Path, quick: bool) -> Path:
    say("Making the .tar.gz")
    share = emptied(folder.parent / "share")
    _write_share(share, folder.parent / "parts")
    name = f"{COMMAND}-{VERSION}"
    archive = DIST / f"{name}-linux-{platform.machine()}.tar.gz"
    contents = {"": folder, "/share": share, "/install.sh": _HERE / "install.sh", "/LICENSE": PROJECT / "LICENSE"}
    with tarfile.open(archive, "w:gz", compresslevel=1 if quick else 6) as tar:
        for place, source in contents.items():
            tar.add(source, name + place, filter=_for_anyone)
    return archive


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _write_share(share: Path, parts: Path) -> None:
    """Writes the menu entry, the AppStream data, the file type and the icons."""
    copies = {
        f"applications/{COMMAND}.desktop": _HERE / f"{COMMAND}.desktop",
        f"mime/packages/{COMMAND}.xml": _HERE / "mime.xml",
    }
    pictures = {f"{side}x{side}": parts / f"icon-{side}.png" for side in icons.SIDES} | {"scalable": icons.SOURCE}
    for size, picture in pictures.items():
        copies[f"icons/hicolor/{size}/apps/{COMMAND}{picture.suffix}"] = picture
        copies[f"icons/hicolor/{size}/mimetypes/{MEDIA_TYPE.replace('/', '-')}{picture.suffix}"] = picture
    for place, source in copies.items():
        (share / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, share / place)
    (metainfo,) = _HERE.glob("*.metainfo.xml")
    text = metainfo.read_text(encoding="utf-8").format(version=VERSION, date=date.today())
    (emptied(share / "metainfo") / metainfo.name).write_text(text, encoding="utf-8")
