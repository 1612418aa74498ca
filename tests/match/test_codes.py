"""Game codes, and games that begin with moves from elsewhere."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nimgame import NimError, Position
from nimgame.engine.rules import read_rule
from nimgame.engine.rules.base import State
from nimgame.match.codes import LONGEST_CODE, Transcript, code_of, match_from, read_code, retry_from
from nimgame.players.generator import Generator
from nimgame.players.strategies import at_random
from tests import brute_force
from tests.matches import advance, make_match, make_setup, play_out


@st.composite
def games(draw):
    rule = read_rule(draw(st.sampled_from([*brute_force.RULES, "upto:1000"])))
    count = rule.pile_count or draw(st.integers(1, 8))
    last_wins = draw(st.booleans())
    total = 36 if rule.needs_search(State([1] * count, last_wins)) else rule.largest_game
    most = min(1250, total // count, *(rule.of_pile(it).largest_pile for it in range(count)))
    piles = draw(st.lists(st.integers(rule.smallest_pile, most), min_size=count, max_size=count))
    position = start = Position(piles, rule.text, last_wins)
    dice, moves = Generator(draw(st.integers())), []
    for _ in range(draw(st.integers(0, 30))):
        if not position.is_over():
            moves.append(at_random(position, dice))
            position = position.play(moves[-1])
    return Transcript(start, tuple(moves))


@given(games())
def test_a_code_round_trips(game):
    assert read_code(game.code) == read_code(f" {game.code.upper()}\r\n") == game


@given(st.text() | st.text("half any/loses/wins:0123456789-,. \n"), games(), st.integers(0, 40))
@pytest.mark.full_tier
def test_any_text_gives_a_game_or_a_nim_error(text, game, place):
    for code in text, game.code[:place] + text[:2] + game.code[place + 1 :]:
        try:
            played = read_code(code)
        except NimError as error:
            assert str(error).isprintable()
        else:
            assert read_code(played.code) == played


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("half/loses/88/", "half/loses/88"),
        ("Half / Loses / 88 / 9, 21, 11", "half/loses/88/9,21,11"),
        ("any/wins/1 3 5 7/0 0 0 2,0-2-0-0", "any/wins/1-3-5-7/0-0-0-2,0-2-0-0"),
        ("set:4,1,3/wins/9/4", "set:1,3,4/wins/9/4"),
        ("any/wins/900/1,500", "any/wins/900/1,500"),
    ],
)
def test_forms_of_a_code(typed, clean):
    assert read_code(typed).code == clean


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "RULE/ENDING/PILES/MOVES"),
        ("half/loses/88/9/21", "RULE/ENDING/PILES/MOVES"),
        ("mine.py:choose/loses/88", "The rules are"),
        ("half/maybe/88", "Use loses or wins"),
        ("half/loses/", "Bad value: nothing"),
        ("half/loses/10..100", "whole number"),
        ("any/loses/0-3", "from 1 to"),
        ("any/loses/1,500", "one number or two"),
        ("any/loses/5000-5001", "10,000"),
        ("any/loses/1-1-1-1-1-1-1-1-1", "8 piles"),
        ("wythoff/loses/3", "2 piles"),
        ("set:5/loses/3", "at least 5"),
        ("half/loses/88/9,40", "Move 2 of the code, 40, fails: You may take 1 to 39"),
        ("half/loses/88/9,,1", "Move 2 of the code, nothing, fails: Bad value: nothing"),
        ("half/loses/88/9,1,x", "Move 3 of the code, x, fails: Bad value: x"),
        ("half/loses/88/-9", "Move 1 of the code, -9, fails: A take cannot be negative"),
        ("any/loses/3-4/2", "Move 1 of the code, 2, fails: A move has one take for each pile"),
        ("any/loses/3/3,1", "Move 2 of the code, 1, fails: The game is over"),
        pytest.param("any/loses/3/" + "1" * LONGEST_CODE, "1,000,000 characters", id="long"),
    ],
)
def test_a_bad_code_names_what_is_wrong(code, cause):
    with pytest.raises(NimError, match=cause):
        read_code(code)


@pytest.mark.parametrize("moves", ["9", "9,21"])
def test_player_1_plays_on_from_a_code_and_it_does_not_count(moves):
    match = match_from(read_code(f"half/loses/88/{moves}"), make_setup("marienbad"))
    assert (match.seat, match.can_undo, match.setup.game) == (0, False, "half")
    advance(match)
    match.undo()
    assert code_of(match) == f"half/loses/88/{moves}"
    assert play_out(match).score == (0, 0)
    match.next_game()
    assert match.deal.start.piles == (88,) and sum(play_out(match).score) == 1


def test_a_finished_code_is_nobodys_game():
    match = match_from(read_code("any/loses/2/1,1"), make_setup(names=("Sam", "")))
    assert (match.names[match.winner], match.revealed_mode(1)) == ("First", None)
    match.next_game()
    assert match.names == ("Sam", "Computer")


@pytest.mark.parametrize("kept", [2, 3])
def test_a_retry_seats_a_person_against_perfect_and_leaves_the_match_alone(kept):
    match = play_out(make_match(seed=42, names=("Sam", "")))
    retry = retry_from(match, kept)
    assert retry.position == match.turns[kept].before and retry.seat == match.turns[kept].seat
    assert retry.names[retry.seat] == "Sam" and retry.is_human(retry.seat)
    assert retry.setup.players[1 - retry.seat].name == "perfect"
    assert (play_out(retry).score, match.score) == ((0, 0), (0, 1))


CODE = "any/loses/1-3-5-7/0-0-0-2,0-2-0-0"


@pytest.mark.parametrize(
    "pasted",
    [
        *(form.format(CODE) for form in ('"{}"', "“{}”.", "{}.", "{}\u200b", "\ufeff{}", "({})!")),
        *(
            form.format(CODE)
            for form in ("`{}`", "```\n{}\n```", "**{}**", "<{}>", "> {},", "«{}»")
        ),
        "\u202a" + CODE + "\u202c\u200e",
        CODE.replace("-", "\u2011"),
        CODE.replace("-", "-\u00ad"),
        CODE.replace("/", "\uff0f").replace(",", "\uff0c"),
        CODE.replace("-", "- ").replace(",", ",\u00a0").capitalize(),
        "any/loses/1 3\n5 7/0 0\n0 2,0 2 0 0",
    ],
)
def test_a_code_from_mail_or_chat(pasted):
    assert read_code(pasted).code == CODE


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " \n  ", "\n> > ", "\u2028"])
@pytest.mark.parametrize("code", [CODE, "set:1,13/wins/120/13,13,1"])
def test_a_code_may_be_wrapped_anywhere(code, line_break):
    for place in range(len(code)):
        assert read_code(code[:place] + line_break + code[place:]).code == code


def test_a_break_that_can_be_read_both_ways_is_refused():
    with pytest.raises(NimError, match="one number or two at the line break"):
        read_code("any/wins/3\n4")
