"""The rulebook's text. † marks this adaptation's own rules, and ‡ those from Board Game Arena's help page."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from desktop.dialogs.about import unofficial_notice
from desktop.modes.learn import figures, strategy
from desktop.modes.learn.figure_kinds import gallery, legend, spaces
from desktop.ui.language import translator
from desktop.wording import table_rules as passages
from desktop.wording.missions import mission_words
from desktop.wording.names import good_name
from engine import Edition
from engine.missions import Counts
from engine.pieces import GOODS
from engine.table_rules import TableRule, TableRules

tr = translator("Rules")
Block = str | Callable[[], QWidget]
"""A paragraph of rich text, or what makes a figure."""


@dataclass(frozen=True)
class Chapter:
    picture: str
    heading: str
    topic: passages.RulebookTopic | Literal["table rules", "strategy"] | None = None
    blocks: list[Block] = field(default_factory=list)


def chapters(rules: TableRules, edition: Edition | None = None) -> list[Chapter]:
    """Returns the chapters under these table rules, with the values of this map or of the bundled ones."""
    found: list[Chapter] = []
    for part in (*_rules_of_play(rules, edition), *_appendices(rules)):
        if not isinstance(part, Chapter):
            found[-1].blocks.append(part)
            continue
        found.append(part)
        if here := [rule for rule in passages.in_order(rules) if passages.rule_words(rule).chapter == part.topic]:
            part.blocks.append(partial(figures.table_rules, here, rules))
    return found


def _rules_of_play(rules: TableRules, edition: Edition | None) -> Iterator[Chapter | Block]:
    yield Chapter("crown", tr("The game in brief"), "brief")
    yield tr(
        "Two to five‡ transport companies carry coal, timber, wool and copper between the cities of a continent. The "
        "company with the most <b>victory points</b> at the end wins."
    )
    yield partial(gallery, 44, *((f"cube-{good.word}", good_name(good)) for good in GOODS))
    turn = tr("On a turn you make <b>one delivery</b>, and three things follow from it:")
    yield f"{passages.turns_passage(rules)} {turn}"
    yield partial(
        gallery,
        46,
        ("post", tr("You get a <b>trading post</b>, from which to send more goods.")),
        ("town-3", tr("Cities <b>grow</b>, and posts in the greatest of them score.")),
        ("train", tr("Your markers advance on <b>tracks</b> that give cards and points.")),
    )
    yield tr(
        "Your <b>board</b> has your cards, your score, and a column of posts for each round. One post leaves it on "
        "every turn."
    )
    yield figures.player_board
    yield tr("The violet badge shows what missions add to the score. For an opponent it is an estimate.")
    yield passages.secrets_passage(rules)

    yield Chapter("town-2", tr("Cities"), "cities")
    yield tr(
        "Each city <b>supplies</b> the cubes on its left, and <b>wants</b> the goods in the two spaces on its right. "
        "The houses with letters are the players' <b>trading posts</b>. An anchor marks a port."
    )
    yield figures.city
    yield tr(
        "As soon as both its demands are met, a city is <b>upgraded</b>. At level 2 it is fully stocked anew, and the "
        "cubes that it still held are lost‡. At level 3 it has no supply and no demand‡. Posts stay for good."
    )
    yield partial(
        gallery,
        60,
        ("town-1", tr("<b>Level 1.</b> Every city begins here.")),
        ("town-2", tr("<b>Level 2.</b> A new supply, fully stocked, and two new demands.")),
        ("town-3", tr("<b>Level 3.</b> No supply and no demand, but posts here score.")),
    )
    yield tr("Routes still pass through a level 3 city.")
    yield partial(
        legend,
        ("rising", tr("An arrow marks a city that the next delivery upgrades.")),
        ("rays", tr("Rays light both ends of a <b>flawless upgrade</b> that you can make now.")),
        ("map", tr("Each delivery leaves a line in its player's colour. The lines are only a record of the game.")),
    )

    yield Chapter("dice", tr("Setting up"), "set-up")
    yield tr(
        "Supplies, demands and the three tracks are dealt anew for each game†. Four city cards are turned up as the "
        "<b>display</b>. You get another city card, a post in that city, and one transport card of each kind."
    )
    yield partial(
        gallery,
        84,
        ("card-city", tr("a city card")),
        ("card-road card-rail card-sea", tr("three transport cards")),
        ("card-mission", tr("a mission")),
    )
    yield tr(
        "You draw two <b>missions</b> and keep one. The other goes under the pile†. Then your place in the turn order "
        "gives you one more transport card, as in upkeep."
    )
    yield passages.start_passage(rules) + " " + tr("These first two posts meet no demand†.")

    yield Chapter("lorry", tr("A delivery"), "delivery")
    yield tr("If you can deliver, you must.")
    yield figures.delivery
    yield tr(
        "<b>1. Choose.</b> The origin needs a post of yours and a cube to send. The destination must still want that "
        "good. You may have posts there already†."
    )
    yield tr("<b>2. Pay</b> for the route with transport cards from your hand.")
    yield tr(
        "<b>3. Deliver.</b> The cube is used up, the demand is met, and you put a new post in the destination. This "
        "may upgrade it."
    )
    yield tr(
        "<b>4. Advance.</b> Each card that you paid moves your marker of that kind: first the lorry, then the train, "
        "then the ship†. Bonus steps come last."
    )

    yield Chapter("ship", tr("Routes and payment"), "routes")
    yield partial(
        gallery,
        84,
        ("card-road", tr("<b>Road:</b> one link")),
        ("card-rail", passages.rail_caption(rules)),
        ("card-sea", tr("<b>Sea:</b> from any port to any other")),
    )
    yield f"{passages.land_passage(rules)} {passages.payment_passage(rules)}"
    yield partial(figures.by_land, rules)
    yield tr(
        "<b>By sea</b>, a cube goes by land to a port, sails for one sea card, and goes on by land. The whole may be "
        "no longer than the way by land. The voyage counts as one link, from and to the nearest ports†. Each stretch "
        "of land is paid with cards of its own†."
    )
    yield partial(figures.by_sea, rules)

    yield Chapter("train", tr("Tracks and lanes"), "tracks")
    yield tr(
        "You have a lorry, a train and a ship, each on its own <b>development track</b>. At every crossing you choose "
        "the upper or the lower <b>lane</b>, and keep to it as far as the next crossing."
    )
    yield partial(figures.track, edition)
    yield tr("Each map says how many steps a paid card moves its marker†:")
    yield partial(figures.steps, edition)
    yield tr("Every space that you enter pays at once, even if you move straight on:")
    yield partial(
        spaces,
        ((1, 2), tr("That many points")),
        (("road", "rail", "sea"), tr("That transport card")),
        (("city",), tr("A city card of your choice from the display†")),
        (("mission",), tr("Draw two missions, keep one")),
    )
    yield tr(
        "Transport cards never run out†. The display is refilled at once†. Under the deck lie blank cards, which never "
        "run out†. If one mission is left you get it, and if none is, you get nothing†. A marker at the end of its "
        "track stays there, and its steps are lost†."
    )

    yield Chapter("star", tr("Bonus steps"), "bonus")
    yield tr("A delivery earns up to three <b>bonus steps</b>, counted before anything moves†:")
    yield partial(
        legend,
        ("star", tr("The <b>origin's</b> card is in the display, or is yours.")),
        ("star", tr("The <b>destination's</b> card is in the display, or is yours.")),
        (
            "rays",
            tr(
                "A <b>flawless upgrade</b>: you take the origin's last cube, and it meets the destination's last "
                "demand."
            ),
        ),
    )
    yield tr(
        "Take them one at a time, each with a marker of your choice† that has not reached the end of its track. Cards "
        "in the display serve everyone; a city card that you have taken serves only you."
    )
    yield figures.display

    yield Chapter("restock", tr("A lost turn"), "lost")
    yield tr(
        "If no delivery is possible, you give up this turn's post, your markers stay where they are, and you do one of "
        "two things:"
    )
    yield partial(
        gallery,
        70,
        ("cube-coal cube-coal", tr("<b>Restock</b> a level 1 or 2 city that has a post of yours and lacks a cube†.")),
        ("card-road card-rail card-sea", tr("<b>Draw</b> one transport card of each kind.")),
    )
    yield tr("If no city with a post of yours holds a cube, cards will not help you: restock.")

    yield Chapter("moves", tr("Upkeep"), "upkeep")
    yield tr("After the first and second rounds, the tracks set a new turn order, and each place gives a card:")
    yield partial(
        gallery,
        84,
        ("card-road", tr("<b>First:</b> furthest on the road track")),
        ("card-rail", tr("<b>Second:</b> of the rest, furthest on the rail track")),
        ("card-sea", tr("<b>Third:</b> of the rest, furthest on the sea track")),
    )
    yield tr(
        "The fourth and fifth players take a card of their choice. Those two places, and all ties, favour whoever "
        "played later in the round just ended†."
    )
    yield tr("The <b>order track</b> shows the places and their cards as they would be if the round ended now.")
    yield figures.order_track

    yield Chapter("points", tr("Scoring"), "score")
    kinds = set(Counts) if edition is None else {mission.counts for mission in edition.board.missions}
    yield tr("After the third round, points come from four sources. How each is counted is our own†:")
    yield partial(
        legend,
        ("points", tr("<b>Tracks:</b> the numbers on all the spaces that you entered.")),
        ("town-3", tr("<b>Level 3 cities:</b> each of your posts in one.")),
        ("city", tr("<b>City cards:</b> each of your posts in the card's city, and each blank card.")),
        ("mission", tr("<b>Missions:</b> as each one's table says.")),
    )
    yield tr("Each map says how many points a post or a blank card is worth†:")
    yield partial(figures.points, edition)
    yield tr("A mission counts one of these things†:")
    yield "<br>".join(f"•&nbsp; {mission_words(counts).counted}" for counts in Counts if counts in kinds)
    yield tr("Its table turns the count into points. The last entry also serves for any higher count.")
    yield partial(figures.mission, edition)
    yield tr("A tie goes to whoever holds the most transport cards†, and is otherwise shared†.")


def _appendices(rules: TableRules) -> Iterator[Chapter | Block]:
    yield Chapter("graph", tr("Strategy"), "strategy")
    yield tr(
        "This advice is measured. The computer played against a copy of itself that had <b>one bad habit</b>, and the "
        "bars show how many points that cost it on average. Those were games for two on Europe and Dyorle, where about "
        "65 points are usual."
    )
    for advice in strategy.ADVICE:
        yield from (partial(strategy.AdviceHeading, advice), strategy.tr(advice.text), partial(strategy.losses, advice))

    yield Chapter("rules", tr("Table rules"), "table rules")
    yield tr(
        "The <b>standard</b> rules follow Board Game Arena's help page where it is finer than the Czech summary. In "
        "<b>New game</b> you can choose any of these table rules instead:"
    )
    yield partial(figures.table_rules, list(TableRule), rules)
    yield tr(
        "The first four together are <b>By the summary</b>, which follows it to the letter. A game with a table rule "
        "is not rated. During a game, this book gives the rules that are in force."
    )

    yield Chapter("map", tr("The maps"))
    yield tr(
        "Choose the map in <b>New game</b>. The rules are the same on all, but each has its own cities, tiles, tracks, "
        "missions and points†."
    )
    yield figures.maps
    yield tr("<b>Europe</b> is the map to learn on: every city can be reached by land, and the sea is a short cut.")
    yield tr(
        "<b>Dyorle</b> is an archipelago. Only one bridge joins two of its islands, and every other crossing takes a "
        "sea card. Keep one in hand, and look for posts in ports."
    )
    yield tr(
        "<b>Maps</b> on the start screen opens the editor, where you can draw a map of your own or enter the board "
        "from your box. To play a friend's map, drop its file on the window."
    )

    yield Chapter("hint", tr("The coach"))
    yield tr(
        "<b>Coach</b> gives you a nudge first, then the best move with its reason, and then the other moves. <b>Show "
        "me</b> plays the reason on the board. While the coach is open, it says what it thinks of any delivery that "
        "you select. As the tutor, in the settings, it stops you before a blunder, at most once a round."
    )
    yield tr(
        "<b>Review the game</b> grades every turn by what its player could see then, so bad luck is never a mistake. "
        "It takes you through three key moments at most, and ends with one thing to practise."
    )
    yield tr(
        "<b>Progress</b> keeps your games and your rating, and suggests your next opponent. You choose whether a new "
        "game is rated or casual. Resigning a rated one, or taking help in it, counts as last place. An undo is help, "
        "unless it comes before a hidden card shows and before the next player acts."
    )

    yield Chapter("settings", tr("Mouse and keys"))
    yield tr(
        "Whatever you may choose is lit: click it. Click anything else to learn why not, or rest the pointer on it for "
        "an explanation. The game is saved after every action."
    )
    yield tr(
        "You can also deliver by dragging a cube to its destination. A tag under a city shows what an opponent has "
        "just paid, and a red stop sign marks what they took that you could have used."
    )
    yield figures.keys

    yield Chapter("info", tr("Whose rules?"))
    yield unofficial_notice()
    yield tr(
        "Unmarked rules follow a Czech summary of the board game's rules. Rules marked ‡ follow Board Game Arena's "
        "help page. Rules marked † are this adaptation's own, where both leave the matter open."
    )
    yield tr(
        "The maps, city tiles, tracks, missions and point values are also our own†, so the boxed game will differ from "
        "what you see here."
    )
