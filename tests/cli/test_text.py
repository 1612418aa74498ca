"""Playing in the terminal."""

import json
import re
from pathlib import Path

import pytest

from nimgame.cli import text
from nimgame.engine.rules import examples
from tests import brute_force

SEEDED = json.loads((Path(__file__).parents[1] / "match" / "seeded_games.json").read_bytes())
MOVE = re.compile(r"(.+) takes (\d+) \w+, there (?:is|are) (\d+) \w+ remaining\.")
HALF = "text --name1 Sam --seed 42"
STONES = "text --game 123 --name1 Sam --piles 20 --first p1 --p2 perfect"


def takes(result):
    return [int(found[2]) for line in result.lines if (found := MOVE.fullmatch(line))]


@pytest.mark.parametrize("series", SEEDED, ids=lambda series: str(series["seed"]))
def test_the_seeded_games_of_half(run, series):
    answers = []
    for game in series["games"]:
        human_starts = game["first"] == "human"
        # The very last marble is left lying.
        answers += ["1"] * len(game["takes"][not human_starts : -1 : 2]) + ["y"]
    result = run("text", "Sam", series["seed"], *answers[:-1], "n")
    assert takes(result) == [take for game in series["games"] for take in game["takes"][:-1]]
    names = {"human": "Sam", "computer": "Computer"}
    for game, told in zip(series["games"], result.out.split("Play again?"), strict=False):
        assert f"A pile of {game['pile']} marbles. {names[game['first']]} goes first." in told
        assert f"loses, and {names[game['winner']]} wins!" in told
        assert ("smart" in told, "random" in told) == (
            game["mode"] == "smart",
            game["mode"] != "smart",
        )
    assert result.lines[-1] == "Goodbye!" and "Invalid" not in result.out


def test_half_sums_up_each_round(run):
    result = run("text --piles 4 --first p1 --p2 perfect --seed 1", "Sam", 2)
    assert result.lines[3:-3] == [
        "What is your name? [Player]: Sam",
        "",
        "Seed 1, game 1.",
        "A pile of 4 marbles. Sam goes first.",
        "Sam, how many marbles do you take (1 or 2)? 2",
        "Sam takes 2 marbles, there are 2 marbles remaining.",
        "Computer takes 1 marble, there is 1 marble remaining.",
        "Round 1: Sam took 2 and Computer took 1. 1 marble remains.",
        "",
        "Sam must take the last marble. Sam loses, and Computer wins!",
        "",
    ]


def test_an_empty_seed_takes_the_nine_digits_that_the_prompt_shows(run):
    result = run("text", "", "")
    (seed,) = re.findall(r"seed \[(\d{9})\]", result.out)
    assert f"Seed {seed}, game 1." in result.lines and "Player, how many" in result.out


def test_123_asks_in_order_and_again_for_each_game(run):
    result = run("text --game 123 --p2 perfect", 2, "Sam", 1, 1, "Yes", "", "", 1, "no")
    questions = [line for line in result.lines if re.search(r"\?|]:|^  ", line)]
    assert questions == [
        "How many stones shall we play with (1 to 10000)? [21]: 2",
        "What is your name? [Player]: Sam",
        *("Who starts?", "  1. Computer", "  2. Sam", "Type 1 or 2 [2]: 1"),
        "Sam, how many stones do you take from the pile of 1 (1)? 1",
        "Play again? Type y or n [n]: Yes",
        "How many stones shall we play with (1 to 10000)? [2]: ",
        *("Who starts?", "  1. Computer", "  2. Sam", "Type 1 or 2 [2]: "),
        "Sam, how many stones do you take from the pile of 2 (1 or 2)? 1",
        "Play again? Type y or n [n]: no",
    ]
    assert result.lines[-2:] == [
        "Score: 1 for Sam, 1 for Computer.",
        "Thank you for playing. Goodbye!",
    ]
    assert "marble" not in result.out


def test_two_humans_play_the_classroom_game_from_20(run):
    moves = [3, 2, 1, 3, 2, 2, 3, 1, 2, 1]
    result = run("text --game 123 --p2 human", 20, "Sam", "sam", 1, *moves)
    assert takes(result) == moves
    assert "Sam 1 takes 3 stones, there are 17 stones remaining." in result.lines
    assert "sam 2 had to take the last stone. sam 2 loses, and Sam 1 wins!" in result.lines


def test_options_answer_their_questions(run):
    assert [line for line in run(STONES).lines if "?" in line] == [
        "Sam, how many stones do you take from the pile of 20 (1, 2 or 3)? "
    ]


def test_the_default_starter_of_a_random_pile_is_the_winnable_side(run):
    result = run("text --game 123 --piles 5..50 --p1 perfect --p2 perfect", *["", "y"] * 8)
    assert (
        "force a win]" in result.out
        and "Score: 8 for Computer 1, 0 for Computer 2." in result.lines
    )


@pytest.mark.parametrize("seats", ["human human", "human adept", "smart human", "novice mystery"])
@pytest.mark.parametrize("last", ["loses", "wins"])
@pytest.mark.parametrize("rule", [*examples(), "set:2,5"])
@pytest.mark.full_tier(every=5)
def test_every_rule_and_pairing_plays_to_the_end_on_the_prompts_own_advice(
    run, monkeypatch, rule, last, seats
):
    def answer(prompt):
        advice = re.findall(r'"(.+?)"|take.* \((\d+)', prompt)
        return "".join(advice[-1]) if advice else ""

    monkeypatch.setattr("builtins.input", answer)
    result = run("text --rule {} --last {} --p1 {} --p2 {}".format(rule, last, *seats.split()))
    assert result.status == 0 and "Invalid" not in result.out and "Bad value" not in result.out
    last_mover = [found[1] for line in result.lines if (found := re.match("(.*) takes ", line))][-1]
    assert f"{last_mover} {'wins!' if last == 'wins' else 'loses,'}" in result.out


@pytest.mark.parametrize(
    ("answer", "complaint", "reason"),
    [
        ("abc", "Bad value: abc", "whole number"),
        (" 2.5 ", "Bad value: 2.5", "whole number"),
        ("", "Bad value: ", "whole number"),
        ("1 2", "Bad value: 1 2", "whole number"),
        ("x" * 60, "Bad value: " + "x" * 60, "whole number"),
        ("\x1b[2J", "Bad value: [2J", "whole number"),
        ("1,500", "Bad value: 1,500", "one number or two"),
        ("0", "Invalid choice.", "at least 1"),
        ("-1", "Invalid choice.", "negative"),
        ("4", "Invalid choice.", "1, 2 or 3"),
        ("9" * 50, "Invalid choice.", "1, 2 or 3"),
    ],
)
def test_a_bad_take_is_explained_and_asked_again(run, answer, complaint, reason):
    result = run(STONES, *[answer] * 1200, " 3 ")
    assert result.lines.count(complaint) == result.lines.count("Please try again.") == 1200
    assert reason in result.lines[result.lines.index(complaint) + 1]
    assert takes(result)[0] == 3 and "\x1b" not in result.out


@pytest.mark.parametrize(
    ("line", "answers", "complaint", "reason"),
    [
        ("text", ["x" * 81], "Bad value: " + "x" * 81, "at most 80"),
        ("text", ["", "large"], "Bad value: large", "whole number"),
        ("text", ["", 2**63], "Invalid choice.", "2^63"),
        ("text --game 123", ["many"], "Bad value: many", "1 to 10000"),
        ("text --game 123", [0], "Invalid choice.", "1 to 10000"),
        ("text --game 123", [10001], "Invalid choice.", "1 to 10000"),
        ("text --game 123", [9, "", "me"], "Bad value: me", "1 for Computer"),
        ("text --game 123", [9, "", 3], "Invalid choice.", "1 for Computer"),
        ("text --game marienbad", ["", "a 1"], "Bad value: a 1", "the pile, then how many"),
        ("text --game marienbad", ["", "2"], "Invalid choice.", "the pile, then how many"),
        ("text --game marienbad", ["", "5 1"], "Invalid choice.", "numbered 1 to 4"),
        ("text --game marienbad", ["", "4 1 4 1"], "Invalid choice.", "only once"),
        ("text --game marienbad", ["", "3 1 4 1"], "Invalid choice.", "at most 1 pile"),
    ],
)
def test_other_bad_answers(run, line, answers, complaint, reason):
    lines = run(line, *answers).lines
    assert reason in lines[lines.index(complaint) + 1]


@pytest.mark.parametrize("answer", ["3 2", "3,2", " 3 , 2\r", "3-2"])
def test_several_piles_are_drawn_and_moves_are_typed_in_any_form(run, answer):
    result = run("text --rule half --piles 1,44,7 --first p1 --name1 Sam", answer)
    assert "  Pile 3:  7  ooooo oo  (take 1, 2 or 3)" in result.lines
    assert "Sam takes 2 marbles, there are 50 marbles remaining." in result.lines
    assert "That is 2 from the 3rd pile, leaving 1 44 5." in result.lines


@pytest.mark.parametrize("rule", [*examples(), "set:2,5"])
@pytest.mark.full_tier(every=5)
def test_the_examples_in_a_prompt_are_always_legal(rule):
    for position in brute_force.small_positions(rule, False):
        if len(position.piles) > 1 and not position.is_over():
            found = re.findall(r'"(.+?)"', text.how_to_type(position))
            moves = [text.read_move(example, position) for example in found]
            assert moves and set(moves) <= set(brute_force.legal_moves(position))


def test_undo_help_and_quit(run):
    result = run(HALF, "UNDO", 5, " undo ", 5, "Help", "quit", 1)
    assert "There is no move of yours to undo." in result.lines
    assert "Undone: the count is back at 71." in result.lines
    opening, mine, reply, mine_again, reply_again = takes(result)
    assert (opening, mine, reply) == (17, mine_again, reply_again)
    assert result.out.count("Take from 1 up to half the pile.") == 2
    assert (result.status, result.lines[-2:]) == (
        0,
        ["Score: 0 for Sam, 0 for Computer.", "Goodbye!"],
    )


@pytest.mark.parametrize(
    ("answer", "games"), [("y", 2), (" YES ", 2), ("", 1), ("yep", 1), ("n", 1)]
)
def test_only_yes_plays_again(run, answer, games):
    assert run("text --game marienbad --p1 smart", answer).out.count("goes first") == games


def test_ten_thousand_marbles_and_no_more(run):
    result = run("text --rule upto:1 --piles 10000 --p1 smart")
    assert "Computer 1 takes 1 marble, there are 9999 marbles remaining." in result.lines
    refused = run("text --rule any --piles 5000 5001")
    assert (refused.status, refused.out) == (2, "") and "10,000" in refused.err


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ("--piles 2 --first p2", "Sam must take the last marble. Sam loses, and Computer wins!"),
        ("--piles 1 --first p2", "Computer must take the last marble. Computer loses, and Sam"),
        ("--piles 2 --first p2 --last wins", "the last marble. Computer loses, and Sam wins!"),
    ],
)
def test_half_stops_at_one_marble(run, options, ending):
    told = run(f"{HALF} {options}").out
    assert ending in told and "0 marbles" not in told and "Round 2" not in told


def test_a_classroom_tosses_a_coin_unless_told_otherwise(run):
    def starters(line, *answers):
        return set(re.findall(r"(\w+) goes first", run(line, *answers * 12).out))

    seats = "--p1 smart --name1 Ann --name2 Bo --seed 123456789 --classroom"
    assert starters(f"text --game 123 {seats}", "", "", "y") == {"Ann", "Bo"}
    assert starters(f"text --game marienbad {seats}", "y") == {"Ann", "Bo"}
    assert starters(f"text --game marienbad {seats} --first winnable", "y") == {"Bo"}
    assert "[toss a coin]" in run(f"text --game 123 {seats}", "").out


def test_same_deals_gives_everyone_the_same_games_whatever_they_play(run):
    def deals(options):
        told = run(f"text --game fibonacci --seed 123456789 {options}", *"yyyy").out
        return re.findall(r"A pile of (\d+)", told)

    assert deals("--p1 novice") != deals("--p1 perfect")
    assert deals("--p1 novice --same-deals") == deals("--p1 perfect --same-deals")
    assert deals("--p1 novice --same-deals")[0] == deals("--p1 novice")[0] == "40"


def test_a_name_may_be_two_dashes(run):
    assert "--, how many" in run("text --name1=-- --seed 1 --first p1").out
