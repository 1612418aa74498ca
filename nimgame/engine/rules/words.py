"""The words that lie beside each family."""

from typing import NamedTuple

from nimgame.engine.wording import say


class Words(NamedTuple):
    """A family's sentences, without full stops. `takes` is a field for the amounts allowed."""

    title: str
    one_pile: str
    """The rule, as the table's banner says it."""
    several_piles: str = ""
    """The rule where there is a choice of piles, if it differs; `most` may go into one move."""
    small_print: tuple[str, str] = "", ""
    """What the rule leaves out, where the last marble loses and where it wins."""
    hop: str = ""
    """The rule on a track of stones."""
    slide: str = ""
    """The rule on a grid, if it can be played on one."""
    parameter: str = ""
    """What Setup calls the numbers after the colon."""
    sign: str = ""
    """What follows one marble in the rule's picture, if the rule has too many amounts to draw."""
    allowance: str = say("You may take {takes}")
    refusal: str = say("The rule does not allow those takes together")
