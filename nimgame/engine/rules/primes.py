"""`primes`: subtract a prime."""

from bisect import bisect
from functools import cached_property
from math import isqrt

from nimgame.engine.rules.grundy import TabledRule
from nimgame.engine.rules.words import Words
from nimgame.engine.wording import say

WORDS = Words(
    say("Prime numbers"),
    say("Take a prime number"),
    say("Take a prime number from one pile"),
    hop=say("Hop a prime number"),
    sign="2 3 5 7…",
)


class Primes(TabledRule):
    """Take 2, 3, 5, 7, ... from one pile."""

    name = "primes"

    @cached_property
    def _primes(self) -> list[int]:
        numbers = range(2, self.largest_pile + 1)
        return [n for n in numbers if all(n % factor for factor in range(2, isqrt(n) + 1))]

    def takes(self, pile: int, limit: int | None) -> list[int]:
        return self._primes[: bisect(self._primes, pile)]
