"""The sounds, when they play, and what happens without a device."""

import json
import os
import subprocess
import sys
import threading
import wave

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.game import animator
from desktop.game.cues import GameSounds
from desktop.ui.sound import device, speaker
from desktop.ui.sound.effects import Effect
from desktop.ui.sound.mixer import RATE, Mixer, samples
from desktop.ui.sound.speaker import Speaker
from engine.events import CityUpgraded, Delivery
from engine.pieces import Kind
from tests.support.examples import ROOT
from tests.support.windows import dialog


def pcm(data):
    return np.frombuffer(data, "<i2") / 32768


def test_the_shipped_sounds_are_those_of_the_script(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging" / "make_sounds.py", tmp_path], check=True)
    shipped = ROOT / "resources" / "sounds"
    assert {path.stem for path in shipped.iterdir()} == {effect.value for effect in Effect}
    for effect in Effect:
        with wave.open(str(tmp_path / f"{effect.value}.wav")) as file:
            assert (file.getnchannels(), file.getframerate()) == (1, RATE)
            assert np.abs(pcm(file.readframes(file.getnframes())) - samples(effect)).max() < 1e-4


@pytest.mark.parametrize("effect", Effect)
def test_a_sound_is_short_and_neither_clips_nor_clicks_nor_hisses(effect):
    sound = samples(effect)
    power = np.abs(np.fft.rfft(sound)) ** 2
    assert len(sound) < (2.5 if effect is Effect.END else 1.5) * RATE
    assert 0.1 < np.abs(sound).max() <= 0.5
    assert np.abs(np.diff(sound, prepend=0, append=0)).max() < 0.07 and sound[0] == sound[-1] == 0
    assert power[np.fft.rfftfreq(len(sound), 1 / RATE) > 4000].sum() < 0.01 * power.sum()


def test_the_mixer_plays_a_sound_whole_and_once_at_its_volume():
    mixer, sound = Mixer(), samples(Effect.POINTS)
    mixer.gain = 0.5
    mixer.add(Effect.POINTS)
    mixer.add(Effect.POINTS)
    heard = pcm(b"".join(mixer.take(1000) for _ in range(40)))
    assert np.abs(heard[: len(sound)] - sound / 2).max() < 1e-4 and not heard[len(sound) :].any()


def test_many_sounds_at_once_do_not_clip(monkeypatch):
    monkeypatch.setattr("desktop.ui.sound.mixer.samples", lambda _: np.linspace(0, 0.16, 100, dtype=np.float32))
    mixer = Mixer()
    for effect in Effect:
        mixer.add(effect)
    heard = pcm(mixer.take(100))
    assert (np.diff(heard) > 0).all() and 0.9 < heard[-1] < 1


def test_a_sound_reaches_a_device_unless_the_volume_is_zero(monkeypatch):
    taken, whole, take = [], threading.Event(), Mixer.take

    def watch(mixer, frames):
        taken.append(take(mixer, frames))
        if sum(map(len, taken)) >= 2 * len(samples(Effect.STEP)):
            whole.set()
        return taken[-1]

    monkeypatch.setattr(Mixer, "take", watch)
    loudspeaker = Speaker(("NULL",))
    loudspeaker.set_volume(0)
    loudspeaker.play(Effect.END)
    loudspeaker.set_volume(50)
    loudspeaker.play(Effect.STEP)
    assert whole.wait(120)
    loudspeaker.close()
    assert np.abs(pcm(b"".join(taken))[: len(samples(Effect.STEP))] - samples(Effect.STEP) / 4).max() < 1e-4


def test_a_device_that_hangs_holds_nothing_up_and_one_that_fails_is_tried_again(monkeypatch):
    tries, go_on = threading.Semaphore(0), threading.Event()

    def fail(_):
        tries.release()
        go_on.wait()
        raise device.miniaudio.MiniaudioError("none")

    monkeypatch.setattr(device, "open_device", fail)
    monkeypatch.setattr(speaker, "_RETRY_S", 0)
    loudspeaker = Speaker()
    loudspeaker.set_volume(100)
    loudspeaker.play(Effect.TURN)
    assert tries.acquire(timeout=120)
    loudspeaker.play(Effect.CARD)
    go_on.set()
    assert any(loudspeaker.play(Effect.CARD) or tries.acquire(timeout=0.05) for _ in range(2400))
    loudspeaker.close()


def test_a_device_that_fails_to_open_is_closed_by_the_thread_that_made_it(monkeypatch):
    made, begin = [], device.miniaudio.PlaybackDevice.__init__

    def fail_at_the_end(output, **settings):
        begin(output, **settings)
        made.append(output)
        raise device.miniaudio.MiniaudioError("none")

    monkeypatch.setattr(device.miniaudio.PlaybackDevice, "__init__", fail_at_the_end)
    with pytest.raises(device.miniaudio.MiniaudioError):
        device.open_device(("NULL",))
    assert [output._context for output in made] == [None]


@pytest.mark.skipif(sys.platform != "linux", reason="It takes the devices away by Linux's means")
def test_without_a_device_nothing_is_printed(tmp_path):
    (tmp_path / "alsa.conf").touch()
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    code = (
        "from desktop.ui.sound import device\n"
        "try: device.open_device(device.BACKENDS)\n"
        "except device.miniaudio.MiniaudioError: print('none')"
    )
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | nowhere, cwd=ROOT, capture_output=True)
    assert (done.stdout, done.stderr) == (b"none\n", b"")


def listen(screen):
    heard = []
    GameSounds(screen, heard.append)
    return heard


def test_each_vehicle_sounds_as_it_sets_off(table, example, qtbot, monkeypatch):
    whole, written = example("europe-4-players", 10_000)
    at = next(
        at
        for at, move in enumerate(whole.moves)
        if (cards := getattr(move.action, "cards", None)) and cards.sea and cards.road
    )
    screen = table(example("europe-4-players", at)[0], still=True).screen
    screen.controller.reveal()
    heard, shown = listen(screen), []
    monkeypatch.setitem(animator.STRETCH, animator.Speed.FAST, 0.05)
    screen.playback.speed = animator.Speed.FAST
    screen.playback.began.connect(shown.append)
    screen.controller.play(written[at])
    assert heard == [], "the cards are paid first"
    qtbot.waitUntil(lambda: screen.is_idle, timeout=120_000)
    vehicles = [Effect(kind.word) for kind in shown if isinstance(kind, Kind)]
    assert heard[: len(vehicles)] == vehicles
    assert {Effect.ROAD, Effect.SEA} <= set(heard) and isinstance(shown[0], Delivery)


def test_the_chime_calls_a_person_and_the_end_sounds_once(table, example):
    whole, written = example("europe-2-players", 10_000)
    start = max(at for at, move in enumerate(whole.moves) if any(isinstance(one, CityUpgraded) for one in move.events))
    start = min(start, len(written) - 12)
    game = example("europe-2-players", start)[0]
    screen = table(game, still=True).screen
    heard = listen(screen)
    while game.to_move is not None:
        seat, before = game.to_move, len(heard)
        screen.controller.reveal()
        assert screen.controller.play(written[len(game.moves)])
        assert (Effect.TURN in heard[before:]) == (game.to_move not in (seat, None))
    assert Effect.UPGRADE in heard and Effect.TURN in heard and heard.index(Effect.END) == len(heard) - 1
    heard.clear()
    screen.open(game)
    assert heard == []


def test_volume_and_mute_act_at_once_and_are_remembered(window, home, monkeypatch):
    volumes, played = [], []
    monkeypatch.setattr(window.speaker, "set_volume", volumes.append)
    monkeypatch.setattr(window.speaker, "play", played.append)
    window.commands["mute"].trigger()
    assert volumes == [0] and window.commands["mute"].text() == "Turn the sound on"
    assert json.loads((home / "settings.json").read_bytes())["muted"]
    window.show_settings()
    assert dialog().mute.isChecked()
    QTest.keyClick(dialog().volume, Qt.Key.Key_Left)
    stored = json.loads((home / "settings.json").read_bytes())
    assert (volumes[-1], stored["volume"], stored["muted"]) == (65, 65, False) and played
    dialog().reject()
