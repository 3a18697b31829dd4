"""What is said of a person's own plan."""

from desktop.ui.language import translator
from desktop.wording.names import Names
from desktop.wording.refusals import refusal_text
from engine.lookahead.plan import Plan
from engine.refusals import Rule
from engine.table_rules import TableRules

tr = translator("Plans")


def spoilt_text(plan: Plan, names: Names, rules: TableRules) -> str:
    """Says why a plan is spoilt, or nothing while it holds."""
    if plan.spoilt is None:
        return ""
    turn, refusal = plan.spoilt
    reason = refusal_text(refusal, names, rules)
    if refusal.rule in (Rule.WRONG_CHOICE, Rule.GAME_OVER):
        reason = tr("Its steps along the tracks are no longer the same.")
    text = tr("Turn {number} of your plan is spoilt. {reason}")
    return text.format(number=turn + 1, reason=reason)
