"""All that is said of each table rule, and every sentence that one of them changes."""

from typing import Literal, NamedTuple, assert_never

from desktop.ui.language import translator
from engine.refusals import Rule
from engine.table_rules import BY_THE_SUMMARY, TableRule, TableRules

tr = translator("TableRules")
RulebookTopic = Literal["brief", "cities", "set-up", "delivery", "routes", "tracks", "bonus", "lost", "upkeep", "score"]
"""The chapters of the rulebook that state rules."""


class RuleWords(NamedTuple):
    name: str
    line: str
    """A sentence on what the rule does."""
    chapter: RulebookTopic
    """The chapter that says when the rule is in force."""


def rule_words(rule: TableRule) -> RuleWords:
    match rule:
        case TableRule.SHORTEST_ROUTE:
            return RuleWords(
                tr("Shortest route"), tr("Goods may not go by land when the way by sea is shorter."), "routes"
            )
        case TableRule.FULL_RAIL:
            return RuleWords(
                tr("Full rail"), tr("A rail card moves goods exactly two links, never just one."), "routes"
            )
        case TableRule.FOUR_TURNS:
            return RuleWords(tr("Four turns"), tr("Five players also take four turns a round, not three."), "brief")
        case TableRule.FREE_START:
            return RuleWords(
                tr("Free start"), tr("Start in any city of the display, however many have chosen it."), "set-up"
            )
        case TableRule.OPEN_MISSIONS:
            return RuleWords(
                tr("Open missions"), tr("Everyone sees a mission once it is kept, the computer too."), "brief"
            )
        case _:
            assert_never(rule)


def rule_refusals() -> dict[Rule, str]:
    """Words the refusals that only a table rule brings."""
    return {
        Rule.LAND_DETOUR: tr("The way by sea is shorter, so the goods may not go by land."),
        Rule.RAIL_NOT_FULL: tr("A rail card must move exactly two links, so these do not fit the route: {cards}."),
        Rule.NO_EXACT_PAYMENT: tr(
            "{city}: your cards do not fit the route, since a rail card must move exactly two links."
        ),
    }


def in_order(rules: TableRules) -> list[TableRule]:
    return [rule for rule in TableRule if rule in rules]


def rules_name(rules: TableRules) -> str:
    """Names a preset, and any further rules."""
    preset = BY_THE_SUMMARY if rules >= BY_THE_SUMMARY else frozenset()
    names = [tr("By the summary")] if preset else []
    names += [rule_words(rule).name for rule in in_order(rules - preset)]
    return ", ".join(names) or tr("Standard")


def rules_line(rules: TableRules) -> str:
    """Says what a choice of rules amounts to."""
    if not rules:
        return tr("Goods may always go by land, and a rail card covers one or two links.")
    names = ", ".join(rule_words(rule).name for rule in in_order(rules))
    return f"{names}. " + tr("Such a game is not rated.")


def rules_lines(rules: TableRules) -> list[str]:
    return [f"{words.name}: {words.line}" for words in map(rule_words, in_order(rules))]


def sea_needed(rules: TableRules) -> str:
    """Says why cards for the land alone will not do."""
    if TableRule.SHORTEST_ROUTE in rules:
        return tr("Goods must take the shortest way, and that is by sea.")
    return ""


def rail_card_tip(rules: TableRules) -> str:
    if TableRule.FULL_RAIL in rules:
        return tr("A rail card carries goods along exactly two links.")
    return tr("A rail card carries goods along one or two links.")


def keep_question(rules: TableRules) -> str:
    if TableRule.OPEN_MISSIONS in rules:
        return tr("{player}: keep one of these missions. Everyone will see it")
    return tr("{player}: keep one of these secret missions")


def hand_over_reason(rules: TableRules, *, choosing: bool, coach: bool) -> str:
    """Says why the others should look away: for a choice of missions, for the coach, or for the missions."""
    if TableRule.OPEN_MISSIONS in rules:
        return tr("A mission that you put back stays secret. The others should look away.")
    if choosing:
        return tr("You have secret missions to choose from. The others should look away.")
    if coach:
        return tr("The coach draws on your secret missions. The others should look away.")
    return tr("Your secret missions will be shown. The others should look away.")


# The rulebook's passages, which are rich text and bear its marks.


def turns_passage(rules: TableRules) -> str:
    if TableRule.FOUR_TURNS in rules:
        return tr("A game has three rounds, and in each you take four turns.")
    return tr("A game has three rounds. In each you take four turns, or three if there are five players‡.")


def secrets_passage(rules: TableRules) -> str:
    if TableRule.OPEN_MISSIONS in rules:
        return tr(
            "Nearly everything lies open, even the cards in each hand† and the missions that are kept. Only the "
            "missions put back and the order of the two decks are hidden."
        )
    return tr(
        "Nearly everything lies open, even the cards in each hand†. Only other players' missions† and the order "
        "of the two decks are hidden."
    )


def start_passage(rules: TableRules) -> str:
    if TableRule.FREE_START in rules:
        return tr("Finally, from the last player to the first, each puts a second post in any city of the display.")
    return tr(
        "Finally, from the last player to the first, each puts a second post in a city of the display, choosing "
        "among those that the fewest players have picked†."
    )


def land_passage(rules: TableRules) -> str:
    if TableRule.SHORTEST_ROUTE in rules:
        return tr(
            "<b>By land</b>, a cube takes the shortest way. That is allowed only if the way by sea is no shorter."
        )
    return tr(
        "<b>By land</b>, a cube takes the shortest way. That is always allowed, even when the sea would be shorter‡."
    )


def payment_passage(rules: TableRules) -> str:
    if TableRule.FULL_RAIL in rules:
        return tr("Your cards must cover the route exactly, so an odd link takes a road card.")
    return tr("Your cards must cover the route, with no card to spare‡.")


def rail_caption(rules: TableRules) -> str:
    if TableRule.FULL_RAIL in rules:
        return tr("<b>Rail:</b> exactly two links")
    return tr("<b>Rail:</b> one‡ or two links")
