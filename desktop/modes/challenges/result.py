"""The stars that a challenge has just earned."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop.dialogs.drawn import DrawingView
from desktop.modes.challenges import drawings
from desktop.storage.bundled import campaign
from desktop.ui.widgets import FramedDialog, paragraph
from desktop.wording.challenges import help_rule, in_language
from engine.scenarios.challenges import Challenge


class ResultDialog(FramedDialog):
    again_requested = Signal()
    campaign_requested = Signal(object)
    """The player wants to see the campaign, at this `Challenge`."""

    def __init__(self, parent: QWidget, challenge: Challenge, earned: Collection[int], *, aided: bool) -> None:
        super().__init__(parent, "", 560)
        ordered = list(campaign().values())
        later = ordered[ordered.index(challenge) + 1 :]
        self.set_heading(self.tr("Challenge won") if earned else self.tr("Not this time"))
        title = paragraph(in_language(challenge.title), 20, role="soft")
        title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(title)
        self.star_list = DrawingView(320, 126)
        self.star_list.draw(partial(drawings.star_list, challenge, earned))
        self.body.addWidget(self.star_list)
        self.setAccessibleDescription(self.star_list.accessibleName())
        if not earned:
            advice = self.tr("The cards will be the same next time. A review shows where this game was lost.")
            self.body.addWidget(paragraph(advice, 15, role="soft"))
        elif aided:
            self.body.addWidget(paragraph(help_rule(), 15, role="soft"))
        self.add_button(self.tr("Final scores"), self.reject)
        retry = partial(self.accept_with, self.again_requested)
        again = self.add_button(self.tr("Try again"), retry, primary=not earned)
        on = partial(self.accept_with, self.campaign_requested, later[0] if earned and later else challenge)
        text = self.tr("Next challenge") if earned and later else self.tr("Campaign")
        onward = self.add_button(text, on, primary=bool(earned))
        (onward if earned else again).setFocus()
