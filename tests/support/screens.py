"""A walk through every screen and dialog but the game's own, and what may be wrong with their layout."""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSlider,
    QTabBar,
    QToolButton,
    QWidget,
)

from desktop.dialogs.about import LicencesDialog
from desktop.dialogs.owners import ask_whose_game, list_recovered
from desktop.dialogs.rules_choice import TableRulesDialog
from desktop.dialogs.seats import TakeOverDialog
from desktop.editor.sources import editable
from desktop.modes.challenges.dialog import ChallengeKind
from desktop.online.troubles import Hindrance, Trouble
from desktop.session.connection import TableConnection
from desktop.shell.errors import ErrorReport
from desktop.shell.pages.network import NetworkPage
from desktop.storage.bundled import model_edition
from desktop.storage.profiles import Profile, Profiles, ProfilesFile
from desktop.ui.widgets import NameLabel, Notice
from desktop.wording.network import trouble_advice
from engine import Game, Player
from engine.table_rules import BY_THE_SUMMARY
from tests.support.examples import ROOT
from tests.support.windows import dialog

_PLAYED = ROOT / "tests" / "fixtures" / "folder-0.1.0" / "home" / "games"


def settled(widget):
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return widget


def visit(window, chapters=None):
    """Each screen and dialog in turn, by name, with its window."""
    yield "first start", settled(window)
    window.files.games.folder.mkdir(exist_ok=True)
    for path in sorted(_PLAYED.iterdir())[-3:]:
        shutil.copy(path, window.files.games.folder)
    window.show_start()
    yield "start", settled(window)
    yield from _dialogs(window)
    yield from _table_dialogs(window)
    book = window.learning.show_rules()
    for row in chapters or range(book.contents.count()):
        book.contents.setCurrentRow(row)
        yield f"rules {row}", settled(book)
    book.close()
    window.edit_map(editable(model_edition()))
    tabs = window.page.screen.body.tabs
    for tab in range(tabs.count()):
        tabs.setCurrentIndex(tab)
        yield f"editor {tab}", settled(window)


def _dialogs(window):
    def five_players():
        window.settings.players = [Player(name="Bohuslava Nováková", control="apprentice")] * 4
        window.settings.players.append(Player(name="", control="tycoon", style="missions"))
        window.ask_new_game().rules.choose(BY_THE_SUMMARY)

    def progress():
        shutil.copy(_PLAYED.parent / "profiles.json", window.files.games.folder.parent)
        window.files.profiles = ProfilesFile(window.files.games.folder.parent).values
        window.show_progress()
        while dialog().bar.isVisible():
            QApplication.processEvents()

    strangers = [Player(name="W" * 24, control="their_module:Bot")] * 5
    people = [Player(name="W" * 24, control="human")] * 5
    long_path = str(Path("/", *["Dokumenty_a_hry"] * 40))
    for name, show in {
        "new game": window.ask_new_game,
        "five players": five_players,
        "table rules": lambda: TableRulesDialog(window, BY_THE_SUMMARY).open(),
        "take over": lambda: TakeOverDialog(window, strangers).open(),
        "whose game": lambda: ask_whose_game(window, Game.new(model_edition(), people, 1), Profiles(), print),
        "recovered": lambda: list_recovered(window, Profiles(), [Profile(id="a", name="W" * 20)] * 9),
        "learn": window.learning.show,
        **{f"challenges {kind.name}": partial(window.challenges.show, kind) for kind in ChallengeKind},
        "settings": window.show_settings,
        "progress": progress,
        "skill": lambda: (progress(), dialog().tabs.setCurrentIndex(1)),
        "ideas": lambda: (progress(), dialog().tabs.setCurrentIndex(2)),
        "games": window.page.screen.more_requested.emit,
        "maps": window.commands["editor"].trigger,
        "about": window.commands["about"].trigger,
        "licences": lambda: LicencesDialog(window).open(),
        "file": window.commands["open"].trigger,
        "error": lambda: ErrorReport(window, "Your work is saved. " * 5, "Traceback\n" * 40).open(),
        "question": lambda: Notice(window, "Replace the file?", "W" * 90, long_path, "Replace").open(),
    }.items():
        show()
        yield name, settled(dialog())
        dialog().reject()


def _table_dialogs(window):
    """A hosted game on loopback, and a guest's whose host has gone."""
    window.settings.players = [Player(name="W" * 20, control="human"), *[Player(name="", control="guest")] * 4]
    window.ask_new_game()
    yield "new game with guests", settled(dialog())
    dialog().accept()
    while window.page.connection.status is None:
        QApplication.processEvents()
    yield "invitation", settled(dialog())
    game, invitation = window.page.game, window.page.connection.status.invitation
    dialog().reject()
    window.show_start()
    join = window.network.ask_invitation()
    join.line.setText(str(invitation))
    trouble = Trouble(Hindrance.NO_ANSWER, invitation.address, final=False)
    join.show_failure(trouble_advice(trouble))
    yield "join", settled(join)
    join.reject()
    connection = TableConnection(window.files.games.autosave(), window.files.home, window)
    connection.seats, connection.trouble = (1,), trouble
    window.navigator.go_to(NetworkPage(window.navigator, window.game_screen, window.files, game, connection, print))
    window.page.show_players()
    yield "players", settled(dialog())
    dialog().reject()
    window.show_start()


def faults(top, window):
    """What lies outside its window and can't be scrolled to, what is cut short, and what overlaps."""
    found = ["larger than the window"] * (top.size().boundedTo(window.size()) != top.size())
    parts = [one for one in top.findChildren(QWidget) if one.isVisible() and one.window() is top]
    controls = [
        one for one in parts if isinstance(one, QAbstractButton | QLabel | QComboBox | QLineEdit | QAbstractItemView)
    ]
    for one in controls:
        name = one.accessibleName() or getattr(one, "text", str)()[:40] or type(one).__name__
        if isinstance(one, QToolButton) and isinstance(one.parent(), QTabBar):
            found.append("the tabs scroll")
        elif not _reachable(one, top):
            found.append(f"out of reach: {name}")
        elif _is_cut(one):
            found.append(f"cut: {name}")
        siblings = [other for other in controls if other is not one and other.parent() is one.parent()]
        if any(one.geometry().adjusted(1, 1, -1, -1).intersects(other.geometry()) for other in siblings):
            found.append(f"overlaps: {name}")
    return found


def html_or_nameless(top):
    """The controls that a screen reader can't name plainly."""
    found = []
    for widget in (one for one in top.findChildren(QWidget) if one.isVisible()):
        reader = QAccessible.queryAccessibleInterface(widget)
        name, description = (reader.text(what) for what in (QAccessible.Text.Name, QAccessible.Text.Description))
        control = (
            isinstance(widget, QAbstractButton | QComboBox | QLineEdit | QSlider) and widget.objectName()[:3] != "qt_"
        )
        if "</" in name + description or (control and not name.strip()):
            found.append((widget, name, description))
    return found


def _reachable(widget, top):
    area = QRect(widget.rect())
    while widget is not top:
        parent = widget.parentWidget()
        area.translate(widget.mapTo(parent, QPoint()))
        if isinstance(parent.parentWidget(), QScrollArea):
            area.moveTop(0)
            area.setHeight(1)
        if not parent.rect().contains(area):
            return False
        widget = parent
    return True


def _is_cut(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    if isinstance(widget, QLabel | QPushButton) and widget.text() and not isinstance(widget, NameLabel):
        return widget.width() < widget.sizeHint().width() - 6 or widget.height() < widget.fontMetrics().height()
    return False
