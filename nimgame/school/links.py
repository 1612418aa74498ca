"""Making the links that teachers and players share. They hold no names."""

import re
from collections.abc import Mapping
from urllib.parse import urlencode, urlsplit

from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue, cleaned
from nimgame.engine.wording import say
from nimgame.match.codes import code_of
from nimgame.match.match import Match
from nimgame.match.presets import PRESETS
from nimgame.match.setup import ENDINGS, MARBLES, Setup
from nimgame.players import HUMAN

Options = Mapping[str, str | bool]
"""Options of `nimgame play`. A switch is True or False."""
_LONGEST_ADDRESS = 200


def read_address(text: str) -> str:
    """The site's address, from that or from any link into it."""
    address = re.split("[?#]", cleaned(text, line_break=""))[0]
    address = address if "://" in address else f"https://{address}"
    try:
        parts = urlsplit(address)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or " " in parts.netloc or len(address) > _LONGEST_ADDRESS:
        raise BadValue(text, say("Copy the address from a browser that has the game open"))
    return re.sub(" ", "%20", parts.geturl())


def options_of(setup: Setup) -> Options:
    """What deals this game on this board, against this opponent."""
    if not all(player.is_built_in for player in setup.players):
        raise NimError(say("A link cannot hold a player of your own"))
    is_usual = setup.game in PRESETS and PRESETS[setup.game].rule == setup.rule.text
    return {
        "game" if is_usual else "rule": setup.game if is_usual else setup.rule.text,
        "piles": "-".join(map(str, setup.piles)),
        "last": ENDINGS[setup.last_wins],
        "board": setup.board != MARBLES and setup.board,
        "p1": setup.players[0] is not HUMAN and setup.players[0].name,
        "p2": setup.players[1].name,
        "first": setup.first,
        "seed": setup.seed is not None and str(setup.seed),
        "same-deals": setup.same_deals,
    }


def options_to_go_on(match: Match) -> Options:
    """What opens the game as it stands, on its board and against its computer if it has one."""
    setup = match.setup
    opponent = next((player for player in setup.players[::-1] if not player.is_human), HUMAN)
    return {
        "code": code_of(match),
        "board": setup.board != MARBLES and setup.board,
        "p2": opponent.name,
    }


def link_to(address: str, options: Options) -> str:
    """The link that is `nimgame play` with these options."""
    values = {name: value for name, value in options.items() if isinstance(value, str)}
    switches = [name for name, value in options.items() if value is True]
    # Switches come first, so that a link that is cut short still hides its answers.
    return "&".join(filter(None, [f"{address}?play", *switches, urlencode(values, safe=":,/")]))
