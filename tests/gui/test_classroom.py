"""Hiding the answers, by the option or by the setting."""

from nimgame.gui.state.routes import ToIntro
from tests.gui.driver import Driver, restarted
from tests.matches import make_setup
from tests.storage.test_store import finished


def test_the_setting_hides_the_answers_and_is_remembered(window):
    game = Driver(window, ToIntro(make_setup("123")))
    game.app.store.keep(finished())
    game.press("For teachers", "Hidden", "Back", "Records")
    assert game.sees("Sam") and not game.sees("Delete")
    game.press("Back", "More games")
    assert not game.sees("Best for you")
    game.press("Marienbad", "Start")
    assert game.match.setup.first == "coin" and not game.settle().sees("Hint")
    game = restarted(game)
    assert game.app.settings.classroom
    game.press("For teachers", "Shown", "Back", "Records")
    assert game.sees("Delete")


def test_the_option_locks_the_setting_for_one_run(window):
    game = Driver(window, ToIntro(make_setup("123")), classroom=True)
    assert not game.sees("For teachers")
    game.press("Settings", "Muted")
    assert game.app.settings.classroom and not game.sees("Shown")
    game.press("Done", "More games")
    assert game.sees("Best for you"), "the command line asked for it"
    assert not restarted(game).app.settings.classroom
