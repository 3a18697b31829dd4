"""New game: what the dialog offers, what is remembered of it, and where the game then goes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from desktop.dialogs.new_game import NewGameDialog
from desktop.dialogs.owners import seat_people
from engine import Player
from engine.formats.record import HUMAN
from engine.table_rules import rule_names

if TYPE_CHECKING:
    from desktop.shell.window import Window


def ask_new_game(window: Window, level: str | None) -> NewGameDialog:
    """Offers the last game's map, with its players and rules, or else a rated game against a level."""
    files, settings = window.files, window.settings
    players = files.folder.last_players()
    if level is not None:
        current = files.profiles.current
        players = [Player(name=current.name, control=HUMAN, profile=current.id), Player(name="", control=level)]
    dialog = NewGameDialog(window, players, files.profiles, files.maps)
    dialog.prefer(settings.edition)
    if level is None:
        dialog.rules.choose(settings.table_rules)
    dialog.stake.choose(rated=settings.rated or level is not None)
    dialog.random_seats.setChecked(settings.random_seats)
    dialog.accepted.connect(partial(_begin, window, dialog))
    dialog.open()
    return dialog


def _begin(window: Window, dialog: NewGameDialog) -> None:
    def begin() -> None:
        seated = files.profiles.seat(players)
        settings.players = [player.model_copy(update={"profile": None}) for player in players]
        settings.seated = [profile.id if profile else "" for profile in seated]
        settings.edition, settings.rules, settings.rated = game.edition.id, rule_names(game.rules), rated
        for seat, profile in zip(order, seated, strict=True):
            game.change_player(seat, profile=profile and profile.id)
        files.save_settings()
        files.save_profiles()
        window.network.host(game, hints=hints) if guests else files.rated.begin(game)

    files, settings, players = window.files, window.settings, dialog.players()
    order = dialog.seat_order()
    game, guests, hints, rated = dialog.game(order), dialog.has_guests, dialog.hints.isChecked(), dialog.stake.rated
    settings.random_seats = dialog.random_seats.isChecked()
    seat_people(window, files.folder, players, begin)
