"""Hints, the coach and Why, in Play."""

from itertools import pairwise
from math import dist, gcd

import pytest

from nimgame.coach.pictures import has_no_trick
from nimgame.engine.rules import examples, read_rule
from nimgame.gui.board.view import Marble
from nimgame.gui.paint import theme
from tests.gui.driver import frames_of, spots_of
from tests.gui.test_layout import NAMES, check
from tests.gui.test_looks import has_colour
from tests.gui.tour import watching

LARGEST = [
    *[(rule, "300") for rule in ("half", "upto:1", "upto:999", "set:3,29,30", "fibonacci")],
    *[("wythoff", piles) for piles in ("140 160", "299 1", "1 299", "24 23")],
    *[(rule, "256 14 8 6 6 4 4 2") for rule in ("any", "half", "upto:200", "set:1,3,4", "moore:7")],
]


def test_a_hint_shows_the_picture_and_then_the_move_and_starts_afresh_each_turn(play):
    game = play(piles="47")
    game.press("Hint")
    assert game.settle().sees("Take what is left over") and frames_of(game.scene.table.board)
    assert game.selected == (0,) and not game.scene.table.board.view.cues.gold
    game.key("h", "h")
    assert game.sees("Safe! That leaves every tray full") and game.selected == (16,)
    game.key("return")
    assert not frames_of(game.settle().scene.table.board)
    game.press("Undo")
    assert not game.settle().sees("tray")


def test_in_a_lost_position_the_hint_says_so_and_holds_out(play):
    game = play("marienbad")
    game.key("h")
    assert game.sees("Every bundle has a twin", "hope")
    game.key("h")
    assert game.selected == (0, 0, 0, 1)


def test_the_marbles_glide_into_trays_and_a_selection_previews_what_it_leaves(play):
    game = play("123", piles="15")
    plain = game.marble(0, 1)
    game.press("Coach")
    game.wait(0.35)
    on_the_way, in_a_tray = (
        game.scene.table.board._spots_now()[Marble(0, 14)][:2],
        game.marble(0, 1),
    )
    assert 0 < dist(plain, on_the_way) < dist(plain, in_a_tray)
    assert game.settle().sees("4 4 4 2", "Take what is left over.")
    assert has_colour(game, in_a_tray, 45, theme.GOLD)
    game.point(game.marble(0, 3))
    assert game.sees("4 4 3", "A trap!")
    game.point(game.marble(0, 2))
    assert (
        game.sees("Safe!")
        and game.sees("4 4 4")
        and not game.sees("4 4 4 2")
        and not game.match.turns
    )
    game.key("c")
    assert game.settle().marble(0, 1) == plain


def test_bundles_gather_anew_for_a_selection_but_never_under_the_pointer(play):
    game = play("marienbad", piles="1 2 8")
    game.key("c")
    spots = game.settle().table.board.spots()
    game.point(game.marble(2, 5))
    assert game.settle().table.board.spots() == spots and game.sees("Safe!")
    game.key("down", "down", *["right"] * 5)
    assert game.settle().table.board.spots() != spots and game.sees("gives every bundle a twin")


@pytest.mark.parametrize("last_wins", [False, True])
@pytest.mark.parametrize("rule", examples())
@pytest.mark.parametrize("several", [False, True])
@pytest.mark.full_tier("half", "upto:3")
def test_clicking_what_is_ringed_in_gold_beats_perfect(play, rule, last_wins, several):
    piles = "3 4 6" if several and read_rule(rule).pile_count is None else None
    game = play(
        rule=rule, piles=piles, last_wins=last_wins, first="winnable", players="human perfect"
    )
    game.key("c")
    while game.settle().scene_name == "Play":
        board, gold = game.scene.table.board, game.scene.table.board.view.cues.gold
        if board.is_places:
            assert has_colour(game, game.place(*game.position.play(gold).piles), 50, theme.GOLD)
        else:
            has_picture = frames_of(board) or board.layout.lanes or board.view.markup.now.rows
            assert board.view.markup.is_the_coachs and (has_picture or has_no_trick(game.position))
            for spot in map(board.spots().get, board.view.pick(gold).marbles):
                assert has_colour(game, spot[:2], 0.7 * spot.size, theme.GOLD)
        game.take(gold)
        game.point((0, 0))
    assert game.sees("You win!")


@pytest.mark.parametrize(
    ("rule", "piles", "board"), [("set:1,3,4", "17", "Track"), ("wythoff", "6 9", "Queen")]
)
def test_a_trick_of_places_turns_the_marbles_into_their_board_and_back(play, rule, piles, board):
    game = play(rule=rule, piles=piles, last_wins=True)
    game.key("h", "h")
    assert type(game.settle().scene.table.board).__name__ == f"{board}Board"
    safe = {
        "Track": {(0,), (2,), (7,), (9,), (14,), (16,)},
        "Queen": {(0, 0), (1, 2), (2, 1), (3, 5), (5, 3), (4, 7)},
    }
    assert set(game.scene.table.board.view.markup.marks) == safe[board]
    if board == "Track":
        assert len({game.place(it)[0] for it in (2, 9, 16)}) == 1, "the safe stones line up"
    game.take(game.position.winning_move())
    assert not game.settle().scene.table.board.is_places


@pytest.mark.parametrize(("rule", "piles"), LARGEST)
@pytest.mark.full_tier(every=5)
def test_the_coach_fits_the_largest_boards_and_always_marks_the_move(play, rule, piles):
    game = play(rule=rule, piles=piles, names=NAMES, players="human human", first="winnable")
    for key in "hhhc":
        game.key(key)
        check(game.settle())
    game.key("escape")
    check(game.settle())
    board = game.scene.table.board
    assert board.view.cues.gold == (game.position.winning_move() or ())
    assert (
        board.is_places
        or frames_of(board)
        or game.sees("Take the gold marbles. ")
        or game.sees("no safe move")
    )


def test_why_plays_each_reply_with_its_answer_and_changes_nothing(play):
    game, told = play("123", piles="11"), []
    game.press("Coach", "Why?")
    for _ in watching(game):
        told.append((game.table.caption.words, *game.table.board.view.piles))
    assert told == [
        ("You take 2. That is safe.", 9),
        *((f"If Computer takes {n}… …you take {4 - n}. Safe again!", 5) for n in (1, 2, 3)),
    ]
    game.settle().press("Why?", "Skip")
    assert game.settle().scene.table.board.view.piles == (11,) and not game.match.turns


@pytest.mark.parametrize(
    ("rule", "period"), [("upto:2", 3), ("upto:3", 4), ("upto:4", 5), ("set:1,3,4", 7)]
)
@pytest.mark.full_tier
def test_without_the_coach_the_tracks_lines_have_nothing_to_do_with_the_trick(play, rule, period):
    for pile in range(14, 61, 3):
        spots = spots_of(play(rule=rule, piles=str(pile), board="track").table.board)[0]
        line = [x for x, y, _ in spots if y == spots[0].y]
        assert gcd(len(line), period) == 1
        assert len({round(b - a) for a, b in pairwise(line)}) == 1


def test_the_coach_follows_two_computers(play):
    game = play("123", players="perfect perfect", names=("Ann", "Bo"), settle=False)
    game.key("c", "s", "s")
    assert game.settle().sees("Safe! That leaves every tray full") and not game.sees("Hint")


def test_a_classroom_has_no_hints_coach_verdicts_or_secrets(intro):
    intro.app.settings.classroom = intro.app.settings.coach = True
    intro.press("More games", "More", "How to play")
    assert intro.sees("Take turns") and not intro.sees("secret")
    intro.press("Play this game", "Start")
    intro.settle().key("h", "c", "h", "h", "w")
    assert not any(map(intro.sees, ["Hint", "Coach", "afe", "row"])) and not any(intro.selected)
    intro.play_out()
    intro.press("Look back")
    intro.settle().key("t", "m", "s")
    assert intro.sees("You took") and not any(map(intro.sees, ["afe", "trap", "slip", "TRY"]))
    assert not intro.scene.table.board.view.markup.is_the_coachs
    check(intro)
