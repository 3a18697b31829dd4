"""What a challenge is called and asks for, and the daily deal's line to share."""

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale

from ai.bots.styles.style import PlayStyle
from desktop.ui import language
from desktop.wording.names import level_name
from desktop.wording.rivals import portrait_of, rival_words
from engine.formats.record import HUMAN
from engine.scenarios.challenges import Challenge, Feat, Feats, SeatPlan

tr = language.translator("Challenges")


def in_language(texts: Mapping[str, str]) -> str:
    return texts.get(language.current()) or texts["en"]


def day_name(day: date) -> str:
    notation = tr("d MMMM yyyy", "a date, in Qt's notation")
    return QLocale().toString(QDate(day.year, day.month, day.day), notation)


def occasion_name(challenge: Challenge | None, day: date | None) -> str:
    """Names a challenge or a daily deal, and is empty for any other game."""
    if challenge is not None:
        return in_language(challenge.title)
    return tr("Daily deal") if day else ""


def opponents(seats: Sequence[SeatPlan]) -> list[tuple[str, str, str]]:
    """Returns each opponent's portrait, name and level. A plain level has no other name."""
    return [
        (portrait_of(PlayStyle(seat.style)), rival_words(PlayStyle(seat.style)).name, level_name(seat.control))
        if seat.style
        else ("rival-none", level_name(seat.control), "")
        for seat in seats
        if seat.control != HUMAN
    ]


def star_text(star: Feats) -> str:
    return " ".join(_demand(feat, asked) for feat, asked in star.items())


def help_rule() -> str:
    return tr("The other two stars need the first, and a game without hints or undo.")


def _demand(feat: Feat, asked: int) -> str:
    if feat is Feat.PLACE and asked == 1:
        return tr("Win.")
    return {
        Feat.PLACE: tr("Finish in place {place} or better.").format(place=asked),
        Feat.LEAD: tr("Win by %n point(s).", None, asked),
        Feat.POINTS: tr("Score %n point(s).", None, asked),
        Feat.TRACK_POINTS: tr("Score %n point(s) on the tracks.", None, asked),
        Feat.LEVEL3_POINTS: tr("Score %n point(s) in level 3 cities.", None, asked),
        Feat.CITY_CARD_POINTS: tr("Score %n point(s) from city cards.", None, asked),
        Feat.MISSION_POINTS: tr("Score %n point(s) from missions.", None, asked),
        Feat.TRACK_ENDS: tr("Reach the end of %n track(s).", None, asked),
        Feat.UPGRADES: tr("Make %n upgrade(s).", None, asked),
        Feat.FLAWLESS: tr("Make %n flawless upgrade(s).", None, asked),
        Feat.VOYAGES: tr("Make %n delivery(s) by sea.", None, asked),
        Feat.MOST_VOYAGES: tr("Make at most %n delivery(s) by sea.", None, asked),
        Feat.MOST_MISSIONS: tr("Hold at most %n mission(s).", None, asked),
    }[feat]


def shared_line(day: date, points: int, place: tuple[int, int], tycoon: int | None, streak: int, aided: bool) -> str:
    """Returns a daily result as a line to share, which gives nothing of the deal away."""
    parts = [
        tr("%n point(s)", None, points),
        tr("place {place} of {all}").format(place=place[0], all=place[1]),
        *[tr("with help")] * aided,
        *[tr("Tycoon {points}").format(points=tycoon)] * (tycoon is not None),
        *[tr("%n day(s) in a row", None, streak)] * (streak > 1),
    ]
    text = tr("Transport Empire, daily deal of {date}: {result}")
    return text.format(date=day_name(day), result=" · ".join(parts))
