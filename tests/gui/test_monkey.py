"""A seeded monkey, which must never crash the window or break the rules."""

import random
from datetime import date
from functools import partial
from itertools import count, cycle
from unittest.mock import Mock

import pygame
import pytest

from nimgame.arcade.endless import Round
from nimgame.arcade.ladder import deal
from nimgame.arcade.stages import CAMPAIGN
from nimgame.arcade.tricks import draw
from nimgame.coach.review import judge
from nimgame.gui.paint.cache import CACHE
from nimgame.gui.renderer import Renderer
from nimgame.gui.state.routes import (
    ToArcade,
    ToClass,
    ToClassList,
    ToCracked,
    ToDaily,
    ToEnding,
    ToEndless,
    ToGameOver,
    ToGuide,
    ToHandIn,
    ToIntro,
    ToInvent,
    ToLadder,
    ToLesson,
    ToLobby,
    ToMachine,
    ToMachineSetup,
    ToPlay,
    ToPractice,
    ToReceipt,
    ToRecords,
    ToReplay,
    ToRetry,
    ToRoundLost,
    ToRush,
    ToSetup,
    ToShare,
    ToSlip,
    ToStage,
    ToTeachers,
    ToToday,
    ToTricks,
    ToWho,
    to_match,
)
from nimgame.match.match import Match
from nimgame.match.presets import OWN_RULE, PRESETS
from nimgame.match.setup import check_piles
from nimgame.school.hand_ins import find_lines
from nimgame.school.lessons import LESSONS
from nimgame.school.links import options_of
from tests import brute_force
from tests.gui.driver import restarted
from tests.matches import make_setup, play_out
from tests.people import line_from

KEYS = [
    *["return", "space", "tab", "shift+tab", "left", "right", "right", "up", "down", "escape"],
    *["backspace", "delete", "home", "end", "page up", "u", "s", "f", "ctrl+a", "ctrl+x", "ctrl+v"],
    *["h", "c", "c", "m", "t", "t", "w", "p", "k", "l", "r", "d", "i", "o", "x"],
]
TEXTS = [*"1111222339", "0", "-", ",", "..", " ", "abc", "太", "\u0301", "\u200b", "\n", "²"]


def to_a_review(setup):
    return to_match(play_out(Match(setup)))


def to_a_slip(setup):
    match = deal(CAMPAIGN, CAMPAIGN.ladder[3], 0)
    start = match.position
    match.play(next(it for it in start.legal_moves() if it != start.winning_move()))
    return ToSlip(play_out(match), judge(start, match.moves)[0])


def any_trick():
    return draw(random.randrange(13), random)


def to_a_lost_round(setup):
    match = Round(0, any_trick()).deal(1)
    match.decide(int(match.position.is_winning()))
    return ToRoundLost(play_out(match), ToEndless(), "Round 1", 2)


def to_a_puzzle(number, step, setup):
    return ToPractice(CAMPAIGN.stages[number], step, ToStage(number))


STARTS = [
    ToSetup,
    to_a_review,
    lambda setup: ToGuide(ToSetup(setup)),
    lambda setup: ToRetry((review := to_a_review(setup)).subject, 2, review),
    lambda setup: ToGameOver(play_out(Match(setup))),
    lambda setup: ToPlay(Match(make_setup(rule="set:2,3", board=random.choice(["track", "race"])))),
    lambda setup: ToPlay(Match(make_setup("wythoff", board="queen"))),
    lambda setup: ToStage(random.randint(1, 25)),
    lambda setup: ToPlay(deal(CAMPAIGN, CAMPAIGN.ladder[3], 1)),
    lambda setup: ToGameOver(play_out(deal(CAMPAIGN, CAMPAIGN.ladder[0], 4))),
    *(
        partial(to_a_puzzle, *it)
        for it in [(1, 1), (2, 1), (10, 2), (11, 2), (3, 2), (15, 0), (17, 1), (19, 0), (22, 1)]
    ),
    lambda setup: ToPlay(Match(make_setup(random.choice(["daisy", "kayles", "split"])))),
    lambda setup: ToPlay(Match(make_setup("kayles", piles="4 9 5", last_wins=False))),
    lambda setup: ToPlay(Match(make_setup(rule="divisors+upto:2+primes"))),
    lambda setup: ToInvent(OWN_RULE.setup(), ToIntro()),
    lambda setup: ToEnding(),
    lambda setup: ToLadder(),
    lambda setup: ToArcade(),
    lambda setup: ToToday(),
    lambda setup: ToDaily(date.today(), random.randrange(3)),
    lambda setup: ToEndless(random.choice([None, 1])),
    lambda setup: ToReplay(any_trick().name, ToIntro()),
    lambda setup: ToCracked(any_trick().name, ToEndless()),
    lambda setup: ToTricks("player", ToIntro()),
    to_a_lost_round,
    to_a_slip,
    *[lambda setup: ToMachine()] * 2,
    lambda setup: ToMachineSetup(),
    lambda setup: ToRush(),
    lambda setup: ToLobby(),
    lambda setup: ToRecords(),
    lambda setup: ToWho(ToIntro()),
    lambda setup: ToTeachers(),
    lambda setup: ToLesson(random.choice([*LESSONS.values()])),
    lambda setup: ToShare("A game", options_of(setup), ToSetup(setup, is_to_share=True)),
    lambda setup: ToHandIn(ToIntro()),
    lambda setup: ToClass(find_lines(line_from("Ape") + line_from("Ape", device="another"))),
    lambda setup: ToClassList("Ape,Reed\nMonkey,Cole"),
    lambda setup: ToReceipt(find_lines(line_from("Monkey", class_name="4B"))),
    lambda setup: ToGameOver(play_out(Match(make_setup("wythoff", board="queen")))),
    ToIntro,
]


def somewhere(game, dice):
    """Mostly a place where something is, as a monkey's luck needs the help."""
    if hasattr(game.scene, "table") and not game.scene.dialog and dice.random() < 0.6:
        pile = dice.randrange(len(game.scene.table.board.view.piles))
        if size := game.scene.table.board.view.piles[pile]:
            return game.marble(pile, min(dice.randint(1, 4), size))
    rect = dice.choice([game.scene.bounds, *(w.rect for w in game.app.front.widgets)])
    return dice.uniform(rect.left, rect.right), dice.uniform(rect.top, rect.bottom)


def act(game, dice):
    at, size = somewhere(game, dice), (dice.randint(800, 1100), dice.randint(450, 700))
    actions = [
        (20, lambda: game.click(at, dice.choice([1, 1, 1, 1, 2, 3]), dice.randint(1, 2))),
        (12, lambda: [game.click(at), game.click(at)]),
        (4, lambda: game.drag(at, somewhere(game, dice))),
        (2, lambda: game.down(at)),
        (2, lambda: game.up(at)),
        (4, lambda: game.wheel(at, dice.choice([-3, -1, 1, 3]))),
        (20, lambda: game.key(dice.choice(KEYS))),
        (4, lambda: game.key("return")),
        (5, lambda: game.type(dice.choice(TEXTS))),
        (25, lambda: game.wait(dice.choice([0.016, 0.2, 3, 3]))),
        (0.5, lambda: setattr(game.app.window, "size", size)),
        (
            0.5,
            lambda: game.post(
                dice.choice([pygame.WINDOWCLOSE, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST])
            ),
        ),
    ]
    weights, functions = zip(*actions, strict=True)
    dice.choices(functions, weights)[0]()


def check_the_game_is_legal(game):
    match = game.match
    check_piles(match.setup.piles, match.setup.rule, match.setup.last_wins)
    piles, limit, seat = match.deal.start.piles, match.deal.start.limit, match.deal.first
    rule = match.deal.start.rule
    for turn in match.turns:
        assert turn.seat == seat
        assert brute_force.allows(rule, piles, limit, turn.move)
        (rule, piles, limit), seat = brute_force.after(rule, piles, limit, turn.move), 1 - seat
    assert match.position.piles == piles and min(piles) >= 0
    assert sum(match.score) <= match.deal.number - (match.winner is None)
    if not hasattr(game.scene, "table"):
        assert match.position.is_over()
    elif selection := game.scene.table.picker.selection:
        assert match.is_human(seat) and selection.position == match.position


def check_that_the_frame_is_as_good_as_fresh(game):
    """Nothing changes without being redrawn, no cache alters the picture, and nor does drawing."""
    game.wait()
    if game.app.running and not game.app.renderer.fading:
        kept = pygame.image.tobytes(game.picture(), "RGB")
        CACHE.clear()
        fresh = game.app.window.get_surface().copy()
        game.scene.stale = True
        Renderer(fresh, game.app.host.least_scale).draw(fresh, game.scene, game.app.toast)
        assert kept == pygame.image.tobytes(fresh, "RGB"), game.scene_name


@pytest.mark.parametrize("seed", range(1, 9))
@pytest.mark.full_tier
def test_thousands_of_random_inputs(intro, seed):
    """The eight seeds come to over 100,000 events."""
    intro.post = Mock(wraps=intro.post)
    # The game picks a seed of its own if the monkey clears the field.
    random.seed(seed)
    pygame.scrap.put_text("12" if seed == 1 else "any/wins/2-3/0-1")
    dice, visited = random.Random(seed), set()
    starts = cycle(STARTS)
    for step in count():
        if step >= 80 * len(STARTS) and intro.post.call_count >= 12_500:
            break
        if not intro.app.running or step % 80 == 0:
            # Quitting is undone; and now and then a fresh start frees a monkey stuck in a form.
            intro.app.running = True
            setup = make_setup(dice.choice(list(PRESETS)), seed=step)
            intro.scene.go(next(starts)(setup))
            intro.wait()
        elif step % 80 == 60:
            # As a reload does, and as a new launch.
            intro.app.reopen()
            intro.wait()
            assert not restarted(intro).app.store.database.notices
            intro.scene.refresh()
        visited |= {
            type(getattr(intro.scene, "mode", intro.scene)).__name__,
            intro.scene.dialog and intro.scene.dialog.title,
        }
        act(intro, dice)
        if hasattr(intro.scene, "match"):
            check_the_game_is_legal(intro)
        if dialog := intro.scene.dialog:
            hotkeys = [getattr(it, "hotkey", None) for it in dialog.widgets]
            assert pygame.K_ESCAPE in hotkeys, (intro.scene_name, dialog.title)
        if step % 10 == 0:
            check_that_the_frame_is_as_good_as_fresh(intro)
        assert CACHE.used <= CACHE.budget
    scenes = (
        "Intro SetupScene Mode GameOver Review Guide WinPuzzle JudgePuzzle RetryMode RecordsScene"
    )
    ladder = "LadderScene StageMode StageOver SlipScene Ending Today Doors RoundMode RoundLost"
    others = "Lobby RushScene Paused MachineScene MachineSetup PathOver Invent"
    school = "Who Teachers LessonScene Share HandIn ClassScene"
    assert visited >= {*scenes.split(), *ladder.split(), *others.split(), *school.split()}
