"""Draws the manual's pictures from the real window, off screen and with an empty player's folder.

python packaging/make_pictures.py
"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QWidget

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT))

from ai import make_bot  # noqa: E402
from ai.arena.play_on import play_on  # noqa: E402
from desktop.editor.sources import editable  # noqa: E402
from desktop.game.animator import Speed  # noqa: E402
from desktop.game.common.intents import Command, PickCity  # noqa: E402
from desktop.shell.app import application  # noqa: E402
from desktop.shell.pages.companion import CompanionPage  # noqa: E402
from desktop.shell.pages.editor import EditorPage  # noqa: E402
from desktop.shell.pages.review import ReviewPage  # noqa: E402
from desktop.shell.pages.set_up import SetUpPage  # noqa: E402
from desktop.shell.window import Window  # noqa: E402
from engine import Game, Player, load_edition  # noqa: E402
from engine.actions import Deliver  # noqa: E402
from engine.companion.instructions import Handling, instructions_since  # noqa: E402
from engine.companion.layout import begin_set_up  # noqa: E402
from engine.formats.record import Deal  # noqa: E402
from engine.position import Phase  # noqa: E402
from engine.setup import shuffle  # noqa: E402

_SEATS = {"Blue": "human", "Red": "merchant", "Green": "magnate"}
_SETTLING_MS = 1500
_TILES_ENTERED = 12
_MOST_CAPTIONS = 12


def game_before_turn(turns_left: int) -> Game:
    """Returns a game in which the person is about to begin a turn, and has so many left."""
    players = [Player(name=name, control=control) for name, control in _SEATS.items()]
    game, bot = Game.new(load_edition("europe-2"), players, deal=7), make_bot("instinct")
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if seat == 0 and view.phase is Phase.TURN and view.turns_left(seat) == turns_left:
            break
        game.play(bot.decide(view))
    return game


def real_table_game() -> Game:
    """Returns a game at a real table, whose computer's seat has just raised a city after round 1."""
    edition, bot = load_edition("europe-2"), make_bot("instinct")
    players = [Player(name=name, control="merchant" if name == "Red" else "human") for name in (*_SEATS, "Yellow")]
    game = Game.from_deal(edition, players, Deal.opened(edition.board, shuffle(edition.board, 7), len(players)))
    start, rng = 0, Random(1)
    while (seat := game.to_move) is not None:
        if game.unnamed and game.view(None).phase is Phase.KEEP:
            game.play(game.deal_offer(rng))
        view = game.view(seat)
        if game.play(rng.choice(view.legal_actions()) if game.unnamed else bot.decide(view)).ends_turn:
            handlings = {one.handling for one in instructions_since(game, start, [1])}
            interrupted = handlings & {Handling.TAKE_CITY_CARD, Handling.UPKEEP}
            if view.round > 1 and Handling.UPGRADE in handlings and not interrupted:
                break
            start = len(game.moves)
    game.set_notes(carried_out=start)
    return game


def draw_real_table(window: Window) -> None:
    window.opener.begin(game := real_table_game())
    screen = window.game_screen
    save(window, "real-table-computer")

    screen.input.obey(Command.DONE)
    view = game.view(game.to_move)
    delivery = make_bot("instinct").decide(view)
    assert isinstance(delivery, Deliver) and isinstance(window.page, CompanionPage)
    names = screen.playback.names
    QTest.keyClicks(window.page.input.strip.field, f"{names.city_by_id(delivery.origin)} {delivery.destination[:2]}")
    save(window, "real-table-turn")

    screen.input.obey(Command.COMPARE)
    save(window, "real-table-compare")


def save(widget: QWidget, name: str) -> None:
    """Writes a picture of the widget. A palette of 256 colours keeps the file small."""
    QTest.qWait(_SETTLING_MS)
    picture = Image.fromqpixmap(widget.grab()).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(
        PROJECT / "docs" / "pictures" / f"{name}.png", optimize=True
    )


def draw(window: Window) -> None:
    dialog = window.ask_new_game()
    save(dialog, "new-game")
    dialog.reject()

    window.resize(1600, 900)
    window.opener.begin(game_before_turn(3))
    save(window, "table")

    window.resize(1366, 768)
    window.opener.begin(game := game_before_turn(7))
    screen, view = window.game_screen, game.view(0)
    delivery = make_bot("instinct").decide(view)
    assert isinstance(delivery, Deliver)
    for city in (delivery.origin, delivery.destination):
        screen.input.handle(PickCity(view.board.city_index[city]))
    save(window, "game")

    for command in (Command.BACK, Command.BACK, Command.COACH, Command.HINT):
        screen.input.obey(command)
    while screen.coach.busy:
        QTest.qWait(_SETTLING_MS)
    save(window, "hint")

    screen.playback.speed = Speed.OFF
    for command in (Command.SHOW_ME, *[Command.LATER] * _MOST_CAPTIONS):
        screen.input.obey(command)
    save(window, "show-me")

    window.opener.begin(begin_set_up(game.edition, game.players))
    assert isinstance(window.page, SetUpPage)
    rng = Random(1)
    for _ in range(_TILES_ENTERED):
        rng.choice(list(window.page.screen.side.keys.values())).click()
    save(window, "set-up")

    draw_review(window)
    draw_editor(window)


def draw_review(window: Window) -> None:
    """Draws the review of a game in which a simple bot played for the person, after the key moments."""
    players = [Player(name=name, control=_SEATS[name]) for name in ("Blue", "Red")]
    window.opener.begin(play_on(Game.new(load_edition("europe-2"), players, deal=7), make_bot("greedy")))
    window.game_screen.input.ask_review()
    assert isinstance(window.page, ReviewPage)
    review = window.page.review
    while review.grader.grading.running:
        QTest.qWait(_SETTLING_MS)
    review.grader.note_seen(moment.index for moment in review.grader.grading.moments)
    review.redraw()
    save(window, "review")


def draw_editor(window: Window) -> None:
    """Draws Dyorle while the links of its eastern island are being clicked."""
    data = editable(load_edition("dyorle-2"))
    ids = [city["id"] for city in data["cities"]]
    data["links"] = [link for link in data["links"] if not {"wyrna", "tavrin"} & {*link}]
    draw_real_table(window)

    window.edit_map(data)
    assert isinstance(window.page, EditorPage)
    QTest.qWait(_SETTLING_MS)
    page = window.page.screen.body.map
    next(one for one in page.findChildren(QPushButton) if one.accessibleName() == "Links").click()
    for city in ("urdal", "wyrna", "runmar"):
        QTest.mouseClick(page.canvas.viewport(), Qt.MouseButton.LeftButton, pos=page.canvas.locate(ids.index(city)))
    QTest.mouseMove(page.canvas.viewport(), page.canvas.locate(ids.index("tavrin")))
    save(window, "editor")


if __name__ == "__main__":
    app = application(offscreen=True)
    with TemporaryDirectory() as home:
        main_window = Window(Path(home))
        main_window.settings.language = "en"
        main_window.apply_settings()
        main_window.showNormal()
        main_window.resize(1366, 768)
        draw(main_window)
        main_window.end_unasked()
