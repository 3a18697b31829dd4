"""New game: what the dialog offers, what is remembered of it, and where the game then goes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from desktop.dialogs.new_game import NewGameDialog
from engine import Player
from engine.formats.record import HUMAN
from engine.table_rules import rule_names

if TYPE_CHECKING:
    from desktop.shell.window import Window


def ask_new_game(window: Window, level: str | None) -> NewGameDialog:
    """Offer the last game's map, with its players and rules, or else a rated game against a level."""
    files, settings = window.files, window.settings
    players = settings.players
    if level is not None:
        players = [Player(name=files.profiles.current.name, control=HUMAN), Player(name="", control=level)]
    dialog = NewGameDialog(window, players, files.profiles, files.maps)
    dialog.prefer(settings.preferred_edition)
    if level is None:
        dialog.rules.choose(settings.table_rules)
    dialog.stake.choose(rated=settings.rated or level is not None)
    dialog.random_seats.setChecked(settings.random_seats)
    dialog.accepted.connect(partial(_begin, window, dialog))
    dialog.open()
    return dialog


def _begin(window: Window, dialog: NewGameDialog) -> None:
    game, files, settings = dialog.game(), window.files, window.settings
    settings.players = dialog.players()
    settings.choose_edition(game.edition.id)
    settings.rules = rule_names(game.rules)
    settings.rated, settings.random_seats = dialog.stake.rated, dialog.random_seats.isChecked()
    if dialog.has_guests:
        window.network.host(game, hints=dialog.hints.isChecked())
    else:
        files.rated.begin(game)
    files.save_settings()
    files.save_profiles()
