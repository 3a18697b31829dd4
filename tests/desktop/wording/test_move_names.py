"""The words for a hint's choices."""

from ai.coach.hints import hints
from ai.coach.question import question_at
from desktop.ui import language
from desktop.wording import coach as words
from desktop.wording.names import Names
from engine import events
from engine.actions import ChooseLane
from tests.support.coaching import SMALL, case, until


def test_each_lane_names_its_track(qapp):
    game, lanes = case("deal-71"), 0
    language.switch("en")
    names = Names(game.edition, game.players)
    for count, found in [(count, hints(question_at(game, count), SMALL)) for count in range(40)]:
        twin, hint = until(game, count), found[0]
        view = twin.view(twin.to_move)
        said = f"{words.move_name(view, hint, names)} {words.details(view, hint, names)}".lower()
        for move in map(twin.play, hint.actions):
            if isinstance(move.action, ChooseLane):
                entered = next(event for event in move.events if isinstance(event, events.SpaceEntered))
                lane = f"{entered.lane.name} {entered.kind.word} lane".lower()
                said, lanes = said[said.index(lane) + len(lane) :], lanes + 1
    assert lanes > 10
