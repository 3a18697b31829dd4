"""Chooses moves from a view. The names here are the public interface; importing them does not load the solver."""

from ai.bot import Advice, Bot, Candidate
from ai.levels import BASELINES, LEVELS, UnknownBotError, make_bot

WEIGHTS_VARIABLE = "TRANSPORT_EMPIRE_WEIGHTS"
"""This environment variable names the folder with the weights that were trained for a player's own maps."""

__all__ = ["BASELINES", "LEVELS", "Advice", "Bot", "Candidate", "UnknownBotError", "make_bot"]
