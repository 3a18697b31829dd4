"""The campaign: a tile for each challenge, beside the chosen one's story and stars."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QGridLayout

from desktop.dialogs.drawn import DrawingView, DrawnButton
from desktop.game.common.drawing import Drawing
from desktop.modes.challenges import drawings
from desktop.modes.challenges.stars import earned_stars, next_challenge, unfinished_try
from desktop.modes.challenges.tab import ChallengeTab, Offer
from desktop.storage.aids import STARS
from desktop.storage.bundled import bundled_edition, campaign
from desktop.storage.summary import GameSummary
from desktop.ui import language, theme
from desktop.ui.layouts import vbox
from desktop.ui.titles import edition_title
from desktop.ui.widgets import label, paragraph
from desktop.wording.challenges import help_rule, in_language, opponents
from desktop.wording.table_rules import rules_name
from engine.scenarios.challenges import Challenge

tr = language.translator("CampaignTab")


class CampaignTab(ChallengeTab):
    challenge_chosen = Signal(object)
    game_chosen = Signal(str)
    """The player wants to go on with the try in the file of this name."""

    def __init__(self, chosen: Challenge | None, *, narrow: bool, short: bool) -> None:
        """Without a challenge, the next one is chosen once the games are read."""
        super().__init__()
        self._asked_for, self._games = chosen, list[GameSummary]()
        self._stars = earned_stars(())
        self._challenges = list(campaign().values())
        self.tiles = QButtonGroup(self)
        grid, columns = QGridLayout(), 9 if narrow else 6
        grid.setSpacing(4)
        for place in range(len(self._challenges)):
            tile = DrawnButton(50 if narrow else 64, 64 if narrow else 90 if short else 102)
            tile.setCheckable(True)
            tile.setAutoDefault(False)
            self.tiles.addButton(tile, place)
            grid.addWidget(tile, *divmod(place, columns))
        self.title, self._setting = label("", 23, bold=True), label("", 15, role="soft")
        self.story = paragraph("", 15 if short else 16)
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story.setMinimumHeight(60 if short or narrow else 86)
        self._opponents, self.star_list = DrawingView(320, 44 if short else 54), DrawingView(320, 75 if short else 84)
        parts = self.title, self._setting, self.story, self._opponents, self.star_list
        details = vbox(*parts, paragraph(help_rule(), 14, role="soft"), spacing=2 if short else 4)
        both = QBoxLayout(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight, self)
        both.setContentsMargins(0, 0, 0, 0)
        both.setSpacing(6 if narrow else 18)
        both.addLayout(grid)
        both.addLayout(details, 1)
        self.tiles.idToggled.connect(self._describe)
        self.show_games(())

    @property
    def chosen(self) -> Challenge:
        return self._challenges[self.tiles.checkedId()]

    def show_games(self, games: Sequence[GameSummary]) -> None:
        self._games, self._stars = list(games), earned_stars(games)
        for place, challenge in enumerate(self._challenges):
            tile = self.tiles.button(place)
            assert isinstance(tile, DrawnButton)
            tile.draw(partial(_tile, place + 1, challenge, self._stars[challenge.id]))
            tile.setToolTip(in_language(challenge.title))
        self.tiles.button(self._challenges.index(self._asked_for or next_challenge(self._stars))).setChecked(True)
        self._describe()

    def offers(self) -> list[Offer]:
        start = partial(self.challenge_chosen.emit, self.chosen)
        if unfinished := unfinished_try(self.chosen, self._games):
            return [
                (self.tr("Continue"), partial(self.game_chosen.emit, unfinished.name)),
                (self.tr("Start again"), start),
            ]
        return [(self.tr("Play"), start)]

    def _describe(self) -> None:
        challenge = self.chosen
        setting = [
            edition_title(bundled_edition(challenge.edition), language.current()),
            self.tr("seat {seat} of {all}").format(seat=challenge.seat + 1, all=len(challenge.seats)),
            *[rules_name(frozenset(challenge.rules))] * bool(challenge.rules),
            *[self.tr("a game already begun")] * bool(challenge.actions),
        ]
        self.title.setText(f"{self.tiles.checkedId() + 1}. {in_language(challenge.title)}")
        self._setting.setText(" · ".join(setting))
        self.story.setText(in_language(challenge.story))
        self._opponents.draw(partial(drawings.opponent_row, challenge.seats))
        self.star_list.draw(partial(drawings.star_list, challenge, self._stars[challenge.id]))
        told = self.story.text(), self._opponents.accessibleName(), self.star_list.accessibleName()
        self.tiles.button(self.tiles.checkedId()).setAccessibleDescription(" ".join(told))
        self.changed.emit()


def _tile(number: int, challenge: Challenge, earned: Collection[int], drawing: Drawing) -> str:
    side = min(18, (drawing.width - 8) / STARS)
    picture = challenge.picture or opponents(challenge.seats)[0][0]
    drawing.art(picture, QRectF(8, 15, drawing.width - 16, drawing.height - side - 23))
    drawing.text(QRectF(6, 3, 24, 16), str(number), 15, theme.INK, bold=True)
    for place in range(STARS):
        rect = QRectF(drawing.width / 2 + side * (place - STARS / 2), drawing.height - side - 6, side, side)
        drawings.star(drawing, rect, earned=place in earned)
    stars = tr("%n star(s)", None, len(earned))
    return f"{number}. {in_language(challenge.title)}, {stars}"
