"""The pictures, their captions and the demonstrations, against brute force."""

import re
from collections import Counter
from itertools import pairwise, product
from operator import sub

import pytest

from nimgame import Position
from nimgame.coach import captions, demos
from nimgame.coach.pictures import Role, Shape, arrangement, safe_places, tied
from tests.brute_force import can_win, is_placed, legal_moves, winning_moves
from tests.coach import reader

FIBONACCI = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89]


def is_for_a_child(words):
    sentences = re.findall(r"\w.*?(?:[.!?](?= |$)|$)", words)
    return 0 < len(sentences) <= 2 and all(len(it.split()) <= 12 for it in sentences)


def moves_that_the_picture_asks_for(position):
    """A player who knows the rule, sees the picture and its previews, and does as it says."""
    picture, moves = arrangement(position), legal_moves(position)
    if picture is None and (
        len(position.piles) > 2 or is_placed(position.rule) or "divi" in position.rule
    ):
        # With no picture, the move is shown in gold.
        return {position.winning_move()} - {None}
    if picture is None:
        safe = safe_places(position, position.piles)
        return {it for it in moves if tuple(map(sub, position.piles, it)) in safe}
    idea, last = captions.captions(position).idea, picture.groups[-1:]
    if idea == "Take what is left over.":
        return {(it.marbles,) for it in last if it.marbles < it.capacity}
    if idea == "Leave full pairs, and one more.":
        return {it for it in moves if position.play(it).piles[0] % 2}
    if idea == "Make the last move, and win!":
        return {it for it in moves if position.play(it).is_over()}
    if re.search("two sides (of the line )?match", idea):
        return {it for it in moves if reader.is_mirrored(position.play(it))}
    if idea == "Open the ring so that it leaves no shadow.":
        return {it for it in moves if reader.searched_values(position.play(it)) == [0]}
    if idea == "Take them all, and win!":
        return {position.piles}
    if idea == "Take the smallest block.":
        return {(it.marbles,) for it in last if it.role is not Role.ASIDE} & set(moves)

    def looks_right(left):
        if (preview := arrangement(left)).shape is Shape.MIRROR:
            return reader.is_mirrored(left)
        tied = Counter(it for tie in preview.ties for it in tie)
        alone = [it.marbles for it in (Counter(preview.groups) - tied).elements()]
        if re.search("bomb|one lonely", captions.captions(left).idea):
            return alone == [1] and all(it.marbles == 1 for it in preview.groups)
        return not alone

    assert re.search("twin|teams|only ones|shadows of 1|only the bomb", idea), idea
    return {
        it
        for it in moves
        if len(position.piles) > 1 or picture.shape is Shape.BUNDLES or is_placed(position.rule)
        if looks_right(position.play(it))
    }


@pytest.mark.full_tier("half", "upto:3")
def test_doing_what_the_picture_says_wins_every_winnable_game(positions):
    for position in positions:
        followed = moves_that_the_picture_asks_for(position)
        assert followed <= winning_moves(position), position
        assert bool(followed) == can_win(position), position


@pytest.mark.full_tier(every=5)
def test_each_arrangement_is_true_and_has_something_loose_just_when_it_is_a_trap(positions):
    for position in positions:
        if (picture := arrangement(position)) is None:
            continue
        if picture.shape is Shape.MIRROR:
            move = position.winning_move()
            assert reader.is_mirrored(position.play(move) if move else position)
        if picture.shape in (Shape.MIRROR, Shape.RING):
            continue
        numbers = list(position.piles)
        if picture.shape is Shape.SHADOWS:
            numbers = reader.searched_values(position)
        groups = picture.groups
        assert numbers == [
            sum(it.marbles for it in groups if it.pile == n) for n in range(len(numbers))
        ]
        for tie in picture.ties:
            assert len({it.pile for it in tie}) == picture.tie_size
            assert {(it.marbles, it.role) for it in tie} == {(tie[0].marbles, Role.WHOLE)}
        if picture.shape is Shape.BLOCKS:
            places = [FIBONACCI.index(it.marbles) for it in groups if it.role is not Role.ASIDE]
            assert all(larger > smaller + 1 for larger, smaller in pairwise(places))
        # With no shadow at all, there is nobody to give the bomb to.
        assert any(it.role is Role.LOOSE for it in groups) == can_win(position) or not groups


@pytest.mark.full_tier(every=5)
def test_a_winning_move_takes_from_a_pile_with_the_biggest_loose_bundle(positions):
    for position in filter(can_win, positions):
        picture = arrangement(position)
        if picture and picture.shape is Shape.BUNDLES:
            loose = max(
                (it for it in picture.groups if it.role is Role.LOOSE), key=lambda it: it[0]
            )
            sharing = [it for it in picture.groups if it.marbles == loose.marbles]
            taken_from = [it for it in sharing if position.winning_move()[it.pile]]
            assert any(it.role is Role.LOOSE for it in taken_from), position


def test_the_picture_as_ties_has_its_groups_in_a_row(positions):
    for position in positions:
        if (picture := arrangement(position)) and picture.shape is not Shape.SHADOWS:
            for pile, runs in enumerate(tied(position)):
                whole = [
                    it.marbles for it in picture.groups if it.pile == pile and it.role is Role.WHOLE
                ]
                made = [len(it) for it in runs if it.stop <= position.piles[pile]]
                assert Counter(whole) <= Counter(made)
                assert all(a.stop == b.start for a, b in pairwise(runs))


@pytest.mark.full_tier("half", "upto:3")
def test_the_captions_are_short_and_their_verdicts_true(positions):
    for position, on_places in product(positions, [False, True]):
        left = position.play(legal_moves(position)[-1])
        for is_seen in False, True:
            words, is_safe = captions.on_leaving(left, on_places, is_seen)
            assert is_safe != can_win(left) and is_for_a_child(words), words
            assert left.is_over() or words.startswith("Safe! " if is_safe else "A trap! ")
            assert is_for_a_child(words := captions.on_facing(position, on_places, is_seen)), words
            assert ("hope" in words or "no way out" in words) != can_win(position)


def check_demonstration(position, beats):
    """Every move is legal, and the side that can win never lets go."""
    for beat in beats:
        assert is_for_a_child(words := beat.words("Pip")) or (beat.leads_on and not words), words
        if beat.move:
            assert position.play(beat.move) == beat.position
            assert beat.move in winning_moves(position) or not can_win(position)
            assert can_win(position) or not re.search("[Ss]afe|win", words), beat
        position = beat.position


@pytest.mark.full_tier(every=5)
def test_why_answers_each_kind_of_reply(positions):
    for position in positions[::3]:
        check_demonstration(position, beats := demos.why(position))
        safe = position.play(position.winning_move()) if can_win(position) else position
        tried = {it.move for it in beats if it.sentence.startswith("If ")}
        assert tried == set(legal_moves(safe)) or 3 <= len(tried) <= 4


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize(
    ("rule", "piles"), [("set:2,5", [15]), ("half", [12]), ("wythoff", [5, 7])]
)
def test_check_refutes_the_first_wrong_mark_and_no_right_one(rule, piles, last_wins):
    start = Position(piles, rule, last_wins)
    places = list(product(*(range(pile + 1) for pile in piles)))
    right = [it for it in places if not can_win(Position(it, rule, last_wins))]
    assert demos.check(right, start) is None
    wrong = [it for it in places if it not in right]
    for place in wrong:
        found, beats = demos.check([max(wrong, key=sum), *right, place], start)
        check_demonstration(start, beats)
        assert sum(found) == sum(place) and beats[0].position.piles == found
