"""Today in the window."""

from datetime import date

import pytest

from nimgame.arcade.today import rounds_of
from nimgame.cli.opening import opened_by
from nimgame.gui.state.routes import ToToday
from nimgame.storage.history import history_of
from tests.gui.climber import labels
from tests.gui.driver import restarted
from tests.gui.rounds import choose_side, finish, on_day, through

pytestmark = pytest.mark.usefixtures("drawn_on_demand")


@pytest.fixture
def clock():
    with on_day(2027, 1, 31) as clock:
        yield clock


def is_marked(game):
    (arcade,) = (it for it in game.settle().elements() if it.name == "Arcade")
    return "Today is waiting" in arcade.states["description"]


def test_three_rounds_are_kept_for_their_player_and_shared_without_a_clue(clock, intro):
    for day in "2027-01-29/1", "2027-01-30/0":
        intro.app.store.arcade.note(intro.scene.context.player, "daily", day)
    intro.app.store.remember("address", "https://example.org/")
    assert is_marked(intro)
    intro.press("Arcade", "Today")
    assert intro.sees("2 days in a row") and "Share" not in labels(intro)
    for round_ in rounds_of(date(2027, 1, 31)):
        intro.press("Play")
        assert intro.settle().match.position.rule == round_.trick.rule
        if round_.number == 1:
            finish(intro, wins=False).press("New board")
        finish(intro).press("Next")
    game = restarted(intro)
    assert not is_marked(game)
    game.press("Arcade", "Today", "Share")
    *lines, link = game.app.host.pasted().splitlines()
    assert lines == ["Nim: 2027-01-31", "Easy ✅", "Medium ❌✅", "Hard ✅", "3 days in a row"]
    assert link == "https://example.org/?play&today"
    assert opened_by(link, game.app.store).route == ToToday()
    assert game.sees("All three!") and "Play" not in labels(game)
    assert "Play" in labels(game.become("Ann"))


def test_the_menu_and_today_turn_over_at_midnight_while_they_are_open(clock, intro):
    intro.press("Arcade", "Today", "Play")
    finish(intro).press("Menu")
    assert not is_marked(intro)
    clock.today = lambda: date(2027, 2, 1)
    assert intro.wait(1) and is_marked(intro)
    intro.press("Arcade", "Today")
    clock.today = lambda: date(2027, 2, 2)
    assert intro.settle().scene.rounds == rounds_of(date(2027, 2, 2)) and not intro.sees("in a row")


@pytest.mark.parametrize("wins", [True, False])
def test_a_game_that_runs_past_midnight_counts_for_its_day_and_is_the_last(clock, intro, wins):
    intro.press("Arcade", "Today")
    choose_side(through(intro, 0))
    clock.today = lambda: date(2027, 2, 1)
    finish(intro, wins).press("Next" if wins else "New board")
    assert intro.scene_name == "Today" and intro.sees("Feb 2027")
    assert intro.scene.context.days_won == ({"2027-01-31": 1} if wins else {})


def test_a_win_shows_as_a_streak_on_the_menu_and_as_today_in_the_records(clock, intro):
    intro.press("Arcade", "Today", "Play")
    finish(intro).press("Next", "Back", "Back")
    assert intro.sees("1 day in a row")
    store = intro.app.store
    assert history_of(store, intro.scene.context.player).tallies == [("today", "smart", 1, 1)]
