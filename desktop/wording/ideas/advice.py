"""What is said of each idea whatever the position: its name, how to practise it, and a nudge towards it."""

from typing import NamedTuple

from ai.coach.ideas import Claim, Comparison, Idea
from desktop.ui.translation import translator
from desktop.wording.ideas.phrases import Naming, capitalised, marker
from engine.position import Phase

tr = translator("Ideas")


class _Words(NamedTuple):
    name: str
    practice: str
    nudge: str


def idea_name(idea: Idea) -> str:
    return _words(idea).name


def idea_practice(idea: Idea) -> str:
    """Returns the habit that finds an idea."""
    return _words(idea).practice


def nudge(why: Comparison | None, names: Naming) -> str:
    """Points to the idea of the better move, and names nothing that would give that move away."""
    if why is None:
        return tr("No other choice makes a difference.")
    if why.argument is None:
        return _without_idea(why)
    told, lit = why.argument, why.nudge_lit
    special = {
        Claim.WILL_FINISH: tr("Look a few turns ahead. Which city could reach level 3 with many of your posts in it?"),
        Claim.FEEDS_FINISH: tr("One of your cities is close to level 3. Where can you get the good that it lacks?"),
        Claim.CARD_WILL_PAY: tr("Which city card would you use most in your next turns?"),
        Claim.STARS_AHEAD: tr("Look a few turns ahead. Which city with a star could you use more than once?"),
        Claim.FEEDS_MISSION: tr("Look at your mission {mission}. Which goods will you need for it?"),
        Claim.FLAWLESS_NEXT: tr("Can you prepare a flawless upgrade for your next turn?"),
        Claim.WILL_REACH: tr("Look further along the tracks. Which marker has the best spaces ahead?"),
        Claim.SAVES_CUBE: tr("One of your cities is down to its last cube. Where would that do most?"),
        Claim.CAN_WAIT: tr("Which of your deliveries could {player} spoil, and which can wait?"),
        Claim.TAKES_CARD: tr("Which card of the display would {player} like?"),
        Claim.GIVES_POINTS: tr("Before you finish a city, count the posts that {player} has in it."),
    }
    text = special.get(told.claim) or _words(told.claim.idea).nudge
    if told.claim is Claim.OPENS_GOODS and not why.better.turns[0].delivery:
        text = tr("Which city has goods that you could deliver well?")
    return capitalised(
        text.format(
            player="".join(names.players[seat] for seat in lit.seats),
            mission="".join(map(names.mission, lit.missions)),
            marker="".join(map(marker, lit.tracks)),
        )
    )


def _without_idea(why: Comparison) -> str:
    if why.about_equal:
        return tr("Several choices are about equally good here. Follow your own plan.")
    if why.better.turns[0].delivery and why.better.start.phase is Phase.TURN:
        return tr("Compare the steps, the cards and the points of a few deliveries.")
    return {
        Phase.START: tr("Which city has goods that you could deliver well?"),
        Phase.LANE: tr("Read both lanes to their end."),
        Phase.STEP: tr("Compare the spaces just ahead of your markers."),
        Phase.CITY: _words(Idea.CITY_CARD).nudge,
        Phase.KEEP: tr("See which mission suits your posts and your goods."),
    }.get(why.better.start.phase, tr("Think of what your next delivery will need."))


def _words(idea: Idea) -> _Words:
    return {
        Idea.FINISH_CITY: _Words(
            tr("Finishing a city"),
            tr("Put your posts in a few cities, and take those to level 3."),
            tr("Count your posts in the cities that are close to level 3."),
        ),
        Idea.OWN_CARD: _Words(
            tr("Your own cities"),
            tr("Look first at the cities whose cards you hold: a post there both scores and earns a bonus step."),
            tr("Look at your city cards. Can you deliver to one of those cities?"),
        ),
        Idea.CITY_CARD: _Words(
            tr("The right city card"),
            tr("Take the cards of cities where you have posts, or soon will."),
            tr("Look at the display. Which card would pay you most?"),
        ),
        Idea.BONUS_STEPS: _Words(
            tr("Bonus steps"),
            tr("Deliver from and to cities with a star: each end is a free step."),
            tr("Follow the stars. Which delivery earns the most bonus steps?"),
        ),
        Idea.FLAWLESS: _Words(
            tr("Flawless upgrades"),
            tr("Watch for a city's last cube, and send it to a city's last demand."),
            tr("Is there a last cube that can meet a last demand?"),
        ),
        Idea.LONG_HAUL: _Words(
            tr("Spending your cards"),
            tr("Prefer long trips: a card does nothing in your hand, but moves a marker when it is paid."),
            tr("Your cards do nothing in your hand. Can you spend more of them?"),
        ),
        Idea.PAYS_BACK: _Words(
            tr("Winning cards back"),
            tr("Before you pay, see which markers have transport cards just ahead, and move those."),
            tr("Look at the next spaces of the tracks. Which steps win you cards back?"),
        ),
        Idea.LANE: _Words(
            tr("The right lane"),
            tr("At every crossing, read both lanes to their end before you choose."),
            tr("{marker} is coming to a crossing. Read both lanes to their end."),
        ),
        Idea.REACH_REWARD: _Words(
            tr("Reaching a reward"),
            tr("Count the steps to the best space of each track, and give your bonus steps to that marker."),
            tr("Something good is within reach on the tracks. Count the steps to it."),
        ),
        Idea.CARD_SHORT: _Words(
            tr("Cards for the next turn"),
            tr("Before you pay, find your next delivery, and make sure that you will have the cards for it."),
            tr("Think ahead. Which cards will your next deliveries need?"),
        ),
        Idea.NEW_GOODS: _Words(
            tr("Goods for the next turn"),
            tr("Choose a destination by what you can send from it next."),
            tr("Every destination is your next origin. Which one has goods that you can use?"),
        ),
        Idea.TURN_ORDER: _Words(
            tr("The turn order"),
            tr("In a round's last turn, see whether a step more would let you play before a rival."),
            tr("The round is ending. Can you play before {player} in the next?"),
        ),
        Idea.FORESTALL: _Words(
            tr("Getting there first"),
            tr("Find your rival's best delivery, and see whether you can take its cube, its demand or its card."),
            tr("What would {player} like to do next? Can you get there first?"),
        ),
        Idea.OPENS_FOR_RIVAL: _Words(
            tr("No gifts for rivals"),
            tr("Before you deliver, ask what it leaves the others: an upgrade, fresh goods or points."),
            tr("Careful: one tempting move would help {player}."),
        ),
        Idea.MISSION_STEP: _Words(
            tr("Serving a mission"),
            tr("Read your missions before each turn, and see what the next step of each would pay."),
            tr("Look at your mission {mission}. How can you get further with it?"),
        ),
        Idea.MISSION_CHOICE: _Words(
            tr("The mission that fits"),
            tr("Keep the mission that your posts and your next deliveries serve anyway."),
            tr("Which of the two missions suits what you have, and where you are going?"),
        ),
    }[idea]
