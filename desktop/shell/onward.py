"""Says what a finished game has changed for its player, and which game should follow it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ai.levels import RATINGS
from desktop.dialogs.new_game import random_deal
from desktop.game.ending.moment import Offer, Onward
from desktop.modes.challenges.daily import DailyDeal, first_tries, streak
from desktop.modes.challenges.daily_tab import copy_result, result_line
from desktop.modes.challenges.games import challenge_game, daily_game
from desktop.modes.challenges.stars import earned_stars, had_help, next_challenge, stars_of
from desktop.modes.challenges.tycoon_scores import TycoonScores
from desktop.modes.progress.statistics import Statistics
from desktop.shell.navigation import Navigator
from desktop.shell.opening import GameOpener
from desktop.shell.player_files import PlayerFiles
from desktop.storage import dates
from desktop.storage.aids import STARS
from desktop.storage.bundled import campaign
from desktop.storage.profiles import Profile
from desktop.storage.rated import obstacle
from desktop.storage.summary import GameSummary
from desktop.ui.language import translator
from desktop.wording.challenges import help_rule, in_language, star_text
from desktop.wording.names import level_name
from engine import Game
from engine.formats.record import HUMAN
from engine.table_rules import rule_names

tr = translator("Onward")


class Advisor(QObject):
    changed = Signal()
    """Something has become known that `onward` tells of."""

    def __init__(self, navigator: Navigator, files: PlayerFiles, opener: GameOpener, tycoon: TycoonScores) -> None:
        super().__init__(navigator)
        self._navigator, self._files, self._opener, self._tycoon = navigator, files, opener, tycoon
        tycoon.found.connect(self.changed)

    def onward(self, game: Game, saved: Sequence[GameSummary]) -> Onward:
        """Returns what follows a finished game. `saved` are all the games in the player's folder."""
        people = [player.profile for player in game.players if player.control == HUMAN]
        profile = next((one for one in self._files.profiles.people if [one.id] == people), None)
        if profile is None:
            tip = tr("The same players and map, with a new deal")
            return Onward(self._offer(tr("Rematch"), partial(next_game, game, None), tip))
        this = GameSummary.of(Path(), game)
        own = [one for one in saved if one.seat_of(profile.id) is not None]
        own += [this] * all(not _is_same(one, this) for one in own)
        if this.challenge is not None:
            return self._after_challenge(this, own, profile)
        statistics = Statistics(profile.id, own)
        level = statistics.next_opponent
        label = tr("Next opponent: {level}").format(level=level_name(level))
        tip = tr("A new deal on this map, against the level that best fits your results")
        onward = Onward(self._offer(label, partial(next_game, game, level), tip))
        if this.day is not None:
            return self._after_daily(onward, this, own, profile)
        return _with_rating(onward, this, statistics)

    def _offer(self, label: str, make: Callable[[], Game], tip: str = "") -> Offer:
        return Offer(label, lambda: self._navigator.leave_for(lambda: self._opener.begin(make())), tip)

    def _after_challenge(self, this: GameSummary, own: Sequence[GameSummary], profile: Profile) -> Onward:
        ordered, challenge, earned = list(campaign().values()), campaign()[this.challenge or ""], stars_of(this)
        before = earned_stars(one for one in own if not _is_same(one, this))
        stars = {**before, challenge.id: before[challenge.id] | earned}
        following = next(iter(ordered[ordered.index(challenge) + 1 :]), next_challenge(stars)) if earned else challenge
        label = tr("Next: {challenge}").format(challenge=in_language(following.title))
        label = tr("Try again") if following is challenge else label
        new = len(earned - before[challenge.id])
        total = tr("You have {stars} of {all}.").format(stars=sum(map(len, stars.values())), all=STARS * len(ordered))
        gain = tr("%n new star(s).", None, new) if new else tr("No new star.")
        text = f"{gain} {total}"
        if not earned:
            text = tr("The cards will be the same next time.")
        elif had_help(this.aids):
            text = f"{text} {help_rule()}"
        return Onward(
            self._offer(label, partial(challenge_game, following, profile), in_language(following.story)),
            tr("Challenge won") if earned else tr("Not this time"),
            text,
            stars=tuple((star_text(star), place in earned) for place, star in enumerate(challenge.stars)),
        )

    def _after_daily(self, onward: Onward, this: GameSummary, own: Sequence[GameSummary], profile: Profile) -> Onward:
        day, today, tries = this.day, dates.today(), first_tries(own)
        assert day is not None
        if today not in tries and day != today:
            deal = partial(daily_game, DailyDeal.of(today), profile)
            onward = replace(onward, next_game=self._offer(tr("Play today's deal"), deal))
        if day not in tries or not _is_same(tries[day], this):
            return replace(onward, heading=tr("Daily deal"), text=tr("Only your first try counts."), icon="calendar")
        self._tycoon.work_out(day)
        tycoon, days = self._tycoon.known(day), streak(tries, day)
        line = result_line(day, tries, tycoon)
        return replace(
            onward,
            heading=tr("%n day(s) in a row", None, days),
            text=tr("Tycoon in your seat: {points}").format(points="…" if tycoon is None else tycoon),
            icon="calendar",
            share=Offer(tr("Copy the result"), partial(copy_result, self._navigator.window(), line), line),
        )


def _is_same(one: GameSummary, other: GameSummary) -> bool:
    """Tells whether two summaries are of one game. Two tries may have the same moves, but not the same start."""
    return (one.deal, one.actions, one.started) == (other.deal, other.actions, other.started)


def _with_rating(onward: Onward, this: GameSummary, statistics: Statistics) -> Onward:
    course = this.deal, this.actions
    rated = next((one for one in statistics.rated if (one.summary.deal, one.summary.actions) == course), None)
    if not statistics.rated:
        return replace(onward, heading=tr("No rating yet"), text=tr("Choose Rated in New game to earn one."))
    if rated is None:
        text = tr("This game was not rated.")
        return replace(onward, heading=tr("Your rating: {rating}").format(rating=round(statistics.rating)), text=text)
    before, after = round(rated.rating - rated.change), round(rated.rating)
    heading = tr("Your rating: {rating}").format(rating=f"{after} ({after - before:+})".replace("-", "−"))
    text = tr("It was {rating}. The game was forfeited, which counts as last place.")
    return replace(
        onward, heading=heading, text=(text if rated.forfeited else tr("It was {rating}.")).format(rating=before)
    )


def next_game(game: Game, level: str | None) -> Game:
    """Returns a new deal for the same table, with its computer players at a level if one is given."""
    players = []
    for player in game.players:
        control = level if level is not None and player.control != HUMAN else player.control
        rating = None if player.style else RATINGS.get(control)
        fields = {"control": control, "rating": rating, "played_by": None, "substituted": None}
        players.append(player.model_copy(update=fields))
    following = Game.new(game.edition, players, random_deal(), rule_names(game.rules))
    following.set_notes(rated=bool(game.header.rated) and obstacle(players, game.edition) is None)
    return following
