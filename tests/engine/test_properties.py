"""What must hold on positions far too large to search."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nimgame import Game, NimError, Position
from nimgame.engine.rules import FAMILIES, read_rule
from nimgame.engine.rules.base import LARGEST_PILE, Rule, State
from nimgame.engine.rules.mixture import Mixture
from nimgame.engine.rules.search import MOST_SEARCHED
from nimgame.players.generator import Generator
from nimgame.players.strategies import at_random
from tests import brute_force

SIZES = st.integers(0, 40) | st.integers(0, 10**18)
OF_ONE_PILE = ["any", "half", "upto:2", "set:2,5", "squares", "primes", "powers", "divisors"]
SEEDS = st.integers(-(2**63), 2**63 - 1)


@st.composite
def positions(draw, family, sizes=SIZES, most_piles=64):
    numbers, last_wins = [], draw(st.booleans())
    if family is Mixture:
        rules = st.lists(st.sampled_from(OF_ONE_PILE), min_size=2, max_size=most_piles)
        numbers = [*map(read_rule, draw(rules))]
    if parameter := family.parameter:
        number = st.integers(1, min(8, parameter.largest)) | st.integers(1, parameter.largest)
        numbers = sorted(draw(st.sets(number, min_size=1, max_size=parameter.most_numbers)))
    rule = family(*numbers)
    count = rule.pile_count or draw(st.integers(1, most_piles))
    piles = draw(st.lists(sizes, min_size=count, max_size=count))
    limits = [rule.of_pile(index).largest_pile for index in range(count)]
    if rule.needs_search(State(piles, last_wins)):
        limits = [MOST_SEARCHED // count] * count
    elif brute_force.is_placed(rule.text):
        limits = [100] * count
    return Position(
        [it % (most + 1) for it, most in zip(piles, limits, strict=True)], rule.text, last_wins
    )


every_family = pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)


@every_family
@given(data=st.data(), seed=SEEDS)
@pytest.mark.full_tier(every=5)
def test_a_winning_move_leaves_a_position_from_which_every_reply_loses(family, data, seed):
    position = data.draw(positions(family))
    if move := position.winning_move():
        position = position.play(move)
    if not position.is_over():
        assert not position.is_winning()
        replies = [at_random(position, Generator(seed)), *islice(position.legal_moves(), 3)]
        assert all(position.play(reply).is_winning() for reply in replies)


@every_family
@given(data=st.data(), seed=SEEDS)
@pytest.mark.full_tier(every=5)
def test_the_side_that_can_force_a_win_does_and_undo_retraces_the_game(family, data, seed):
    start = data.draw(positions(family, st.integers(0, 30), most_piles=4))
    favourite = 0 if start.is_winning() else 1
    game, dice = Game(start), Generator(seed)
    while game.winner is None:
        position = game.position
        game.play(position.winning_move() if game.turn == favourite else at_random(position, dice))
    assert game.winner == favourite
    for _ in game.moves:
        game.undo()
    assert game.position == start


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize(
    "family", [it for it in FAMILIES.values() if it.largest_pile == LARGEST_PILE]
)
def test_the_largest_positions_are_solved_without_listing_moves(family, last_wins, monkeypatch):
    monkeypatch.delattr(Rule, "legal_moves")
    if "legal_moves" in vars(family):
        monkeypatch.delattr(family, "legal_moves")
    piles = [10**18 - 3**index % 10**17 for index in range(family.example().pile_count or 64)]
    position = Position(piles, family.example().text, last_wins)
    if not position.is_winning():
        position = position.play(at_random(position, Generator(0)))
    assert not position.play(position.winning_move()).is_winning()


@given(st.sets(st.integers(1, 30), min_size=1, max_size=6))
def test_a_set_keeps_its_values_beyond_the_table(amounts):
    rule = read_rule("set:" + ",".join(map(str, amounts)))
    for pile in [*range(200), *range(10**18 - 200, 10**18)]:
        options = {rule.value(pile - take) for take in amounts if take <= pile}
        assert rule.value(pile) == min(set(range(8)) - options)


def test_wythoff_is_exact_where_floating_point_is_not():
    # (F(2n), F(2n + 1)) is a safe pair, and as close to the golden ratio as pairs come.
    smaller, larger = 3, 5
    while larger < 10**18:
        assert not Position([smaller, larger], "wythoff", last_wins=True).is_winning()
        assert Position([smaller + 1, larger + 1], "wythoff", last_wins=True).is_winning()
        smaller, larger = smaller + larger, smaller + 2 * larger


@given(
    st.text()
    | st.from_regex(r"((upto|set|moore|half|row) ?:?[-0-9,. ]{0,12}[+ ]?){1,3}", fullmatch=True)
)
def test_any_text_is_a_rule_or_a_nim_error(text):
    try:
        rule = read_rule(text)
    except NimError as error:
        assert str(error).isprintable()
    else:
        assert read_rule(rule.text).text == rule.text
