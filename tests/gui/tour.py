"""A walk through every scene, dialog and step, which yields wherever there is something to see."""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from nimgame.arcade.stages import CAMPAIGN
from nimgame.engine.wording import say, shown
from nimgame.gui.state.routes import (
    ToCracked,
    ToEnding,
    ToEndless,
    ToIntro,
    ToLadder,
    ToPlay,
    ToReceipt,
    ToReplay,
    ToSetup,
    ToTeachers,
)
from nimgame.gui.widgets.input import Key
from nimgame.school.hand_ins import StageResult, find_lines
from nimgame.school.lessons import LESSONS
from tests.gui.climber import answer, at_stage, can_be_missed, is_done, labels, tie
from tests.gui.rounds import choose_side, finish, on_day, through
from tests.matches import make_match, make_setup
from tests.people import line_from

NAME = "Søren"


def pressing(game, *names):
    for name in names:
        game.press(name)
        yield game.settle()


def watching(game):
    """Each place in a demonstration where its words wait."""
    game.reads_on = False
    while game.settle().table.demo:
        yield game
        game.press("Next")
    game.reads_on = True


def open_game(game, *name, **changes):
    changes = {"first": "p1", "names": (NAME, ""), **changes}
    game.scene.go(ToPlay(make_match(*name, **changes)))
    return game.settle()


def menus(game):
    game.app.host.copy("?")
    yield game.settle()
    yield from pressing(
        game, "Settings", "Done", "Records", "Back", "More games", "More", "How to play"
    )
    for _ in game.scene.pages.items:
        yield from pressing(game, "Show the secret")
        game.scene.pages.key(Key(pygame.K_DOWN))
        game.scene.refresh()
        yield game.settle()
    yield from pressing(game, "Back", "More", "Paste a game", "OK", "Done")
    yield from pressing(game, "Your own rule", "1", "3", "4", "2", "Share", "Back", "Back", "Back")
    for title in game.scene._cards.labels.values():
        yield from pressing(game, title)
        yield from pressing(game, *["Choose"] * (title not in ("One, two, three", "Marienbad")))
        game.click(game.scene._more.rect.center)
        yield game
        game.click(game.scene._more.rect.center)
    for title in game.scene._opponents.values():
        game.click(game.scene._more.rect.center)
        yield from pressing(game, title, "Done")
    yield from pressing(game, "Back", "Half the pile", "Back", "One, two, three", "Back")
    game.scene.go(ToSetup(make_setup(rule="set:2,3", piles="9 9")))
    game.settle()
    for row, typed in ("Marbles", "999"), ("Amounts", "0"), ("Seed", "?"):
        game.fill([it for it in game.row(row) if it.takes_text][-1], typed)
        yield game
    game.app.store.database.notices.append(say("The saved data cannot be read."))
    yield game.settle()


def backups(game):
    store = game.settle().play_as(NAME).app.store
    store.arcade.award(game.scene.context.player, 1, 3)
    yield from pressing(game, "Settings", "Backup", "Save a backup", "OK")
    with TemporaryDirectory() as folder:
        ((name, content),) = game.app.host.files.items()
        (path := Path(folder, name)).write_bytes(content[:-9])
        with patch.object(game.app.host, "files_to_pick", lambda suffix: [path]):
            yield from pressing(game, "Settings", "Backup", "Restore a backup")
        yield game.drop(path)
        path.write_bytes(content)
        game.press("OK")
        yield game.drop(path)
    yield from pressing(game, "Keep only the backup", "Keep them")


def more_games(game):
    for name, last_wins in ("daisy", True), ("kayles", True), ("split", True), ("split", False):
        yield open_game(game, name, piles="12", last_wins=last_wins)
        yield from pressing(game, "Hint", "Hint")
        game.press("Why?")
        yield from watching(game)
        game.take(next(game.position.legal_moves()))
        yield from pressing(game.settle(), "Coach")
        yield from pressing(game, "Coach", "Notebook", "next")
        yield game.note(1, 2, 2, 3).settle()
        game.press("Notebook")
        game.play_out()
        yield game
        yield from pressing(game, "Look back")
    yield open_game(game, rule="upto:2+primes+set:1,3,4", piles="7 9 6", last_wins=True)
    yield from pressing(game, "Hint", "Notebook", "next", "Try one")
    yield game.note(5).settle()
    game.press("I start")
    while not game.settle().scene.dialog:
        game.take(next(game.position.legal_moves()))
    yield game
    yield from pressing(game, "Back to the game", "Notebook")


def games(game):
    for name in "half", "123", "marienbad", "fibonacci", "wythoff":
        yield open_game(game, name)
        yield from pressing(game, "Hint", "Hint")
        game.press("Why?")
        yield from watching(game)
        game.take(game.position.winning_move() or next(game.position.legal_moves()))
        yield from pressing(game.settle(), "Coach")
        yield from pressing(game, "Coach")
    yield from pressing(game, "Menu", "Settings", "Done", "Main menu", "Leave")
    for board in "track", "race":
        yield open_game(game, rule="upto:3", piles="12", board=board, last_wins=board == "race")
        yield game.note(0, 1, 1).settle()
        yield from pressing(game, "Try one", "Try one", "Notebook")
        game.play_out()
        yield game
    yield from pressing(open_game(game, "wythoff", piles="5 4", board="queen"), "Pencil")
    game.click(game.place(2, 2))
    game.press("Check")
    yield from watching(game)
    for name in "123", "marienbad":
        yield from pressing(open_game(game, name), "Tie up")
        yield tie(game, len(game.table.start.piles) - 1, 1, 2)
        yield from pressing(game, "Repeat", "Done")
        game.point(game.marble(len(game.table.start.piles) - 1, 2))
        yield game.settle()
    yield open_game(game, "123", players="human human", names=(NAME, ""))
    game.scene.go(ToPlay(make_match(players="novice adept")))
    game.wait(0.5)
    game.wait(3)
    game.wait(3)
    yield from pressing(game, "Pause")
    open_game(game, "123", piles="7", players="human mystery")
    while game.scene_name == "Play":
        answer(game, is_right=False)
    yield game
    yield from pressing(game, "Look back", "Show the safe move", "Try again")
    while not game.scene.dialog:
        answer(game)
        yield game
    yield from pressing(game, "Look back", "Back", "Menu", "Learn")
    yield from pressing(game, *["No, thanks"] * bool(game.scene.dialog), "Not me", "plus", "Back")
    yield from pressing(game, "Back", "Back", "Records", "Delete records")
    open_game(game, "123", piles="5", players="human perfect", first="p1").play_out()
    yield game
    open_game(game, "123", piles="4", players="human perfect").play_out()
    for _ in range(2):
        game.press("Play again")
        game.play_out()
    yield game
    yield from pressing(game, "Harder game", "Start")


def ladder(game, stages=CAMPAIGN.stages):
    for number in stages:
        for step in range(len(CAMPAIGN.stages[number].steps)):
            yield at_stage(game, number, step, NAME)
            if game.scene_name != "Play" and can_be_missed(game):
                game.reads_on = False
                answer(game, is_right=False)
                yield from watching(game)
                yield game.settle()
            while not is_done(game):
                answer(game)
            yield game
    yield from pressing(at_stage(game, 4, 0, NAME), "Menu", "Resume")
    for _ in range(3):
        while game.scene_name != "StageOver":
            yield answer(game, is_right=False)
        yield from pressing(game, game.scene.default.label)
    for route in ToLadder(), ToEnding(), ToIntro():
        game.scene.go(route)
        yield game.settle()


def arcade(game):
    yield from pressing(game.settle(), "Arcade", "Rush")
    game.press("Start")
    yield from _rush_and_machine(game)


def rounds(game):
    with on_day(2026, 12, 27):
        yield from pressing(game.settle(), "Arcade", "Today", "left", "right", "Play")
        yield finish(game, wins=False)
        yield from pressing(game, "New board", "Menu", "Back")
        for _ in range(3):
            game.press("Play")
            yield finish(game)
            yield from pressing(game, "Next")
        yield from pressing(game, "Back")
    game.scene.go(ToEndless(6))
    for _ in range(11):
        yield game.settle()
        yield through(game, 1)
        yield finish(game)
        game.press("Next")
    yield from pressing(game, "New run", "Keep playing", "Tricks", "Back")
    yield from pressing(through(game, 0), "Notebook", "Small game")
    yield finish(game)
    game.press("Back to the game")
    for is_right, label in (False, "New board"), (True, "New board"), (False, "Next"):
        yield finish(choose_side(game.settle(), is_right), wins=False)
        yield from pressing(game, label)
    yield from pressing(game, "The trick")
    for name in "set:2,3,5/loses/1", "set:2,3,5/wins/1":
        game.scene.go(ToReplay(name, ToIntro()))
        for marks in (0,), (0, 0, 1, 2, 3, 4), (0, 0):
            yield game.settle().note(*marks)
            yield finish(game, wins=False)
            game.press("New board")
    for name in "divisors/loses/1", "half/wins/1", "primes/wins/1", "ring:1,4/wins/1":
        game.scene.go(ToCracked(name, ToIntro(), is_new=True, prize="heart" * ("a" in name)))
        yield game.settle()
    yield from pressing(game, "Next", "Records")


def _rush_and_machine(game):
    game.wait(1)
    yield game
    for is_right in True, True, True, False, False, False:
        game.answer(is_right)
        yield game
    game.wait(5)
    yield game.settle()
    yield from pressing(game, "See my misses", "Back", "Back", "Machine", "Change", "Cancel")
    yield from pressing(game, "Forget", "Keep it", "Train 1")
    while "Next" in labels(game):
        yield from pressing(game, "Next")
    yield from pressing(game, "Train 10", "Train 1,000", "The trick", "Show me", "Play it")
    while "Stop" in labels(game):
        yield answer(game)


def a_class(game):
    yield from pressing(game.settle(), "For teachers", "Class")
    yield game.paste("?")
    yield from pressing(game, "It is a class list", "OK", "Type a name", "Back")
    names = [f"{NAME} {it}ø" for it in "øæåéèêëàâ"] + ["Ðø Åø"]
    yield game.paste("\n".join(f"{name};4ø;{'ø' * 50};1;2;3;4" for name in names))
    yield from pressing(game, "1", "2", "2", "Add 10 names")
    stages = {1: StageResult(True, 3), 2: StageResult(failures=4), 3: StageResult()}
    games = {"lesson.race": (12, 10, 2), "lesson.machine": (1, 0), "123": (3, 1)}
    lines = [line_from(it, stages, games) for it in ("Ðø", NAME, "Ø" * 12, "Åsø")]
    yield game.paste(" ".join(lines)[:-9])
    yield from pressing(game, "Join all", "Back", "Export CSV", "OK", "Undo paste", "Keep them")
    yield from pressing(game, "My class", "New class")
    game.type("4ø")
    yield from pressing(game, "OK", "4ø", "Remove", "Keep them", "4ø")
    game.pick(shown(say("My class")))
    for label in "Rename", "Join", "Part", "Change class":
        game.scene.menus.open(next(row for row in game.scene.results.rows if row.pupils[1:]))
        yield game.settle()
        yield from pressing(game, label, "Back")
    game.scene.go(ToReceipt(find_lines(lines[0])))
    yield game.settle()
    game.scene.go(ToTeachers())
    game.settle()


def school(game):
    yield from a_class(game)
    for lesson in LESSONS.values():
        yield from pressing(game, lesson.title, "Answers", "Back")
    yield from pressing(game, "Any stage", "Share", "OK")
    game.type("ø.ø")
    yield from pressing(game, "OK")
    game.app.store.remember("address", "ø")
    yield from pressing(game, "Back", "Back", "Any game", "More", "Done", "Share", "Back", "Back")
    yield from pressing(game, lesson.title, "For pupils", "Open it here", "Open", "plus")
    game.type("Åsø")
    yield from pressing(game, "OK", "Hand in", "Back", "Back")


def sharing(game):
    """Each kind of scene again, under the badge that says who is playing."""
    game.scene.context.visit.introduce(game.app.store.players.add(NAME))
    game.app.store.players.add("Åsø")
    game.scene.go(ToIntro())
    yield from pressing(game.settle(), "Not me", "plus")
    game.type("Åsø")
    yield from pressing(
        game, "OK", "Back", "Back", "More games", "A friend", "A guest", "Back", "Start"
    )
    yield from pressing(game, "Not me", f"I am {NAME}")
    game.play_out()
    yield game
    yield from pressing(game, "Look back", "Back", "Menu", "Records", "Hand in", "Back", "Back")
    yield from pressing(game, "Arcade", "Machine", "Change", "Cancel", "Back", "Rush", "Start")
    yield open_game(game, rule="upto:3", piles="12", board="race")
    game.play_out()
    yield game
    yield from ladder(game, [3])


PARTS = menus, backups, games, more_games, ladder, arcade, rounds, school, sharing
