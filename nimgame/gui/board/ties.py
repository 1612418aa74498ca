"""The groups that marbles are tied in. This needs no screen, and knows nothing of any trick."""

from collections.abc import Container
from itertools import accumulate, pairwise

from nimgame.engine.rules.base import Piles
from nimgame.gui.board.base import Groups, Knot
from nimgame.gui.board.motion import Marble


def packed(sizes: list[int], last: Container[int] = ()) -> list[range]:
    """Groups of these sizes from the start of a pile, the largest first, and those `last` after."""
    ordered = sorted(sizes, key=lambda it: (it in last, -it))
    return [range(*it) for it in pairwise(accumulate(ordered, initial=0))]


class Ties:
    """Runs of marbles. A take hides those that it touches, so undoing it brings them back.

    On one pile a group stays where it was tied. On several, the groups are kept in order of size,
    since they are laid out by size.
    """

    def __init__(self, groups: Groups) -> None:
        self._groups = [list(each) for each in groups]
        self._last: Knot | None = None

    def whole(self, piles: Piles) -> Groups:
        """The groups that no take has touched."""
        sizes = zip(self._groups, piles, strict=True)
        return tuple(tuple(it for it in each if it.stop <= size) for each, size in sizes)

    def shown(self, piles: Piles) -> Groups:
        """The whole groups and, on one pile, the one that is being emptied."""
        if len(piles) > 1:
            return self.whole(piles)
        return (tuple(it for it in self._groups[0] if it.start <= piles[0]),)

    def group_of(self, marble: Marble, piles: Piles) -> range | None:
        """The whole group that the marble is in."""
        return next((it for it in self.whole(piles)[marble[0]] if marble[1] in it), None)

    def untie(self, knot: Knot, piles: Piles) -> None:
        """Loosen every group that has any of these marbles."""
        pile, run = knot
        kept = [
            it for it in self.whole(piles)[pile] if it.stop <= run.start or it.start >= run.stop
        ]
        self._groups[pile], self._last = kept, None

    def tie(self, knot: Knot, piles: Piles) -> None:
        """Make these marbles a group."""
        self.untie(knot, piles)
        pile, self._last = knot[0], knot
        self._groups[pile].append(knot[1])
        if len(piles) > 1:
            self._groups[pile] = packed([len(it) for it in self._groups[pile]])

    def next_alike(self, piles: Piles) -> Knot | None:
        """The loose marbles for one more group like the last, or double it if that doubled."""
        if self._last is None:
            return None
        pile, last = self._last
        groups = self.whole(piles)[pile]
        start = last.stop if len(piles) == 1 else max((it.stop for it in groups), default=0)
        doubles = len(piles) == 1 and any(
            it.stop == last.start and 2 * len(it) == len(last) for it in groups
        )
        run = range(start, start + len(last) * (1 + doubles))
        is_loose = all(it.stop <= run.start or it.start >= run.stop for it in groups)
        return (pile, run) if is_loose and run.stop <= piles[pile] else None

    def bring_last(self, marble: Marble, piles: Piles) -> bool:
        """On several piles, let a take begin with this marble's group. Says if that is a change."""
        pile, group = marble[0], self.group_of(marble, piles)
        before = list(self.whole(piles)[pile])
        after = packed([len(it) for it in before if it != group])
        if group:
            after.append(range(piles[pile] - len(group), piles[pile]))
        if len(piles) == 1 or after == before:
            return False
        self._groups[pile] = after
        return True
