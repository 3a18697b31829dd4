"""New game: what the dialog offers, what is remembered of it, and where the game then goes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.dialogs.new_game import NewGameDialog
from desktop.dialogs.owners import seat_people
from desktop.shell.player_files import PlayerFiles
from engine import Game, Player
from engine.formats.record import HUMAN
from engine.table_rules import rule_names

Beginning = Callable[[Game, bool], object]
"""It is given the new game, and whether its guests may have hints."""


def ask_new_game(window: QWidget, files: PlayerFiles, level: str | None, begin: Beginning) -> NewGameDialog:
    """Offers the last game's map, with its players and rules, or else a rated game against a level."""
    settings, players = files.settings, files.folder.last_players()
    if level is not None:
        current = files.profiles.current
        players = [Player(name=current.name, control=HUMAN, profile=current.id), Player(name="", control=level)]
    dialog = NewGameDialog(window, players, files.profiles, files.maps)
    dialog.prefer(settings.edition)
    if level is None:
        dialog.rules.choose(settings.table_rules)
    dialog.stake.choose(rated=settings.rated or level is not None, at_table=settings.at_table)
    dialog.random_seats.setChecked(settings.random_seats)
    dialog.accepted.connect(partial(_seat_and_begin, window, files, dialog, begin))
    dialog.open()
    return dialog


def _seat_and_begin(window: QWidget, files: PlayerFiles, dialog: NewGameDialog, begin: Beginning) -> None:
    def seat_and_begin() -> None:
        seated = files.profiles.seat(players)
        settings.players = [player.model_copy(update={"profile": None}) for player in players]
        settings.seated = [profile.id if profile else "" for profile in seated]
        settings.edition, settings.rules, settings.rated = game.edition.id, rule_names(game.rules), rated
        for seat, profile in zip(order, seated, strict=True):
            game.change_player(seat, profile=profile and profile.id)
        files.save_settings()
        files.save_profiles()
        begin(game, hints)

    settings, players, order = files.settings, dialog.players(), dialog.seat_order()
    game, hints, rated = dialog.game(order), dialog.hints.isChecked(), dialog.stake.rated
    settings.random_seats, settings.at_table = dialog.random_seats.isChecked(), dialog.stake.at_table
    seat_people(window, files.folder, players, seat_and_begin)
