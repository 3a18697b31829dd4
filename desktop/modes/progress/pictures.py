"""What the progress dialog draws: the rating among the levels', the statistics, and a past game."""

from PySide6.QtCore import QRectF

from ai.levels import LEVELS, RATINGS
from desktop.dialogs.drawn import figure_cells
from desktop.game.common.drawing import CENTRE, GLOW, LIT, RIGHT, Drawing
from desktop.game.common.pieces import square
from desktop.modes.progress.statistics import ProfileGame, Statistics, Unrated
from desktop.storage.aids import Aid
from desktop.storage.bundled import campaign
from desktop.storage.summary import SeatSummary
from desktop.ui import language, theme
from desktop.ui.titles import marked, worded
from desktop.wording.challenges import occasion_name
from desktop.wording.coach import decimal, percent
from desktop.wording.dates import date_name
from desktop.wording.names import level_name, plain
from engine.formats.record import HUMAN

tr = language.translator("Progress")
_CHARTED = 40


def figures(statistics: Statistics, drawing: Drawing) -> str:
    own = [game for game in statistics.games if game.forfeited or not game.substituted]
    scores = [game.score for game in own if game.summary.finished and not game.forfeited]
    cells = {
        tr("Rating"): str(round(statistics.rating)) if statistics.rated else "–",
        tr("Games"): str(len(statistics.games)),
        tr("Rated games"): str(len(statistics.rated)),
        tr("Wins"): f"{statistics.wins} · {percent(statistics.wins / len(own))}" if own else "–",
        tr("Average score"): decimal(sum(scores) / len(scores)) if scores else "–",
        tr("Best score"): str(max(scores)) if scores else "–",
    }
    return figure_cells(cells, drawing)


def rating_chart(statistics: Statistics, known: bool, drawing: Drawing) -> str:
    """Draws a rung for each level and, once the games are `known`, the rating after each rated game."""
    drawing.plate(QRectF(1, 1, drawing.width - 2, drawing.height - 4))
    history = [game.rating for game in statistics.rated]
    history = [*(game.rating - game.change for game in statistics.rated[:1]), *history][-_CHARTED:]
    low, high = min(*RATINGS.values(), *history) - 60, max(*RATINGS.values(), *history) + 60
    plot = QRectF(140, 28, drawing.width - 216, drawing.height - 42)

    def height(rating: float) -> float:
        return plot.bottom() - plot.height() * (rating - low) / (high - low)

    heading = tr("won – lost")
    drawing.text(QRectF(drawing.width - 130, 6, 120, 18), heading, 14, theme.INK_SOFT, RIGHT, italic=True)
    told, floor = [], drawing.height
    for level in LEVELS:
        y = height(RATINGS[level])
        floor = min(y, floor - 21)  # Labels keep apart where two levels are close.
        row = QRectF(7, floor - 11, drawing.width - 14, 22)
        if known and level == statistics.next_opponent:
            drawing.box(row, theme.faded(GLOW, 0.3))
        drawing.line([(plot.left(), y), (plot.right(), y)], theme.LINE)
        drawing.text(QRectF(12, row.top(), 84, 22), level_name(level), 16, bold=True)
        drawing.text(QRectF(96, row.top(), 38, 22), str(RATINGS[level]), 15, theme.INK_SOFT, RIGHT)
        tally = "{} – {}".format(*statistics.against(level)) if known else "…"
        ink = theme.INK if any(statistics.against(level)) else theme.INK_FAINT
        drawing.text(QRectF(plot.right() + 10, row.top(), 54, 22), tally, 16, ink, RIGHT, bold=True)
        told.append(f"{level_name(level)} {RATINGS[level]}, {heading}: {tally}")
    if history:
        history_curve(drawing, plot, list(map(height, history)))
    return ". ".join(told)


def history_curve(drawing: Drawing, plot: QRectF, heights: list[float]) -> list[tuple[float, float]]:
    """Draws a shaded curve with a dot for each game, and a larger one for the last. Returns their places."""
    pitch = (plot.width() - 12) / max(4, len(heights) - 1)
    curve = [(plot.left() + 6 + pitch * place, y) for place, y in enumerate(heights)]
    drawing.area([(curve[0][0], plot.bottom()), *curve, (curve[-1][0], plot.bottom())], theme.faded(theme.ACCENT, 0.12))
    drawing.line(curve, theme.ACCENT, 2.5)
    for x, y in curve[:-1]:
        drawing.box(square(x, y, 5), LIT, theme.ACCENT, 2.5, 1.2)
    drawing.box(square(*curve[-1], 13), theme.BRASS, theme.ACCENT, 6.5, 2)
    return curve


def past_game(game: ProfileGame, drawing: Drawing) -> str:
    summary = game.summary
    others = [player for seat, player in enumerate(summary.players) if seat != game.seat]
    names = ", ".join(plain(one.name, 24) if _has_name(one) else level_name(one.control) for one in others)
    scores = [rank.points for seat, rank in enumerate(summary.ranks) if seat != game.seat]
    score = "" if game.forfeited else f"{game.score} : {max(scores)}"
    when = date_name(summary.shown_date, tr("d MMM yyyy", "a date, in Qt's notation"))
    note = _mark(game) or tr("rating {change}").format(change=f"{game.change:+.0f}")
    note = note.replace(" -", " –")
    if game.forfeited:
        note = tr("forfeited, {note}").format(note=note)
    if game.won:
        drawing.art("crown", square(19, 30, 30))
    else:
        drawing.text(square(19, 30, 30), f"{game.place}.", 21, theme.INK_SOFT, CENTRE, bold=True)
    drawing.text(QRectF(42, 3, drawing.width - 118, 22), names, 16, bold=True, wrap=True)
    drawing.text(QRectF(drawing.width - 74, 3, 72, 22), score, 17, align=RIGHT, bold=True)
    edition = marked(worded(summary.edition_name, summary.edition, language.current()), summary.first_edition)
    when = f"{when} · {plain(edition, 24)}"
    drawing.text(QRectF(42, 24, drawing.width - 44, 18), when, 14, theme.INK_SOFT)
    ink = theme.INK_SOFT if game.unrated else theme.SUCCESS if game.change >= 0 else theme.DANGER
    drawing.text(
        QRectF(42, 41, drawing.width - 44, 18), note, 14, ink, bold=not game.unrated, italic=bool(game.unrated)
    )
    place = tr("Place {place} of {all}").format(place=game.place, all=len(summary.players))
    return f"{names}. {place}, {score}. {when}. {note}"


def _has_name(player: SeatSummary) -> bool:
    return player.control == HUMAN or player.style is not None


def _mark(game: ProfileGame) -> str:
    """Returns why a game is not rated."""
    if game.unrated is None:
        return ""
    if game.substituted:
        return tr("played by the computer")
    if game.unrated is Unrated.CASUAL:
        return occasion_name(campaign().get(game.summary.challenge or ""), game.summary.day) or tr("casual")
    aids: dict[str, str] = {
        Aid.HINT: tr("hints"),
        Aid.TUTOR: tr("tutor"),
        Aid.UNDO: tr("undo"),
        Aid.REVIEW: tr("review"),
        Aid.REPLAY: tr("known deal"),
        Aid.SUBSTITUTE: tr("change of seats"),
        Aid.STAND_IN: tr("stand-in"),
        Aid.UNCOMPILED: tr("weakened AI"),
    }
    causes = [aids.get(aid) or plain(aid, 12) for aid in game.summary.aids]
    if game.unrated is Unrated.KNOWN_DEAL:
        causes = [aids[Aid.REPLAY]]
    if game.unrated is Unrated.TABLE_RULES:
        causes = [tr("table rules")]
    if not causes:
        return tr("not rated")
    listed = ", ".join(causes[:2]) + "…" * (len(causes) > 2)
    return tr("not rated: {causes}").format(causes=listed)
