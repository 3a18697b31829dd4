"""Words that are looked up in a table exist for every member of their enum."""

import pytest

from ai.bots.styles.style import PlayStyle
from desktop.storage.rated import Obstacle
from desktop.wording import challenges, puzzles, rated, rivals, tasks
from engine.scenarios.challenges import Feat
from engine.scenarios.puzzles import PuzzleTheme
from engine.scenarios.tasks import Measure

TABLES = [
    (Feat, lambda feat: challenges.star_text({feat: 2})),
    (PuzzleTheme, puzzles.theme_words),
    (Obstacle, rated.obstacle_line),
    (PlayStyle, rivals.rival_words),
    (Measure, lambda measure: tasks._demand(measure, 2)),
    (Measure, lambda measure: tasks._shortfall(measure, 2)),
]


@pytest.mark.parametrize(("members", "words"), TABLES)
def test_every_member_has_words_of_its_own(qapp, members, words):
    assert len(set(map(words, members))) == len(members)
