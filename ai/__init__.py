"""Chooses moves from a view. The names here are the public interface; importing them does not load the solver."""

from ai.bot import Advice, Bot, Candidate
from ai.levels import BASELINES, LEVELS, UnknownBotError, make_bot

__all__ = ["BASELINES", "LEVELS", "Advice", "Bot", "Candidate", "UnknownBotError", "make_bot"]
