"""Jobs for tests of the AI's process, which imports this module to unpickle them."""

import os
import sys
from threading import Event


class Endless:
    def run(self, report):
        report("begun")
        Event().wait()


class Counting:
    def run(self, report):
        report(1)
        report(2)
        return sorted(name for name in ("PySide6", "ortools") if name in sys.modules)


class Fatal:
    def run(self, report):
        os._exit(1)


class Hungry:
    def run(self, report):
        return bytearray(1 << 60)


class Large:
    def __init__(self):
        self.load = bytes(4_000_000)

    def run(self, report):
        return self.load
