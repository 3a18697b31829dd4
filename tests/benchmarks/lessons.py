"""What does the coach think of each lesson's solution, and of the turn that the lesson warns of?

python tests/benchmarks/lessons.py

It fails unless a puzzle would accept each solution, and each tempting turn is marked down. Run it after training.
"""

import os
import sys
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parents[2]))

from ai.coach.hints import verdict
from ai.coach.question import question_at
from desktop.modes.learn.lesson_guide import LessonTry
from desktop.modes.learn.lessons import lesson_tasks
from engine import parse_action
from tests.support.learning import TEMPTING


def main():
    accepted = True
    print("Points of lead lost against the coach's move\nlesson       solution        tempting")
    for key, task in lesson_tasks().items():
        question = question_at(LessonTry(task).game)
        verdicts = [verdict(question, list(map(parse_action, turn))) for turn in (task.solution, TEMPTING[key])]
        print(f"{key:10}", *(f"{one.lost_points:5.1f} {one.grade.name.lower():10}" for one in verdicts), flush=True)
        accepted &= verdicts[0].about_as_good and verdicts[1].grade.is_poor
    return not accepted


if __name__ == "__main__":
    sys.exit(main())
