"""How `greedy` and `instinct` fare in each challenge. The mean of their leads must never rise along the campaign."""

import sys
from itertools import pairwise

from ai import make_bot
from ai.mining.stars import played_by
from desktop.storage.bundled import campaign
from engine.scenarios.challenges import Feat


def main():
    sums = []
    for number, challenge in enumerate(campaign().values(), 1):
        games = [played_by(challenge, make_bot(name))[1] for name in ("greedy", "instinct")]
        cells = [f"{feats[Feat.LEAD]:+} {'★' * len(challenge.earned(feats))}".strip() for feats in games]
        print(f"| {number} | {challenge.title['en']} | {' | '.join(cells)} |".replace("| -", "| −"), flush=True)
        sums.append(sum(feats[Feat.LEAD] for feats in games))
    return any(later > earlier for earlier, later in pairwise(sums))


if __name__ == "__main__":
    sys.exit(main())
