"""The coach's ideas and reasons, as a teacher would say them. The commands share this wording, so it needs no Qt."""

from desktop.wording.ideas.advice import idea_name, idea_practice, nudge
from desktop.wording.ideas.captions import captions
from desktop.wording.ideas.difference import Difference, difference
from desktop.wording.ideas.phrases import Naming
from desktop.wording.ideas.reasons import praise, reason

__all__ = ["Difference", "Naming", "captions", "difference", "idea_name", "idea_practice", "nudge", "praise", "reason"]
