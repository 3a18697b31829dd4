"""The coach and Show me at a real table, where cards are unknown and the others' missions may have been named."""

from ai.coach.hints import verdict
from ai.coach.question import question_at
from desktop.game.common.explaining import explained
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from engine import Game, parse_action
from engine.position import Phase
from tests.desktop.game.test_secrets import appearance
from tests.support.coaching import SMALL
from tests.support.real_tables import example, index_of
from tests.support.windows import buttons

SECOND_SEAT = index_of("deliver athens milan road+road+road")


def shown(scribe):
    """Opens Show me on a poor delivery of the mover's, who does not name any mission."""
    for command in (Command.COACH, Command.REVEAL, Command.NOT_NOW):
        scribe.press(command)
    question = question_at(scribe.game)
    verdicts = (verdict(question, [one], SMALL) for one in scribe.game.legal_actions())
    poor = next(one for one in verdicts if one.grade.is_poor)
    scribe.screen.show_me.open(explained(question.view, poor, scribe.screen.playback.names, "Yours", "Better"))


def test_no_step_tells_of_the_mission_that_another_has_named(seated):
    record, seen = example(SECOND_SEAT).record(), []
    for kept in ("keep coalfields", "keep copper-trade"):
        scribe = seated(Game(record.model_copy(update={"actions": [record.actions[0], kept, *record.actions[2:]]})))
        shown(scribe)
        seen.append([])
        for _ in range(2):
            while not scribe.screen.showing.step.is_last:
                scribe._click(Spot("next step"))
                picture, texts = appearance(scribe.screen)
                seen[-1].append((picture.copy(scribe.screen.widgets.board.geometry()), texts))
            assert all(cell.startswith("at least") for cell in scribe.screen.showing.step.caption.table[-1][1:])
            scribe.press(Command.OTHER_LINE)
    assert seen[0] == seen[1] != []


def test_the_coach_comes_back_once_the_card_that_was_turned_up_is_named(seated):
    scribe = seated(example(index_of("city lisbon")))
    for command in (Command.COACH, Command.REVEAL, Command.NOT_NOW):
        scribe.press(command)
    scribe.screen.controller.play(parse_action("city lisbon"))
    assert scribe.screen.showing.coaching is None
    scribe._click(Spot("city", "bordeaux"))
    assert scribe.screen.showing.view.phase is Phase.STEP and scribe.screen.showing.coaching is not None


def test_an_imagined_position_is_neither_compared_with_the_table_nor_corrected(seated, window):
    scribe, of_the_table = seated(example(SECOND_SEAT)), {"Compare", "Correct…"}
    shown(scribe)
    assert not of_the_table & buttons(window).keys()
    scribe.press(Command.TRY_ON)
    assert not of_the_table & buttons(window).keys()
    scribe.press(Command.DISMISS)
    assert of_the_table <= buttons(window).keys() and len(scribe.game.moves) == SECOND_SEAT
