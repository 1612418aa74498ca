"""The menu's two classroom games, and one game after another."""

import pytest

from nimgame.cli.opening import opened_by
from nimgame.gui.state.routes import ToIntro
from nimgame.gui.widgets.choice import Choice
from nimgame.match.match import series
from tests.gui.climber import labels
from tests.gui.driver import Driver, restarted

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


@pytest.fixture
def menu(window):
    return Driver(window, ToIntro())


def deals(game, count):
    piles = []
    for _ in range(count):
        piles.append(game.match.deal.start.piles)
        game.play_out()
        game.press("Play again")
    return piles


@pytest.mark.parametrize(
    ("card", "rule"), [("Half the pile", "half"), ("One, two, three", "upto:3")]
)
def test_a_card_opens_a_short_setup_and_start_plays(menu, card, rule):
    assert labels(menu)[:5] == ["Half the pile", "One, two, three", "Learn", "Arcade", "More games"]
    menu.press(card)
    assert [row.label for row in menu.scene.form.rows] == ["Your name", "Marbles", "Who starts"]
    assert sum(len(it.labels) if isinstance(it, Choice) else 1 for it in menu.scene.widgets) <= 14
    menu.press("Start")
    assert (menu.match.position.rule, menu.match.position.last_wins) == (rule, False)


def test_a_card_keeps_what_a_link_has_set(window, menu):
    game = Driver(window, opened_by("?game=123&piles=9&seed=5&p2=smart", menu.app.store))
    game.press("One, two, three", "Start")
    setup = game.match.setup
    assert (game.match.position.piles, setup.seed, setup.players[1].name) == ((9,), 5, "smart")


def test_a_card_is_its_own_game_whatever_was_played_last(menu):
    menu.press("Half the pile", "More", "Wins: a gem", "Start", "Menu", "Main menu", "Leave")
    menu.press("Half the pile", "Start")
    assert not menu.match.position.last_wins


def test_play_again_deals_afresh_and_the_score_is_in_sight(menu):
    menu.press("One, two, three", "Start")
    first, *later = piles = deals(menu, 5)
    assert first == (21,) and all(map(tuple.__ne__, piles, later))
    assert menu.settle().sees("5 : 0") and restarted(menu).app.store.unfinished().score == (5, 0)


@pytest.mark.parametrize(("label", "pile"), [("Same every game", 21), (None, 9)])
def test_a_pile_that_the_player_fixed_stays(menu, label, pile):
    menu.press("One, two, three")
    menu.press(label) if label else menu.fill(menu.row("Marbles")[0], "9")
    menu.press("Start")
    assert deals(menu, 2) == [(pile,)] * 2


@pytest.mark.parametrize(("keys", "kinds"), [("", 2), ("&piles=21", 1), ("&seed=1", 1)])
def test_so_does_one_that_a_link_or_a_seed_has_fixed(window, menu, keys, kinds):
    game = Driver(window, opened_by(f"?play&game=123{keys}", menu.app.store))
    assert len({*deals(game, 2)}) == kinds


def test_you_choose_shows_each_pile_before_asking_who_starts(menu):
    menu.press("Half the pile", "You choose", "Start")
    for answer, seat in ("Computer starts", 1), ("I start", 0):
        assert menu.settle().sees("Who starts?", f"{menu.match.position.piles[0]} left")
        menu.press(answer)
        assert menu.match.deal.first == seat and not menu.sees("Yes!")
        assert not restarted(menu).app.store.unfinished().is_undecided
        menu.play_out()
        menu.press("Play again")


def test_three_wins_in_a_row_offer_a_harder_game(menu):
    menu.press("One, two, three", "Start")
    for harder in ("123", "perfect"), ("half", "perfect"):
        for wins in 1, 2, 3:
            menu.play_out()
            assert ("Harder game" in labels(menu)) == (wins == 3)
            assert ("Today" in labels(menu)) == (wins == 2)
            menu.press("Play again" if wins < 3 else "Harder game")
        menu.press("Start")
        assert (menu.match.setup.game, menu.match.setup.players[1].name) == harder


def test_a_loss_with_no_safe_move_says_so_and_offers_the_other_side(play):
    game = play("123", piles="9", players="human perfect")
    game.play_out()
    assert game.sees("You never had a safe move.")
    game.press("Swap sides")
    assert (game.match.deal.start.piles, game.match.deal.first) == ((9,), 1)
    assert series(restarted(game).app.store.unfinished()) == "Game 2", "the seed deals another"
    game.play_out()
    assert game.sees("You win!", "1 : 1")


@pytest.mark.parametrize(("pile", "classroom"), [("6", False), ("5", True)])
def test_but_not_after_a_slip_nor_where_answers_are_hidden(play, pile, classroom):
    game = play("123", piles=pile, players="human perfect")
    game.app.settings.classroom = classroom
    game.take((2,))
    game.play_out()
    assert (
        game.sees("Good try!") and not game.sees("safe move") and "Swap sides" not in labels(game)
    )
