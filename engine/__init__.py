"""The rules of Transport Empire. The names here are the public interface; the modules behind them may change."""

from engine.actions import Action, UnreadableActionError, parse_action
from engine.formats.edition import Edition
from engine.formats.files import load_edition, load_record, read_record, write_record
from engine.formats.problems import BadFileError
from engine.formats.record import Player, Record
from engine.game import Game
from engine.refusals import IllegalActionError
from engine.view import View

__all__ = [
    "Action",
    "BadFileError",
    "Edition",
    "Game",
    "IllegalActionError",
    "Player",
    "Record",
    "UnreadableActionError",
    "View",
    "load_edition",
    "load_record",
    "parse_action",
    "read_record",
    "write_record",
]
