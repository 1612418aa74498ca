"""The languages: English, and one for each compiled catalogue in `assets/languages`."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from nimgame.engine.reading import BadValue, cleaned
from nimgame.engine.wording import Catalogue, listed, say
from nimgame.gui import FOLDER

CATALOGUES = FOLDER / "languages"
# Translators: the name of your language, in itself.
_OWN_NAME = say("English")


class Language(NamedTuple):
    """Its `code` names its file, and its `tag` may add a region, as in pt-BR."""

    code: str
    tag: str
    name: str
    catalogue: Catalogue | None = None


ENGLISH = Language("en", "en-GB", str(_OWN_NAME))


@cache
def codes() -> list[str]:
    """Of every language."""
    return [ENGLISH.code, *sorted(it.stem for it in CATALOGUES.glob("*.mo"))]


@cache
def language(code: str) -> Language:
    """One of those, read when it is first wanted."""
    if code == ENGLISH.code:
        return ENGLISH
    from gettext import GNUTranslations

    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        catalogue = GNUTranslations(file)
    tag = catalogue.info().get("language", code).replace("_", "-")
    return Language(code, tag, catalogue.gettext(_OWN_NAME), catalogue)


def code_of(tag: str) -> str:
    """`pt` for `pt-BR`, `pt_BR.UTF-8` or `PT`."""
    return re.split("[-_.@ ]", tag.lower())[0]


def read_language(text: str) -> str:
    """The code of a language, as people write it."""
    if (code := code_of(cleaned(text))) not in codes():
        raise BadValue(text, say("Use {words}", words=listed(codes())))
    return code


def first_known(wishes: Iterable[object]) -> Language:
    """The first of these that the game speaks, or else English."""
    known = (code for it in wishes if (code := code_of(str(it))) in codes())
    return language(next(known, ENGLISH.code))
