"""The command `replay` shows the position at the end of a record."""

from argparse import Namespace
from dataclasses import asdict

from desktop.cli.records import answer_each, due
from desktop.cli.terminal import counted, emit, plain, table
from engine import Game
from engine.pieces import Cards
from engine.position import Phase
from engine.table_rules import TableRules, rule_names

_NAME_LIMIT = 30


def run(given: Namespace) -> int:
    files = given.files

    def answer(source: str, game: Game) -> None:
        if given.json:
            emit(summary(game))
        else:
            print(wording(source, game), end="\n\n" if len(files) > 1 or "-" in files else "\n", flush=True)

    return answer_each(files, answer)


def summary(game: Game) -> dict[str, object]:
    return {
        "to_move": game.to_move,
        "legal": _legal(game),
        "hands": [Cards(*hand)._asdict() for hand in game.view(None).hands],
        "scores": [asdict(score) | {"total": score.total} for score in game.scores()],
        "winners": list(game.winners()),
    }


def player_name(game: Game, seat: int) -> str:
    return plain(game.players[seat].name, _NAME_LIMIT).strip() or f"Seat {seat}"


def with_rules(rules: TableRules) -> str:
    """Returns the words for the table rules that follow an edition's id."""
    return f" with {' + '.join(rule_names(rules))}" if rules else ""


def _legal(game: Game) -> list[str]:
    return sorted(str(action) for action in game.legal_actions())


def wording(source: str, game: Game) -> str:
    view = game.view(None)
    rows = [["Seat", "Player", "Road", "Rail", "Sea", "Tracks", "Level 3", "City cards", "Missions", "Total"]]
    for seat, score in enumerate(game.scores()):
        numbers = (*view.hands[seat], score.tracks, score.level3, score.city_cards, score.missions, score.total)
        rows.append([str(seat), player_name(game, seat), *map(str, numbers)])
    if game.to_move is None:
        stage = "game over"
        winners = [player_name(game, seat) for seat in game.winners()]
        ending = f"{' and '.join(winners)} {'share the win' if winners[1:] else 'wins'}."
    else:
        stage = f"round {view.round}" if view.round else "set-up"
        ending = "\n  ".join([f"{player_name(game, game.to_move)} is to move, and may play:", *_legal(game)])
        if view.phase in (Phase.TURN_UP, Phase.SHOW):
            ending = "\n  ".join([f"The record must name {due(game)}{':' if _legal(game) else '.'}", *_legal(game)])
        elif cards := due(game):
            ending += f"\nThe record may first name {cards}."
    heading = f"{source}: {game.edition.id}{with_rules(game.rules)}, {counted(len(game.moves), 'action')}, {stage}"
    return "\n\n".join([heading, table(rows, left=2), ending])
