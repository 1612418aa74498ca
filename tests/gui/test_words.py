"""Every word in the window can be translated, and a longer language still fits."""

import ast
import copy
import pickle
import re
from functools import cache
from pathlib import Path

import pytest

from assets.catalogues import template
from nimgame.engine.wording import say, say_counted, shown, spaced, use_language
from nimgame.gui.state.settings import codes, language
from tests.gui import tour
from tests.gui.test_layout import check
from tests.people import names_in

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


@cache
def extracted():
    """What Babel finds: each message, with the files that have it."""
    return {it.id: {name for name, _ in it.locations} for it in template() if it.id}


class Longer:
    """A made-up language, in which every word has an ø and every sentence is 40% longer."""

    def gettext(self, message):
        return self._lengthened(message) if message in extracted() else message

    def ngettext(self, one, many, count):
        message = one if count == 1 else many
        return self._lengthened(message) if (one, many) in extracted() else message

    def _lengthened(self, message):
        def word(found):
            # The space after a word counts towards its length.
            return found[0] if found[1] else found[0] + "ø" * round(0.4 * (len(found[0]) + 1))

        return re.sub(r"({.*?})|[A-Za-z']+", word, message)


@pytest.fixture
def longer():
    use_language(Longer())
    yield
    use_language(None)


def test_the_made_up_language_is_at_least_40_percent_longer():
    messages = [re.sub("{.*?}", "", it) for it in extracted() if isinstance(it, str)]
    longer = map(Longer()._lengthened, messages)
    assert len(messages) > 500 and len("".join(longer)) >= 1.39 * len("".join(messages))


@pytest.mark.parametrize("part", tour.PARTS)
@pytest.mark.full_tier("menus", "games")
def test_a_tour_draws_no_unmarked_word_and_clips_none(intro, longer, part):
    intro.resize((1280, 720))
    names = [language(it).name for it in codes()]
    for game in part(intro):
        texts = check(game, is_for_a_child=False)
        for words, box in (*texts, (game.app.window.title, None)):
            # A single capital is a key.
            unmarked = re.findall(r"(?<![\w'])[A-Za-z']{2,}(?![\w'])", words)
            is_a_link = game.scene_name in ("Share", "HandIn") and " " not in words
            is_a_link |= bool(re.fullmatch(r"nim-[\d-]+", words))
            unmarked = (
                [] if is_a_link or words in names else [it for it in unmarked if it != "NIMX"]
            )
            assert not unmarked and "{" not in words, words
            assert not box or box.height >= 13, words


def test_a_change_of_language_shows_at_once_and_changes_nothing_that_is_saved(play):
    game = play("123", names=("", ""))
    use_language(Longer())
    try:
        game.play_out()
        assert game.sees("Youøø winøø!")
    finally:
        use_language(None)
    assert game.sees("You win!") and names_in(game.app.store) == ["Player"]


def test_every_sentence_in_the_code_is_marked():
    """This finds those that the tour does not come to, such as rare errors."""
    files = {file for files in extracted().values() for file in files}
    files |= {it.relative_to(ROOT).as_posix() for it in (ROOT / "nimgame/gui").rglob("*.py")}
    marked = {part for it in extracted() for part in ([it] if isinstance(it, str) else it)}
    unmarked = []
    for file in sorted(files):
        nodes = list(ast.walk(ast.parse((ROOT / file).read_bytes())))
        docstrings = {it.value for it in nodes if isinstance(it, ast.Expr)}
        # These go to the terminal, or to a programmer.
        others = r"raise (SystemExit|NotInstalled|AssertionError|\w+\.)|help=|OPTIONS:"
        blocks = (it for it in nodes if isinstance(it, ast.Raise | ast.keyword | ast.AnnAssign))
        exempt = (ast.walk(it) for it in blocks if re.match(others, ast.unparse(it)))
        skipped = docstrings.union(*exempt)
        unmarked += [
            (file, it.value)
            for it in nodes
            if isinstance(it, ast.Constant) and isinstance(it.value, str) and it not in skipped
            if re.search(r"[A-Za-z][a-z]+ [a-z]{2,}", it.value) and it.value not in marked
            if not re.search(r"\b(SELECT|FROM|INTO|AND)\b|^<|/><|@page|\|", it.value)
        ]
    assert not unmarked, "\n".join(map(str, unmarked))


def test_a_phrase_is_looked_up_whole_with_its_fields_and_a_name_is_not(longer):
    piles = say_counted(2, "{count} pile", "{count} piles")
    assert (piles, shown(piles)) == ("2 piles", "2 pilesøø")
    assert shown(say("{name} wins!", name=say("Computer"))) == "Computerøøøø winsøø!"
    assert shown(say("{name} wins!", name="Computer {x}")) == "Computer {x} winsøø!"
    assert shown(spaced([say("Back"), "Back"])) == "Backøø Back"
    assert pickle.loads(pickle.dumps(piles)) == copy.deepcopy(piles) == "2 piles"
