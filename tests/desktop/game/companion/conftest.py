"""A game at a real table in the window, with a computer that answers at once."""

import pytest
from PySide6.QtCore import QTimer

from ai import make_bot
from desktop.thinking.jobs import Decide
from desktop.thinking.thinker import Thinker
from tests.support.scribe import Scribe


@pytest.fixture
def jobs(monkeypatch, no_ai):
    """All that the AI is asked. It answers only for a computer's seat, as `greedy` would."""
    asked, open_jobs, bot = [], [], make_bot("greedy")

    def answer():
        while open_jobs:
            job, listener = open_jobs.pop()
            listener(bot.decide(job.view))

    def ask(thinker, job, listener):
        asked.append(job)
        if isinstance(job, Decide):
            open_jobs.append((job, listener))
            QTimer.singleShot(0, thinker, answer)

    monkeypatch.setattr(Thinker, "ask", ask)
    monkeypatch.setattr(Thinker, "cancel", lambda _: open_jobs.clear())
    return asked


@pytest.fixture
def seated(jobs, window):
    """Opens a game in the window, and returns its scribe."""

    def open_game(game):
        window.opener.begin(game)
        return Scribe(window.game_screen)

    return open_game
