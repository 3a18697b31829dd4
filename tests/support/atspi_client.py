"""Stands in for a screen reader. It runs on the system's Python, which has the bindings of AT-SPI.

It prints a line of JSON for each announcement and each move of the focus, and obeys lines of JSON on its input.
"""

import json
import os
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

KEYS = {"Return": 0xFF0D, "Left": 0xFF51, "Up": 0xFF52, "Right": 0xFF53, "Down": 0xFF54, "Tab": 0xFF09}


def say(kind, value):
    print(json.dumps([kind, value]), flush=True)


def describe(node):
    words = {"name": node.get_name(), "description": node.get_description(), "role": node.get_role_name()}
    return words | {"focused": node.get_state_set().contains(Atspi.StateType.FOCUSED)}


def shown(node):
    for child in map(node.get_child_at_index, range(node.get_child_count())):
        if child.get_role_name() == "application" or child.get_state_set().contains(Atspi.StateType.SHOWING):
            yield child
            yield from shown(child)


def hear(event):
    if event.type.startswith("object:announcement"):
        say("announcement", event.any_data)
    elif event.detail1:
        say("focus", event.source.get_name())


def obey(*_):
    line = sys.stdin.readline()
    if not line:
        os._exit(0)
    command, value = json.loads(line)
    desktop = Atspi.get_desktop(0)
    if command == "key":
        Atspi.generate_keyboard_event(KEYS[value], None, Atspi.KeySynthType.SYM)
    elif command == "activate":  # There is no window manager to do it.
        Atspi.generate_mouse_event(*value, "b1c")
    elif command == "press":
        next(node for node in shown(desktop) if node.get_name() == value and node.get_n_actions()).do_action(0)
    else:
        for application in map(desktop.get_child_at_index, range(desktop.get_child_count())):
            application.set_cache_mask(Atspi.Cache.NONE)
        say("tree", [describe(node) for node in shown(desktop)])
    return True


Atspi.init()
Atspi.set_timeout(60_000, 60_000)
listener = Atspi.EventListener.new(hear)
for name in ("object:announcement", "object:state-changed:focused"):
    listener.register(name)
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, obey)
say("ready", None)
Atspi.event_main()
