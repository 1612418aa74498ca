"""The rule families, and reading a rule from its text."""

import re
from functools import lru_cache

from nimgame.engine.reading import BadValue, cleaned
from nimgame.engine.rules.any_amount import AnyAmount
from nimgame.engine.rules.base import Rule
from nimgame.engine.rules.fibonacci import Fibonacci
from nimgame.engine.rules.fixed_set import FixedSet
from nimgame.engine.rules.half import Half
from nimgame.engine.rules.moore import Moore
from nimgame.engine.rules.up_to import UpTo
from nimgame.engine.rules.wythoff import Wythoff
from nimgame.engine.wording import listed

FAMILIES: dict[str, type[Rule]] = {
    family.name: family
    for family in (
        Half,
        UpTo,
        AnyAmount,
        FixedSet,
        Fibonacci,
        Wythoff,
        Moore,
    )
}


@lru_cache(maxsize=64)
def read_rule(text: str) -> Rule:
    """The rule that text such as `half` or `set:1,3,4` names."""
    name, *rest = re.split(" ?: ?| ", cleaned(text).lower(), maxsplit=1)
    if name not in FAMILIES:
        raise BadValue(text, f"the rules are {listed(examples(), 'and')}")
    family = FAMILIES[name]
    if family.parameter is None:
        if rest:
            raise BadValue(text, f"{name} takes no number")
        return family()
    if not any(rest):
        raise BadValue(text, f"{name} needs a number, as in {family.example().text}")
    return family(*family.parameter.read(rest[0]))


def examples() -> list[str]:
    """One rule of each family, as text."""
    return [family.example().text for family in FAMILIES.values()]
