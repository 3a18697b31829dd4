"""Synthesise the game's sounds into resources/sounds, or into the folder that is given. No recording is used."""

import sys
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
_HIGHEST_PEAK = 0.5  # Leaves room for sounds that overlap.
_BELL = ((1, 1, 1), (2, 0.22, 0.55), (3, 0.07, 0.35), (4.2, 0.025, 0.2))
_HARP = ((1, 1, 1), (2, 0.4, 0.6), (3, 0.16, 0.4), (4, 0.06, 0.3), (5, 0.02, 0.2))
_WOOD = ((1, 1, 1), (2.3, 0.4, 0.55), (3.9, 0.12, 0.3))
"""Each partial's frequency, strength and length, as shares of the lowest one's."""


def pitch(name: str) -> float:
    """Returns the frequency of a note such as `F#4`."""
    semitones = "C.D.EF.G.A.B".index(name[0]) + ("#" in name) + 12 * int(name[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Returns a signal that rises from silence and returns to it on half a cosine, so that neither end clicks."""
    elapsed = np.arange(len(signal)) / RATE
    ramp = np.minimum(1, elapsed / attack) * np.minimum(1, elapsed[::-1] / release)
    return signal * (0.5 - 0.5 * np.cos(np.pi * ramp))


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Returns what lies between two frequencies, with slopes of 24 dB an octave."""
    size = 2 * len(signal)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1e-9
    gain = 1 / np.sqrt((1 + (low / hertz) ** 8) * (1 + (hertz / high) ** 8))
    return np.fft.irfft(np.fft.rfft(signal, size) * gain, size)[: len(signal)]


def noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    band = filtered(np.random.RandomState(seed).standard_normal(len(times(seconds))), low, high)
    return band / (3 * band.std())


def struck(hertz: float, ring: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """Returns a note that falls to a third in `ring` seconds."""
    time = times(5 * ring)
    waves = [
        strength * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / (ring * length))
        for ratio, strength, length in partials
    ]
    return faded(np.sum(waves, axis=0), 0.004, ring)


def blown(hertz: float, seconds: float, brightness: float, attack: float, release: float) -> Signal:
    """Returns a horn's or a pipe's note, which begins a little flat. Its overtones fade above `brightness` hertz."""
    time = times(seconds)
    phase = 2 * np.pi * np.cumsum(hertz * (1 - 0.035 * np.exp(-time / attack))) / RATE
    waves = [np.sin(number * phase) / number / (1 + (number * hertz / brightness) ** 4) for number in range(1, 17)]
    return faded(np.sum(waves, axis=0), attack, release)


def mixed(*parts: tuple[float, float, Signal]) -> Signal:
    """Returns the sum of some parts, each of which is a start in seconds, a strength and a signal."""
    whole = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, strength, signal in parts:
        whole[round(start * RATE) :][: len(signal)] += strength * signal
    return whole


def in_a_room(signal: Signal, seconds: float, share: float) -> Signal:
    echoes = noise(seconds, 250, 2800, 0) * np.exp(-6 * times(seconds) / seconds)
    size = len(signal) + len(echoes)
    wet = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(echoes, size), size)
    return mixed((0, 1, signal), (0.012, share * np.linalg.norm(signal) / np.linalg.norm(wet), wet))


def road() -> Signal:
    """An old engine picks up speed, and a bulb horn sounds twice."""
    beats = np.cumsum(np.linspace(0.075, 0.04, 13))
    engine = mixed(*((start, 1, struck(125 + 5 * (at % 2), 0.016, _HARP)) for at, start in enumerate(beats)))
    toots = [(start, 0.6, blown(pitch("G4"), length, 1300, 0.018, 0.04)) for start, length in ((0, 0.1), (0.15, 0.17))]
    return in_a_room(mixed((0, 0.6, faded(engine, 0.1, 0.35)), *toots), 0.15, 0.15)


def rail() -> Signal:
    """A steam whistle of three pipes sounds over puffs that quicken."""
    puffs = [
        (start, 0.75 - 0.1 * at, faded(noise(0.16, 280, 1500, at) * np.exp(-times(0.16) / 0.05), 0.012, 0.05))
        for at, start in enumerate((0, 0.2, 0.38, 0.54, 0.68))
    ]
    pipes = [(0.08, 0.17, blown(pitch(note), 0.42, 1100, 0.06, 0.16)) for note in ("D5", "G5", "B5")]
    breath = faded(noise(0.42, 900, 2200, 9), 0.06, 0.16)
    return in_a_room(mixed(*puffs, *pipes, (0.08, 0.04, breath)), 0.25, 0.2)


def sea() -> Signal:
    """A steamer's horn sounds, and a wave breaks."""
    horn = [(0, strength, blown(pitch(note), 0.62, 650, 0.07, 0.22)) for note, strength in (("G3", 1), ("D4", 0.55))]
    return in_a_room(mixed(*horn, (0.2, 0.3, faded(noise(0.85, 300, 1500, 3), 0.35, 0.5))), 0.3, 0.3)


def card() -> Signal:
    """A card slides over the table, and lands."""
    return mixed((0, 0.7, faded(noise(0.15, 700, 2600, 4), 0.09, 0.06)), (0.115, 0.6, struck(230, 0.012, _WOOD)))


def step() -> Signal:
    """A wooden piece is put down."""
    return struck(pitch("G4"), 0.018, _WOOD)


def points() -> Signal:
    notes = (0, 0.7, struck(pitch("B5"), 0.07, _BELL)), (0.07, 1, struck(pitch("D6"), 0.1, _BELL))
    return in_a_room(mixed(*notes), 0.15, 0.15)


def upgrade() -> Signal:
    notes = enumerate(("G4", "B4", "D5", "G5"))
    return in_a_room(mixed(*((0.085 * at, 1, struck(pitch(note), 0.15, _HARP)) for at, note in notes)), 0.2, 0.2)


def turn() -> Signal:
    """The two bells of a station's chime ring."""
    notes = (0, 0.9, struck(pitch("D5"), 0.16, _BELL)), (0.16, 1, struck(pitch("G5"), 0.19, _BELL))
    return in_a_room(mixed(*notes), 0.2, 0.2)


def end() -> Signal:
    """A brass band plays a cadence, which is the same whoever wins."""
    chords = ((0, 0.26, "C4 E4 G4 C5"), (0.28, 0.26, "D4 F#4 A4 D5"), (0.56, 1.1, "G3 D4 B4 G5"))
    brass = [
        (start, 0.3, blown(pitch(note), length, 1100, 0.03, length * 0.6))
        for start, length, notes in chords
        for note in notes.split()
    ]
    bells = [(0.56 + 0.1 * at, 0.2, struck(pitch(note), 0.22, _BELL)) for at, note in enumerate(("G5", "B5", "D6"))]
    return in_a_room(mixed(*brass, *bells), 0.4, 0.3)


LOUDNESS: dict[Callable[[], Signal], float] = {
    road: -19, rail: -19, sea: -18, card: -26, step: -27, points: -22, upgrade: -18, turn: -19, end: -16,
}  # fmt: skip
"""In decibels under full scale, over the loudest tenth of a second. What comes most often is the softest."""


def finished(signal: Signal, decibels: float) -> NDArray[np.int16]:
    signal = faded(filtered(signal, 70, 6000), 0.002, 0.03)
    window = np.cumsum(np.pad(signal, (1, RATE // 10)) ** 2)
    loudest = np.sqrt((window[RATE // 10 :] - window[: -(RATE // 10)]).max() / (RATE // 10))
    gain = min(10 ** (decibels / 20) / loudest, _HIGHEST_PEAK / np.abs(signal).max())
    return np.round(32767 * gain * signal).astype("<i2")


def main(folder: Path) -> None:
    for make, decibels in LOUDNESS.items():
        with wave.open(str(folder / f"{make.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(finished(make(), decibels).tobytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "resources" / "sounds")
