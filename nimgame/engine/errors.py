"""What the engine raises."""


class NimError(ValueError):
    """A rule, pile, move or setup that cannot be used; the message says why."""


class IllegalMove(NimError):
    """A move that the position does not allow; the message says why."""
