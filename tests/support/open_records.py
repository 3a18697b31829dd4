"""Open records: the example, and the record that a real table would make of a dealt game."""

import json
from enum import Enum, auto

from engine import Game
from engine.actions import KEEP_UNKNOWN, Keep, OfferMissions, Show, TurnUp
from engine.events import CityCardTaken
from engine.formats.record import Deal
from engine.pieces import BLANK
from engine.table_rules import rule_names
from tests.support.examples import ROOT

OPEN = ROOT / "tests" / "fixtures" / "format-3" / "named-as-they-come.tegame"
DEALT = OPEN.with_name("dealt.tegame")


class Names(Enum):
    """What a seat tells the record of its missions."""

    OFFERS = auto()
    KEPT = auto()
    NOTHING = auto()


def open_example(actions=None, then=(), computers=()):
    """The example as plain data, with its first so many actions and then others."""
    record = json.loads(OPEN.read_bytes())
    record["actions"] = [*record["actions"][:actions], *then]
    for seat in computers:
        record["players"][seat]["control"] = "clerk"
    return record


def at_a_table(dealt, naming):
    """Returns a dealt game as an open one, and for each of its actions that action's index there."""
    board, seats = dealt.edition.board, len(dealt.players)
    deal = Deal.opened(board, dealt.header.deal.indexed(board), seats)
    game, places = Game.from_deal(dealt.edition, dealt.players, deal, rule_names(dealt.rules)), []
    unknown = [[] for _ in range(seats)]
    for index, move in enumerate(dealt.moves):
        action = move.action
        if isinstance(action, Keep):
            view = dealt.view(move.seat, index)
            if naming[move.seat] is Names.OFFERS:
                game.play(OfferMissions(tuple(board.missions[one].id for one in view.offer)))
            elif naming[move.seat] is Names.NOTHING and not view.missions_public:
                unknown[move.seat].append(action.mission)
                action = KEEP_UNKNOWN
        places.append(len(game.moves))
        game.play(action)
        for event in move.events:
            if isinstance(event, CityCardTaken) and event.replacement != BLANK:
                game.play(TurnUp(board.cities[event.replacement]))
    for missions in filter(None, unknown if dealt.to_move is None else ()):
        game.play(Show(tuple(missions)))
    return game, places
