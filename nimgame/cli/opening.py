"""Where the window opens, as the options of `nimgame play` or a link say.

`?play&game=123&classroom` is `nimgame play --game 123 --classroom`. Mail, chat and scanners add to
a link's end, and wrap it in links of their own. A link that hides the answers does so regardless.
"""

import argparse
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qsl, unquote

from nimgame.arcade.campaign import Campaign
from nimgame.cli.options import OPTIONS, OptionError, read_option, setup_from, with_board
from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue, printable, read_number, read_word
from nimgame.engine.wording import say, spaced, stopped
from nimgame.gui.state.routes import (
    Opened,
    Route,
    ToContinue,
    ToEndless,
    ToIntro,
    ToLesson,
    ToPlay,
    ToReceipt,
    ToStage,
    ToToday,
    to_match,
)
from nimgame.gui.state.settings import read_language
from nimgame.match.codes import match_from, read_code
from nimgame.match.match import Match
from nimgame.match.names import read_name
from nimgame.match.presets import CUSTOM, DEFAULT, Preset
from nimgame.match.setup import WINDOW_MARBLES, Setup, read_seed, usual_first
from nimgame.players import PLAYERS
from nimgame.school.hand_ins import LONGEST_CLASS_NAME, find_lines
from nimgame.school.lessons import LESSONS
from nimgame.storage.store import Store

PLAY_OPTIONS = "resume", "stage", "code", "lesson", "class", "endless", "today"


class NothingToResume(SystemExit):
    """`--resume` found no game. In the terminal this ends the program, with status 1."""

    def __init__(self, reason: str) -> None:
        super().__init__(say("nimgame: {reason}", reason=printable(reason)))
        self.reason = reason


def opened_with(options: argparse.Namespace, store: Store) -> Opened:
    """Read the options into the route to open, and the settings that go with it."""
    language = read_option(options, "lang", read_language, "")
    class_name = read_option(options, "class", partial(read_name, longest=LONGEST_CLASS_NAME), None)
    route = _route(options, store)
    setup = route.match.setup if isinstance(route, ToPlay) else getattr(route, "setup", None)
    name = setup.person if setup else read_option(options, "name1", read_name, "")
    is_known = isinstance(route, ToContinue)
    return Opened(route, "classroom" in options, language, is_known, name, class_name)


def refuse_outside_players(options: argparse.Namespace) -> None:
    """Raise NimError if the options name a player that is not built in."""
    for seat in "p1", "p2":
        read_option(options, seat, lambda text: read_word(text, PLAYERS), "")


def _why_not_resumed(store: Store) -> str:
    if store.database.fault:
        return say("The saved data cannot be read: {cause}.", cause=store.database.fault)
    return spaced([say("There is no unfinished game to resume."), *store.database.notices])


def _route(options: argparse.Namespace, store: Store) -> Route:
    if getattr(options, "resume", False):
        _refuse(options, "resume")
        if store.unfinished():
            return ToContinue()
        raise NothingToResume(_why_not_resumed(store))
    if getattr(options, "endless", False):
        _refuse(options, "endless", "seed", "name1")
        return ToEndless(read_option(options, "seed", read_seed, None))
    if getattr(options, "today", False):
        _refuse(options, "today", "name1")
        return ToToday()
    if lesson := read_option(options, "lesson", lambda text: read_word(text, LESSONS), ""):
        _refuse(options, "lesson")
        return ToLesson(LESSONS[lesson])
    if stage := read_option(options, "stage", partial(_read_stage, store.campaign), 0):
        _refuse(options, "stage", "name1")
        return ToStage(stage)
    if played := read_option(options, "code", lambda text: read_code(text, WINDOW_MARBLES), None):
        _refuse(options, "code", *OPTIONS.keys() - {"game", "rule", "piles", "last", "first"})
        seats = with_board(options, _setup(options, CUSTOM), played.start)
        return to_match(match_from(played, seats))
    is_bare = not (options.command or any(name in options for name in OPTIONS.keys() - {"lang"}))
    if is_bare:
        return ToIntro()
    setup = with_board(options, _setup(options, DEFAULT))
    setup = replace(setup, deals_afresh=bool(setup.fixed_start) and "piles" not in options)
    if "first" not in options:
        classroom = "classroom" in options or store.preferences().get("classroom") is True
        setup = replace(setup, first=usual_first(setup.first, setup.has_two_people, classroom))
    return ToPlay(Match(setup)) if options.command else ToIntro(setup)


def _read_stage(campaign: Campaign, text: str) -> int:
    numbers = [stage.number for stage in campaign.ladder]
    if (number := read_number(text, 1, max(numbers))) not in numbers:
        raise BadValue(text, say("No stage has that number"))
    return number


def _setup(options: argparse.Namespace, unnamed: Preset) -> Setup:
    setup = setup_from(options, WINDOW_MARBLES, unnamed)
    if all(player.is_built_in for player in setup.players):
        return setup
    # Only a user's own player needs processes.
    from nimgame.players.hosted import in_background

    first, second = (in_background(player, setup.seed) for player in setup.players)
    return replace(setup, players=(first, second))


def _refuse(options: argparse.Namespace, other: str, *allowed: str) -> None:
    for name in (*PLAY_OPTIONS[1:], *OPTIONS):
        if (
            name not in (other, "classroom", "class", "lang", *allowed)
            and getattr(options, name, None) is not None
        ):
            typed = say("--{name} does not go with --{other}, which brings its own game")
            linked = say("It has both {name} and {other}, which do not go together")
            raise OptionError(
                say(typed, name=name, other=other), say(linked, name=name, other=other)
            )


_KEYS = "play", *OPTIONS, *PLAY_OPTIONS
_SWITCHES = {
    "play",
    "resume",
    "endless",
    "today",
    *(name for name in OPTIONS if "action" in OPTIONS[name]),
}
_FREE_TEXT = {"name1", "name2", "class"}
_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_LONGEST_LINK = 50_000
# An address inside another: escaped with %, perhaps again and again, or with - and _.
_WRAPPED = re.compile(
    r"https?(?:(?::|%(?:25){,4}3A)%(?:25){,4}2F[^&/\s]*|-3A__[^&\s]*)", re.IGNORECASE
)
_DASHES = str.maketrans("-_", "%/")
_END = re.compile(r"""([.,;:!)>\]'"\s]|%20|%22|%3E){1,40}$""")
# What no value has, but for a name. Piles may have spaces between their numbers.
_TAIL = re.compile(
    r"([^A-Za-z0-9.,:/+ -]| (?!\d)|(?<=[A-Za-z])[.,/](?!\w)|(?<=\d)\.(?!\.)).*", re.S
)


def opened_by(link: str, store: Store) -> Opened:
    """Read a link in the same way. A bad one opens the menu, with the reason."""
    layers = [*_layers(link[:_LONGEST_LINK])]
    # A scanner's own link may have a language, and a link of ours the page that it was found on.
    games = (keys for keys in map(_keys_of, layers) if keys.keys() - {"lang", "classroom"})
    keys = next(games, _keys_of(layers[0]))
    if hides := any("classroom" in _keys_of(layer) for layer in layers):
        keys = {"classroom": "", **keys}
    try:
        if any(found := find_lines(" ".join(layer.partition("#")[2] for layer in layers))):
            return Opened(ToReceipt(found), hides)
        with suppress(NimError):
            return _opened_by_keys(keys, store)
        return _opened_by_keys(_without_a_tail(keys), store)
    except NothingToResume as error:
        problem = error.reason
    except NimError as error:
        problem = stopped(error.on_a_page if isinstance(error, OptionError) else error)
    class_name = "" if "class" in keys else None
    return Opened(ToIntro(problem=problem), hides, keys.get("lang", ""), class_name=class_name)


def _layers(link: str) -> Iterator[str]:
    """The link, and then each that is wrapped inside it."""
    yield (link := re.sub(r"&(amp;|#0*38;)+|\\u0026", "&", link.strip(), flags=re.IGNORECASE))
    for wrapped in _WRAPPED.findall(link):
        has_dashes = re.match("https?-", wrapped, re.IGNORECASE)
        yield from _layers(unquote(wrapped.translate(_DASHES) if has_dashes else wrapped))


def _without_a_tail(keys: dict[str, str]) -> dict[str, str]:
    """The keys, without any words or marks after the link that have joined its last value."""
    last, value = [*keys.items()][-1]
    trimmed = _TAIL.sub("", value)
    # In `17 2 games each`, nobody can tell where the piles end.
    is_clear = trimmed and " " not in trimmed and last not in _FREE_TEXT
    return keys | {last: trimmed} if is_clear else keys


def _keys_of(link: str) -> dict[str, str]:
    """The keys of the query that the game knows, in their order, with their values."""
    # Some add their own keys after a second question mark.
    query = "&".join(link.partition("#")[0].split("?")[1:])
    query = _END.sub("", query.partition("__;")[0])
    # `class` needs a value, so this is what a cut has left of `classroom`.
    query += "room" * query.endswith("&class")
    # An escaped `&` has no place in a key, so there the whole query has been escaped.
    query = re.sub(r"(?<![^&])[^&=]*%26[^&]*", lambda pair: unquote(pair[0]), query)
    keys, hides = {}, False
    for written, value in parse_qsl(query, keep_blank_values=True):
        name = re.split("[^a-z0-9-]", written := written.strip().lower())[0]
        if written in _KEYS:
            keys[written] = value
        elif name in _SWITCHES:
            keys[name] = ""
        hides |= _asks_to_hide(written, value)
    keys.pop("classroom", None)
    return {"classroom": "", **keys} if hides else keys


def _asks_to_hide(key: str, value: str) -> bool:
    """Whether `classroom` is in this pair in any form: run together, broken, or cut short."""
    if key == "classroom" and value.strip().lower() in _OFF:
        return False
    # The value of a name, or of another site's key, may hold the word by chance.
    is_chance = (key in _FREE_TEXT or key not in _KEYS) and "\n" not in value
    text = key + (value.partition("&")[2] if is_chance else value)
    letters = re.sub("[^a-z]", "", unquote(text).lower())
    is_cut = key not in ("", "class") and not value and "classroom".startswith(key)
    return is_cut or "classroom" in letters


def _opened_by_keys(keys: dict[str, str], store: Store) -> Opened:
    options = argparse.Namespace(command="play" if "play" in keys else None)
    for name in keys.keys() & {*OPTIONS, *PLAY_OPTIONS * ("play" in keys)}:
        setattr(options, name, keys[name] or "1" * (name in _SWITCHES))
        if name in _SWITCHES and read_option(options, name, _read_switch, "") in _OFF:
            delattr(options, name)
    refuse_outside_players(options)
    opened = opened_with(options, store)
    if isinstance(opened.route, ToPlay):
        return opened._replace(route=replace(opened.route, resumes=True))
    return opened


def _read_switch(text: str) -> str:
    return read_word(text, _ON + _OFF)
