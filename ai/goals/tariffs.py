"""The engine's payments, grouped so that a model needs no boolean for a pair of cities."""

from __future__ import annotations

from engine.pieces import Cards
from engine.routes import Routes


class TariffTable:
    """A tariff is all the legal payments for one route, by land or by sea. Tariffs are numbered as they are met."""

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self.payments: list[tuple[Cards, ...]] = []
        self._rings: dict[int, dict[int, int]] = {}

    def rings(self, origin: int) -> dict[int, int]:
        """For each tariff, the cities that it reaches from here."""
        if origin not in self._rings:
            alike: dict[tuple[Cards, ...], int] = {}
            for city in range(len(self._routes.neighbours)):
                if city != origin:
                    payments = self._routes.payments(origin, city)
                    alike[payments] = alike.get(payments, 0) | 1 << city
            rings = self._rings[origin] = {}
            for payments, cities in alike.items():
                for by_sea in (False, True):
                    if route := tuple(cards for cards in payments if bool(cards.sea) == by_sea):
                        tariff = self._number(route)
                        rings[tariff] = rings.get(tariff, 0) | cities
        return self._rings[origin]

    def _number(self, payments: tuple[Cards, ...]) -> int:
        if payments not in self.payments:
            self.payments.append(payments)
        return self.payments.index(payments)
