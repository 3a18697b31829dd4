"""What must hold for any input at all. Both hypothesis and atheris feed these."""

import json
from contextlib import suppress
from itertools import islice

from desktop.cli.replay import summary
from engine import BadFileError, Game, IllegalActionError, Player, UnreadableActionError, parse_action
from engine.formats.cautions import caution
from engine.formats.checks import Node
from engine.formats.files import read_edition, read_record, write_edition, write_record

PLAYERS = [Player(name=name, control="human") for name in "ABCDE"]


def assert_clear(error):
    lines = str(error).split("\n")
    assert all(line and line.isprintable() and len(line) < 3000 for line in lines) and len(lines) <= 11


def assert_playable(game):
    for turn in range(14):
        if legal := game.legal_actions():
            game.play(legal[turn % len(legal)])
    assert summary(Game(read_record(write_record(game.record())))) == summary(game)


def try_record(data):
    """Tells whether it was a game."""
    try:
        game = Game(read_record(data))
    except BadFileError as error:
        assert_clear(error)
        return False
    assert_playable(game)
    return True


def try_edition(data):
    loose = None
    with suppress(ValueError, RecursionError):
        loose = json.loads(data)
    for warning in islice(caution(Node(loose)), 5):
        assert_clear(warning)
    try:
        edition = read_edition(data)
    except BadFileError as error:
        assert_clear(error)
        return False
    assert read_edition(write_edition(edition)) == edition
    assert_playable(Game.new(edition, PLAYERS, 0))
    return True


def try_action(game, text):
    """The game is left as it was."""
    legal, count = list(game.legal_actions()), len(game.moves)
    try:
        action = game.play(text).action
    except (UnreadableActionError, IllegalActionError) as error:
        assert_clear(error)
        assert len(game.moves) == count
        return False
    assert action in legal and parse_action(str(action)) == action
    game.undo()
    return True


def places(data):
    """Every value in JSON data, as its container and its key."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from places(value)


def damage(data, place, how, value):
    """Change one value in one of five ways."""
    found = list(places(data))
    if not found:
        return
    holder, key = found[place % len(found)]
    if how == 0:
        del holder[key]
    elif how == 1:
        other, other_key = found[place // 7 % len(found)]
        holder[key] = json.loads(json.dumps(other[other_key]))
    elif how == 2 and isinstance(holder, list):
        holder.insert(key, json.loads(json.dumps(holder[key])))
    elif how == 3 and isinstance(holder, dict):
        holder[value if isinstance(value, str) else f" {key.upper()}"] = holder[key]
    else:
        holder[key] = value
