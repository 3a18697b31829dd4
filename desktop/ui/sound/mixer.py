"""Adds up the sounds that are playing."""

import wave
from collections.abc import Generator
from functools import cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from desktop.ui.sound.effects import Effect
from resources import ROOT

RATE = 44_100
_KNEE = 0.6
_MOST_AT_ONCE = 6
_SOONEST_AGAIN = RATE // 12  # Two copies of a sound that are closer than this only sound louder.


@cache
def samples(effect: Effect) -> NDArray[np.float32]:
    """Returns a sound's one channel, from -1 to 1. Raises `OSError`, `EOFError` or `wave.Error`."""
    with wave.open(str(ROOT / "sounds" / f"{effect.value}.wav")) as file:
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768, np.float32)


class Mixer:
    """The window adds sounds, and the device's thread takes their sum."""

    def __init__(self) -> None:
        self.gain = 1.0
        self._last_gain: float | None = None
        self._playing: list[tuple[Effect, int]] = []
        """The sounds, each with the number of its frames that have been taken."""
        self._lock = Lock()

    def add(self, effect: Effect) -> None:
        with self._lock:
            fresh = [one for one, taken in self._playing if taken < _SOONEST_AGAIN]
            if effect not in fresh and (len(self._playing) < _MOST_AT_ONCE or effect in (Effect.TURN, Effect.END)):
                self._playing.append((effect, 0))

    def clear(self) -> None:
        with self._lock:
            self._playing = []

    def take(self, frames: int) -> bytes:
        """Returns the next frames as 16-bit samples. Loud sums are rounded off, and a new gain is eased in."""
        with self._lock:
            playing = self._playing
            self._playing = [(one, taken + frames) for one, taken in playing if taken + frames < len(samples(one))]
        if not playing:
            self._last_gain = None
            return bytes(2 * frames)
        total = np.zeros(frames, np.float32)
        for effect, taken in playing:
            part = samples(effect)[taken : taken + frames]
            total[: len(part)] += part
        gain = self.gain
        gains = np.linspace(gain if self._last_gain is None else self._last_gain, gain, frames)
        self._last_gain = gain
        even = np.clip(total, -_KNEE, _KNEE)
        rounded = even + (1 - _KNEE) * np.tanh((total - even) / (1 - _KNEE))
        return (32767 * rounded * gains).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        """Yields frames to the device, which sends the number that it wants."""
        frames = yield b""
        while True:
            frames = yield self.take(frames)
