"""A rule is a pattern of words with the function that checks them. It gets both lines, the seat and what was said."""

from engine.missions import Counts

TALLIES = {
    Counts.CITIES: "city|cities",
    Counts.DELIVERIES: "delivery|deliveries",
    Counts.NETWORK: "city|linked cities",
    Counts.UPGRADES: "upgrades?",
    Counts.CITY_CARDS: "city cards?",
}


class Rules:
    """Collects the rules of one file, as a decorator."""

    def __init__(self):
        self.rules = []

    def __call__(self, *patterns):
        def register(function):
            self.rules += [(pattern, function) for pattern in patterns]
            return function

        return register
