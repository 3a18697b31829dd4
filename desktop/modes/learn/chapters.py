"""The rulebook's text. † marks this adaptation's own rules, and ‡ those from Board Game Arena's help page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from desktop.dialogs.about import unofficial_notice
from desktop.modes.learn import figures
from desktop.modes.learn.strategy import strategy_advice
from desktop.modes.learn.strategy_figures import AdviceHeading, losses
from desktop.ui.language import translator
from desktop.wording.missions import mission_words
from desktop.wording.table_rules import (
    RulebookTopic,
    in_order,
    land_passage,
    payment_passage,
    rule_words,
    secrets_passage,
    start_passage,
    turns_passage,
)
from engine import Edition
from engine.missions import Counts
from engine.table_rules import TableRule, TableRules

tr = translator("Rules")
Block = str | Callable[[], QWidget]
"""A paragraph of rich text, or what makes a figure."""


@dataclass(frozen=True)
class Chapter:
    picture: str
    heading: str
    blocks: list[Block]
    topic: RulebookTopic | Literal["table rules", "strategy"] | None = None


def chapters(rules: TableRules, edition: Edition | None = None) -> list[Chapter]:
    """In the present language, under these table rules, and with the values of this map or of the bundled ones."""
    play = [_aim(rules), _cities(), _set_up(rules), _delivering(), _routes(rules), _tracks(edition)]
    found = [*play, _bonus(), _lost(), _upkeep(), _scoring(edition), _strategy()]
    found += [_table_rules(rules), _maps(), _coach(), _controls(), _sources()]
    for chapter in found:
        if here := [rule for rule in in_order(rules) if rule_words(rule).chapter == chapter.topic]:
            chapter.blocks.insert(0, partial(figures.table_rules, here, rules))
    return found


def _aim(rules: TableRules) -> Chapter:
    blocks: list[Block] = [
        tr(
            "Two to five‡ transport companies carry coal, timber, wool and copper between the cities of a continent. "
            "The company with the most <b>victory points</b> at the end wins."
        ),
        figures.goods,
        " ".join(
            [
                turns_passage(rules),
                tr("On a turn you make <b>one delivery</b>, and three things follow from it:"),
            ]
        ),
        figures.turn,
        secrets_passage(rules),
    ]
    return Chapter("crown", tr("The game in brief"), blocks, "brief")


def _cities() -> Chapter:
    blocks: list[Block] = [
        tr(
            "Each city <b>supplies</b> a few loads of one good, and <b>wants</b> one load each of two others. "
            "The small houses are the players' <b>trading posts</b>. An anchor marks a port."
        ),
        figures.city,
        tr(
            "As soon as both its demands are met, a city is <b>upgraded</b>. At level 2 it is fully stocked anew, and "
            "the loads that it still held are lost‡. At level 3 it has no supply and no demand‡. Posts stay for good."
        ),
        figures.levels,
        tr("Routes still pass through a level 3 city."),
    ]
    return Chapter("town-2", tr("Cities"), blocks, "cities")


def _set_up(rules: TableRules) -> Chapter:
    blocks: list[Block] = [
        tr(
            "Supplies, demands and the three tracks are dealt anew for each game†. Four city cards are turned up as "
            "the <b>display</b>. You get another city card, a post in that city, and one transport card of each kind."
        ),
        figures.starting_hand,
        tr(
            "You draw two <b>missions</b> and keep one. The other goes under the pile†. Then your place in the turn "
            "order gives you one more transport card, as in upkeep."
        ),
        " ".join([start_passage(rules), tr("These first two posts meet no demand†.")]),
    ]
    return Chapter("dice", tr("Setting up"), blocks, "set-up")


def _delivering() -> Chapter:
    blocks: list[Block] = [
        tr("If you can deliver, you must."),
        figures.delivery,
        tr(
            "<b>1. Choose.</b> The origin needs a post of yours and a load to send. The destination must still want "
            "that good. You may have posts there already†."
        ),
        tr("<b>2. Pay</b> for the route with transport cards from your hand."),
        tr(
            "<b>3. Deliver.</b> The load is used up, the demand is met, and you put a new post in the destination. "
            "This may upgrade it."
        ),
        tr(
            "<b>4. Advance.</b> Each card that you paid moves your marker of that kind: first the lorry, then the "
            "train, then the ship†. Bonus steps come last."
        ),
    ]
    return Chapter("lorry", tr("A delivery"), blocks, "delivery")


def _routes(rules: TableRules) -> Chapter:
    blocks: list[Block] = [
        partial(figures.cards, rules),
        f"{land_passage(rules)} {payment_passage(rules)}",
        partial(figures.by_land, rules),
        tr(
            "<b>By sea</b>, a load goes by land to a port, sails for one sea card, and goes on by land. The whole may "
            "be no longer than the way by land. The voyage counts as one link, from and to the nearest ports†. Each "
            "stretch of land is paid with cards of its own†."
        ),
        partial(figures.by_sea, rules),
    ]
    return Chapter("ship", tr("Routes and payment"), blocks, "routes")


def _tracks(edition: Edition | None) -> Chapter:
    blocks: list[Block] = [
        tr(
            "You have a lorry, a train and a ship, each on its own <b>development track</b>. At every crossing "
            "you choose the upper or the lower <b>lane</b>, and keep to it as far as the next crossing."
        ),
        partial(figures.track, edition),
        tr("Each map says how many steps a paid card moves its marker†:"),
        partial(figures.steps, edition),
        tr("Every space that you enter pays at once, even if you move straight on:"),
        figures.spaces,
        tr(
            "Transport cards never run out†. The display is refilled at once†. Under the deck lie blank cards, which "
            "never run out†. If one mission is left you get it, and if none is, you get nothing†. A marker at the end "
            "of its track stays there, and its steps are lost†."
        ),
    ]
    return Chapter("train", tr("Tracks and lanes"), blocks, "tracks")


def _bonus() -> Chapter:
    blocks: list[Block] = [
        tr("A delivery earns up to three <b>bonus steps</b>, counted before anything moves†:"),
        figures.bonuses,
        tr(
            "Take them one at a time, each with a marker of your choice† that has not reached the end of its track. "
            "Cards in the display serve everyone; a city card that you have taken serves only you."
        ),
        figures.display,
    ]
    return Chapter("star", tr("Bonus steps"), blocks, "bonus")


def _lost() -> Chapter:
    blocks: list[Block] = [
        tr(
            "If no delivery is possible, you give up this turn's post, your markers stay where they are, and you "
            "do one of two things:"
        ),
        figures.lost_turn,
        tr("If no city with a post of yours holds a load, cards will not help you: restock."),
    ]
    return Chapter("restock", tr("A lost turn"), blocks, "lost")


def _upkeep() -> Chapter:
    blocks: list[Block] = [
        tr("After the first and second rounds, the tracks set a new turn order, and each place gives a card:"),
        figures.places,
        tr(
            "The fourth and fifth players take a card of their choice. Those two places, and all ties, favour "
            "whoever played later in the round just ended†."
        ),
    ]
    return Chapter("moves", tr("Upkeep"), blocks, "upkeep")


def _scoring(edition: Edition | None) -> Chapter:
    kinds = set(Counts) if edition is None else {mission.counts for mission in edition.board.missions}
    blocks: list[Block] = [
        tr("After the third round, points come from four sources. How each is counted is our own†:"),
        figures.sources,
        tr("Each map says how many points a post or a blank card is worth†:"),
        partial(figures.points, edition),
        tr("A mission counts one of these things†:"),
        "<br>".join(f"•&nbsp; {mission_words(counts).counted}" for counts in Counts if counts in kinds),
        tr("Its table turns the count into points. The last entry also serves for any higher count."),
        partial(figures.mission, edition),
        tr("A tie goes to whoever holds the most transport cards†, and is otherwise shared†."),
    ]
    return Chapter("points", tr("Scoring"), blocks, "score")


def _strategy() -> Chapter:
    blocks: list[Block] = [
        tr(
            "This advice is measured. The computer played against a copy of itself that had <b>one bad habit</b>, and "
            "the bars show how many points that cost it on average. Those were games for two on Europe and Dyorle, "
            "where about 65 points are usual."
        )
    ]
    for advice in strategy_advice():
        blocks += [partial(AdviceHeading, advice), advice.text, partial(losses, advice)]
    return Chapter("graph", tr("Strategy"), blocks, "strategy")


def _table_rules(rules: TableRules) -> Chapter:
    blocks: list[Block] = [
        tr(
            "The <b>standard</b> rules follow Board Game Arena's help page where it is finer than the Czech summary. "
            "In <b>New game</b> you can choose any of these table rules instead:"
        ),
        partial(figures.table_rules, list(TableRule), rules),
        tr(
            "The first four together are <b>By the summary</b>, which follows it to the letter. A game with a table "
            "rule is not rated. During a game, this book gives the rules that are in force."
        ),
    ]
    return Chapter("rules", tr("Table rules"), blocks, "table rules")


def _maps() -> Chapter:
    blocks: list[Block] = [
        tr(
            "Choose the map in <b>New game</b>. The rules are the same on all, but each has its own cities, tiles, "
            "tracks, missions and points†."
        ),
        figures.maps,
        tr("<b>Europe</b> is the map to learn on: every city can be reached by land, and the sea is a short cut."),
        tr(
            "<b>Dyorle</b> is an archipelago. Only one bridge joins two of its islands, and every other crossing "
            "takes a sea card. Keep one in hand, and look for posts in ports."
        ),
        tr(
            "<b>Maps</b> on the start screen opens the editor, where you can draw a map of your own or enter the "
            "board from your box. To play a friend's map, drop its file on the window."
        ),
    ]
    return Chapter("map", tr("The maps"), blocks)


def _coach() -> Chapter:
    blocks: list[Block] = [
        tr(
            "<b>Hint</b> shows the three best moves, each with its reasons, its plan and your win chance. <b>How good "
            "is my idea?</b> judges a move of your own. The tutor, in the settings, asks before you play a blunder."
        ),
        tr(
            "<b>Review the game</b> grades every turn by what its player could see then, so bad luck is never a "
            "mistake. It shows the better move, and sets your worst turns as puzzles."
        ),
        tr(
            "<b>Progress</b> keeps your games and your rating, and suggests your next opponent. You choose whether a "
            "new game is rated or casual. Resigning a rated one, or taking help in it, counts as last place. An undo "
            "is help, unless it comes before a hidden card shows and before the next player acts."
        ),
    ]
    return Chapter("hint", tr("The coach"), blocks)


def _controls() -> Chapter:
    blocks: list[Block] = [
        tr(
            "Whatever you may choose is lit: click it. Click anything else to learn why not, or rest the pointer on "
            "it for an explanation. The game is saved after every action."
        ),
        figures.keys,
    ]
    return Chapter("settings", tr("Mouse and keys"), blocks)


def _sources() -> Chapter:
    blocks: list[Block] = [
        unofficial_notice(),
        tr(
            "Unmarked rules follow a Czech summary of the board game's rules. Rules marked ‡ follow Board Game "
            "Arena's help page. Rules marked † are this adaptation's own, where both leave the matter open."
        ),
        tr(
            "The maps, city tiles, tracks, missions and point values are also our own†, so the boxed game will "
            "differ from what you see here."
        ),
    ]
    return Chapter("info", tr("Whose rules?"), blocks)
