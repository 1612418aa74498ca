"""Endless in the window, and the collection."""

import pytest

from nimgame.arcade.tricks import Kind, Trick, levels
from nimgame.cli.opening import opened_by
from nimgame.gui.state.routes import ToCracked, ToEndless, ToIntro, ToReplay
from nimgame.gui.table.trick_picture import secret_of
from nimgame.storage.rounds import collection
from tests import brute_force
from tests.gui.climber import labels
from tests.gui.driver import Driver, restarted
from tests.gui.rounds import choose_side, finish, move, through
from tests.gui.test_fair_play import board, saved, second_window
from tests.gui.test_layout import check

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


def at_the_doors(game, seed=5):
    game.scene.go(ToEndless(seed))
    return game.settle()


def hearts(game):
    return game.table.standing.hearts


def tricks(game):
    return collection(game.app.store, game.scene.context.player)


def test_a_round_from_the_menu_to_the_collection(intro):
    intro.press("Arcade", "Endless")
    trick = intro.scene.offered[0].trick
    assert through(intro, 0).table.open_notebook and "Hint" not in labels(intro)
    assert not {"Hint", "Undo", "Coach", "Small game", "Try one"} & {*labels(choose_side(intro))}
    assert finish(intro).sees("Cracked!", secret_of(trick), "trick 1 of your collection")
    intro.press("Next")
    assert intro.sees("Round 2")
    game = restarted(intro)
    game.press("Arcade")
    assert game.sees("Round 2")
    game.press("Back", "Records")
    assert game.sees("Best Endless run 1", "Tricks cracked 1", "1 of 1")
    game.press("Tricks", "Play again")
    assert game.settle().match.position.rule == trick.rule and hearts(game) is None
    finish(game).press("Next")
    assert game.sees("1 trick cracked")


def test_a_loss_shows_the_slip_costs_a_heart_and_deals_another_board(intro):
    start = choose_side(through(at_the_doors(intro), 0)).match.deal.start
    before = intro.position
    trap = move(intro, is_right=False).match.turns[intro.match.deal.first].after.piles[0]
    (safe,) = (before.play(it).piles[0] for it in brute_force.winning_moves(before))
    assert finish(intro).sees(f"You left {trap}, a trap. Leaving {safe} was safe.")
    assert hearts(intro) == 2 and not intro.table.board.view.markup.now.groups
    intro.press("New board")
    again = intro.settle().match.deal.start
    assert (again.rule, hearts(intro)) == (start.rule, 2) and again != start


@pytest.mark.parametrize("seed", [5, 6, 7, 8])
def test_a_wrong_choice_of_who_starts_is_named_as_the_slip(intro, seed):
    should_start = through(at_the_doors(intro, seed), 0).match.position.is_winning()
    finish(choose_side(intro, is_right=False))
    assert intro.sees("You should have started." if should_start else "So let")


def test_the_notebook_asks_number_by_number_and_a_loss_corrects_the_first_wrong_mark(intro):
    intro.scene.go(ToReplay("set:2,4,5/loses/1", ToIntro()))
    assert intro.settle().sees("Leaving 0 ends the game, and loses")
    assert intro.note(0, 0, 1, 1, 2, 3, 4).sees("If 5 can reach green")
    finish(intro, wins=False)
    assert intro.sees("4 is a trap: a move from it leaves 2, which is safe.")


def test_the_harder_door_wins_back_a_heart_and_three_losses_end_the_run(intro):
    finish(through(at_the_doors(intro), 0), wins=False).press("New board")
    finish(intro).press("Next")
    assert intro.sees("Wins back a heart") and finish(through(intro, 1)).sees("and a heart")
    intro.press("Next")
    assert hearts(through(intro, 0)) == 3
    for label in "New board", "New board", "Next":
        finish(intro, wins=False).press(label)
    assert intro.sees("Out of hearts", "2 rounds won", "your best run")
    intro.press("The trick")
    assert intro.sees(secret_of(intro.scene.trick)) and len(tricks(intro)) == 2
    intro.press("Next", "Keep trying")
    finish(intro).press("Next")
    assert intro.sees("2 rounds won") and len(tricks(intro)) == 3
    intro.press("New run")
    assert hearts(through(intro, 0)) == 3 and intro.sees("Round 1")


def test_leaving_at_any_move_brings_back_the_same_board_and_no_heart(intro):
    game = choose_side(through(at_the_doors(intro), 0))
    while game.scene_name == "Play":
        left = board(game)
        game = at_the_doors(restarted(game))
        assert board(game) == left and hearts(game) == 3
        move(game, is_right=False)
    assert hearts(at_the_doors(restarted(game))) == 2


def test_a_second_window_is_no_undo_and_no_second_door(intro):
    at_a_door = at_the_doors(second_window(at_the_doors(intro)))
    in_the_game = at_the_doors(second_window(choose_side(through(intro, 0))))
    saved(finish(intro, wins=False))
    assert hearts(move(in_the_game)) == 2 and in_the_game.match.is_undecided
    assert board(through(at_a_door, 1)) == board(in_the_game)


def test_a_window_that_is_behind_cannot_write_over_a_loss(intro):
    stale = choose_side(through(at_the_doors(intro), 0)).scene.mode
    earlier = stale._saved.game(0)
    finish(intro, wins=False)
    stale._saved.keep(stale.round, earlier)
    assert stale._saved.game(0) is None and stale._saved.rounds()[0].losses == 1


def test_small_games_cost_nothing_and_stay_small(intro):
    real = board(through(at_the_doors(intro), 0))
    pile = real[0].start.piles[0]
    intro.press("Try one")
    assert intro.note(pile // 2 + 1).sees(f"up to {pile // 2}")
    intro.press("Try one", "Small game")
    assert intro.settle().match.deal.start.piles[0] <= pile // 2
    finish(intro, wins=False).press("Back to the game")
    assert board(intro.settle()) == real and hearts(intro) == 3


def test_a_seed_gives_everyone_the_same_doors_and_boards_and_spares_their_own_run(intro):
    intro.press("Arcade", "Endless")
    finish(through(intro, 0)).press("Next")
    seen = []
    for name in "Player", "Ann", "Ben":
        link = opened_by(f"?play&endless&seed=42&name1={name}", intro.app.store)
        game = Driver(intro.app.window, link, intro.app.store).settle()
        first = game.scene.offered
        finish(through(game, 1)).press("Next")
        seen.append((first, game.scene.offered, through(game, 0).match.deal.start))
        if name == "Player":
            assert at_the_doors(game, None).sees("Round 2")
    assert seen[0] == seen[1] == seen[2]


def test_each_child_has_their_own_run_and_tricks(intro):
    intro.press("Arcade")
    intro.become("Ann").press("Endless")
    finish(through(intro, 0)).press("Next")
    assert intro.become("Ben").sees("Round 1") and not tricks(intro)
    assert intro.become("Ann").sees("Round 2")


def test_a_run_leaves_the_unfinished_game_alone(play):
    game = play(piles="47")
    game.take((16,))
    finish(through(at_the_doors(game.settle()), 0)).scene.go(ToIntro())
    assert game.settle().sees("Continue")


def test_a_classroom_sees_neither_the_slip_nor_the_trick(intro):
    intro.app.settings.classroom = True
    finish(through(at_the_doors(intro), 0), wins=False)
    assert not (intro.sees("safe.") or intro.table.board.view.cues.gold)
    intro.press("New board")
    assert finish(intro).sees("Cracked!") and not intro.sees("repeat")
    intro.press("Next", "Tricks")
    assert not intro.sees("repeat") and not any("repeat" in it for it in intro.scene.spoken)


def some_of_each_level(full):
    for level in levels():
        suitable = [trick for trick in level.tricks if level.suits(trick)]
        yield from {*suitable[:: 7 if full else 200], suitable[-1]}


@pytest.mark.full_tier
def test_every_kind_of_trick_can_be_won_by_mouse_and_is_pictured(intro, full):
    for trick in some_of_each_level(full):
        intro.scene.go(ToReplay(trick.name, ToIntro()))
        assert finish(intro).scene.trick == trick
        check(intro)


@pytest.mark.parametrize("name", ["set:1,3,4/wins/1", "set:2,4,5/loses/1", "divisors/loses/1"])
def test_the_period_that_is_told_is_true(intro, name):
    intro.scene.go(ToCracked(name, ToIntro()))
    trick = intro.settle().scene.trick
    *start, period = (int(it) for it in secret_of(trick).strip(".").split() if it.isdecimal())
    wins = [brute_force.can_win(trick.position([size])) for size in range(sum(start), 60)]
    assert trick.kind is Kind.NUMBERS and wins[period:] == wins[:-period]
    assert all(wins[less:] != wins[:-less] for less in range(1, period))


def test_a_saved_trick_that_makes_no_sense_is_left_out(intro):
    finish(through(at_the_doors(intro), 0))
    for name in "wythoff/wins/2", "ring:1/wins/2", "?":
        intro.app.store.database.add(("UPDATE rounds SET trick = ?", [name]))
        assert not tricks(intro) and at_the_doors(intro).sees("Which way?")
        with pytest.raises(ValueError):
            Trick.named(name)
