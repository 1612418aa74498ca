"""Seeded play, against numbers and games recorded from OpenJDK 17."""

import json
from pathlib import Path

import pytest

from nimgame.players.generator import Generator
from tests.matches import make_match, play_out

RECORDED = json.loads(Path(__file__).with_name("seeded_games.json").read_text())
SEATS = ["human", "computer"]


@pytest.mark.parametrize("series", RECORDED, ids=lambda series: str(series["seed"]))
def test_the_recorded_games_repeat(series):
    match = make_match(seed=series["seed"])
    for game in series["games"]:
        play_out(match)
        assert game == {
            "pile": match.deal.start.piles[0],
            "first": SEATS[match.deal.first],
            "mode": match.revealed_mode(1).name,
            "takes": [turn.move[0] for turn in match.turns],
            "winner": SEATS[match.winner],
        }
        match.next_game()


@pytest.mark.parametrize(
    ("bound", "numbers"),
    [
        (1, [0, 0, 0, 0, 0, 0]),
        (2, [0, 1, 1, 1, 1, 0]),
        (64, [17, 57, 43, 60, 33, 9]),
        (91, [32, 7, 25, 3, 70, 45]),
        (1500000000, [577934662, 1445645590, 1119890478, 314447087, 677675436, 184135245]),
    ],
)
def test_the_generator_matches_java(bound, numbers):
    generator = Generator(-7)
    assert [generator.randint(0, bound - 1) for _ in numbers] == numbers


def test_the_generator_reaches_past_31_bits():
    generator = Generator(5)
    numbers = [generator.randint(1, 10**18) for _ in range(200)]
    assert {number * 4 // 10**18 for number in numbers} == {0, 1, 2, 3}


def test_what_the_setup_fixes_is_not_drawn():
    match = make_match("123", players="random random", first="p1", seed=99)
    dice, pile, takes = Generator(99), 21, []
    while pile > 1:
        takes.append(dice.randint(1, min(3, pile)))
        pile -= takes[-1]
    assert [turn.move[0] for turn in play_out(match).turns] == takes + [1] * pile


def test_without_a_seed_a_nine_digit_one_is_picked_that_repeats_the_game():
    match = play_out(make_match(seed=None))
    assert len(str(match.deal.seed)) == 9
    assert play_out(make_match(seed=match.deal.seed)).turns == match.turns


def test_with_same_deals_the_seed_and_the_number_decide_each_deal():
    def deals(player, **changes):
        match, found = make_match(players=f"{player} mystery", **changes), []
        for _ in range(200):
            found.append(
                (match.deal.start.piles[0], match.deal.first, play_out(match).revealed_mode(1).name)
            )
            match.next_game()
        return found

    same = deals("human", same_deals=True)
    assert same == deals("random", same_deals=True) != deals("human", same_deals=True, seed=5)
    assert same[0] == deals("human")[0] and deals("human") != deals("random")
    assert len(set(same)) > 140 and 80 < sum(first for _, first, _ in same) < 120
