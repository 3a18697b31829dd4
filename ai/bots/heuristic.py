"""The three lower levels. They plan at prices by rule of thumb, and play the best plan as it is."""

from collections.abc import Iterable
from dataclasses import replace

from ai.bot import Advice, Candidate
from ai.bots.greedy import greedy_advice
from ai.bots.solver_bot import SolverBot
from ai.solver.turns.model import SolvedPlan, TurnSolver
from ai.solver.turns.prices import HeuristicPricer
from ai.solver.turns.shortlist import Shortlist
from engine import Action, View
from engine.lookahead.turns import Perspective, answered, pass_others, perspective_of, to_next_turn
from engine.position import KEEP, TURN
from engine.scoring import score

_CANDIDATES = 3


class HeuristicBot(SolverBot):
    def __init__(self, shortlist: Shortlist, pricer: HeuristicPricer, work: float) -> None:
        super().__init__(work)
        self.shortlist, self.pricer = shortlist, pricer

    def best(self, view: View) -> Candidate:
        return self._advice(perspective_of(view), 1).candidates[0]

    def advise(self, view: View) -> Advice:
        return self._advice(perspective_of(view), _CANDIDATES)

    def _advice(self, perspective: Perspective, count: int) -> Advice:
        state = perspective.state
        if state.phase is TURN:
            found = [_candidate(plan) for plan in self.plans(perspective, self.shortlist, self.pricer, count)]
        elif state.phase is KEEP:
            return Advice.of(self._kept(perspective, action) for action in state.legal_actions())
        elif state.mid_turn:
            plan = TurnSolver(perspective, self.shortlist, self.pricer).solve(self.work)
            found = [_candidate(plan)] if plan else []
            if plan and count > 1:
                found += self._each(perspective, [each for each in state.legal_actions() if each != plan.actions[0]])
        else:
            found = sorted(self._each(perspective, state.legal_actions()), key=lambda candidate: -candidate.value)
        if not found:
            return greedy_advice(perspective)
        return Advice.of(replace(each, value=min(each.value, found[0].value)) for each in found)

    def _kept(self, perspective: Perspective, action: Action) -> Candidate:
        """Judges a mission by its promise rather than by a plan, since it pays over the whole game."""
        after = perspective._replace(missions=answered(perspective, action).missions)
        return Candidate(action, self.pricer.worth(after), (action,))

    def _each(self, perspective: Perspective, actions: Iterable[Action]) -> list[Candidate]:
        found = []
        for action in actions:
            after = answered(perspective, action)
            shortlist = self.shortlist
            skips = after.state.phase is KEEP
            if skips:
                after.state.apply(after.state.legal_actions()[0])
            if not after.state.mid_turn:
                pass_others(after.state, perspective.seat)
                skips |= after.state.phase is not TURN
                to_next_turn(after.state, perspective.seat)
                shortlist = shortlist._replace(widths=shortlist.widths[perspective.state.mid_turn :])
            if after.state.over:
                found.append(Candidate(action, score(*after).total, (action,)))
            elif plan := TurnSolver(after, shortlist, self.pricer).solve(self.work):
                # A plan that passes over a choice of the seat's own is good for a value, but could not be played.
                found.append(Candidate(action, plan.value, (action,) if skips else (action, *plan.actions)))
        return found


def _candidate(plan: SolvedPlan) -> Candidate:
    return Candidate(plan.actions[0], plan.value, plan.actions)
