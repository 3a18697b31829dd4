"""Plays sounds without ever making the window wait or fail."""

from __future__ import annotations

import atexit
from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

from desktop.ui.sound.effects import Effect

if TYPE_CHECKING:
    from desktop.ui.sound.mixer import Mixer

_IDLE_S = 30  # An open device keeps some computers from sleeping.
_RETRY_S = 20
_CLOSING_S = 1


class Speaker:
    """A thread of its own opens the device at the first sound, and lets go of it after a silence.

    Without a device the sounds are dropped, and one is looked for again now and then.
    """

    def __init__(self, backends: tuple[str, ...] | None = None) -> None:
        """`backends` are miniaudio's, in place of the system's usual ones. With none at all, nothing plays."""
        self._backends = backends
        self._gain = 0.0
        self._mixer: Mixer | None = None
        self._wanted, self._closed = Event(), Event()
        self._thread = Thread(target=self._serve, name="sound", daemon=True)

    def set_volume(self, percent: int) -> None:
        """Sets the volume, of which 0 is silence. It is squared, which the ear hears as even steps."""
        self._gain = (max(0, min(100, percent)) / 100) ** 2
        if self._mixer is not None:
            self._mixer.gain = self._gain

    def play(self, effect: Effect) -> None:
        if not self._gain or self._backends == () or self._closed.is_set():
            return
        if self._mixer is None:
            from desktop.ui.sound.mixer import Mixer

            self._mixer = Mixer()
            self._mixer.gain = self._gain
            self._thread.start()
            atexit.register(self.close)  # The device must not call into a Python that is ending.
        self._mixer.add(effect)
        self._wanted.set()

    def close(self) -> None:
        self._closed.set()
        self._wanted.set()
        if self._thread.is_alive():
            self._thread.join(_CLOSING_S)

    def _serve(self) -> None:
        assert self._mixer is not None
        while not self._closed.is_set() and self._wanted.wait() and not self._closed.is_set():
            played = False
            with suppress(Exception):  # No device, a library that does not load or a damaged file: all mean silence.
                self._play_until_idle(self._mixer)
                played = True
            if not played:
                self._closed.wait(_RETRY_S)
                self._wanted.clear()
                self._mixer.clear()

    def _play_until_idle(self, mixer: Mixer) -> None:
        from desktop.ui.sound import device
        from desktop.ui.sound.mixer import samples

        for effect in Effect:
            samples(effect)
        stream = mixer.stream()
        next(stream)
        with device.open_device(self._backends or device.BACKENDS) as output:
            output.start(stream)
            self._wanted.clear()
            # A device that is unplugged stops running, and the next sound opens another.
            while not self._closed.is_set() and self._wanted.wait(_IDLE_S) and output.running:
                self._wanted.clear()
