"""The system's sound output, through miniaudio."""

import ctypes
import sys
from contextlib import suppress
from functools import cache

import miniaudio

from desktop.ui.sound.mixer import RATE

BACKENDS = {"win32": ("WASAPI", "DSOUND"), "darwin": ("COREAUDIO",)}.get(sys.platform, ("PULSEAUDIO", "ALSA"))
"""PipeWire answers as PulseAudio. Left to itself, miniaudio would also try JACK, which may start a server."""
_PERIOD_MS, _PERIODS = (120, 2) if sys.platform == "linux" else (40, 3)
"""The mixer may have to wait for the processor or for Python's lock. PulseAudio holds only one period in advance."""


def open_device(backends: tuple[str, ...]) -> miniaudio.PlaybackDevice:
    """Opens the default output. Raises `miniaudio.MiniaudioError` if there is none. It may take long."""
    if "ALSA" in backends:
        _silence_alsa()
    # A device refers to itself, so one that failed would be closed by whichever thread next collects garbage.
    # On Windows that ends COM in that thread, and the window's thread needs COM for the clipboard and file dialogs.
    output = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        output.__init__(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            callback_periods=_PERIODS,
            backends=[miniaudio.Backend[name] for name in backends],
            app_name="Transport Empire",
        )
    except miniaudio.MiniaudioError:
        output.close()
        raise
    return output


@cache
def _silence_alsa() -> object:
    """Without a sound card, ALSA would print a page of errors. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
