"""One city at the start of a turn, as conditions in the solver's model."""

from typing import NamedTuple, Self

from ai.solver.formula import Condition, Formula
from engine.pieces import Face
from engine.position import Position


class FaceState(NamedTuple):
    face: Face
    shown: Condition
    """This face is up, or has been."""
    filled: tuple[Condition, ...]
    """There is one for each demand space."""
    cubes: tuple[Condition, ...]
    """It holds at least one cube, at least two, and so on. A face that is yet to come up is fully stocked."""
    upgraded: Condition


class FaceUse(NamedTuple):
    """This is what one turn does to a face."""

    sends: Condition
    restocks: Condition
    fills: tuple[Condition, ...]


class CityState(NamedTuple):
    present: Condition
    """The mover has a post here."""
    faces: tuple[FaceState, ...]
    """These are the face that is up at the start, and any after it."""

    @classmethod
    def at_start(cls, formula: Formula, position: Position, city: int) -> Self:
        known = formula.known
        faces: list[FaceState] = []
        for face in position.tiles[city][position.levels[city] - 1 :]:
            up = not faces
            filled = tuple(known(up and good not in position.free_demands(city)) for good in face.demands)
            cubes = tuple(known(not up or number < position.cubes[city]) for number in range(face.cubes))
            faces.append(FaceState(face, known(up), filled, cubes, formula.false))
        return cls(known(position.present[position.mover] >> city & 1), tuple(faces))

    def after(self, formula: Formula, uses: list[FaceUse], receives: Condition) -> Self:
        faces: list[FaceState] = []
        for state, use in zip(self.faces, uses, strict=True):
            filled = tuple(formula.one_of(pair) for pair in zip(state.filled, use.fills, strict=True))
            shown = faces[-1].upgraded if faces else formula.true
            faces.append(
                FaceState(state.face, shown, filled, _cubes_after(formula, state, use), formula.all_of(filled))
            )
        return type(self)(formula.any_of([self.present, receives]), tuple(faces))


def _cubes_after(formula: Formula, state: FaceState, use: FaceUse) -> tuple[Condition, ...]:
    cubes = []
    for had, had_more in zip(state.cubes, [*state.cubes[1:], formula.false], strict=True):
        if had_more is formula.true or (use.sends is formula.false and use.restocks is formula.false):
            cubes.append(had)
            continue
        has = formula.flag()
        formula.require(has, ~had_more)
        formula.require(has, ~had, use.sends)
        formula.require(has, ~use.restocks)
        formula.require(~has, had, use.restocks)
        formula.require(~has, had_more, ~use.sends)
        cubes.append(has)
    return tuple(cubes)
