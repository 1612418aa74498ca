"""What is drawn: each thing that the board shows makes a difference to the picture."""

import pygame
import pytest

from nimgame.gui import theme


def around(game, at, reach):
    area = pygame.FRect(0, 0, 2 * reach, 2 * reach).move_to(center=at)
    return game.picture().subsurface([edge * game.app.renderer.scale for edge in area])


def brightness(game, at, reach=20):
    return sum(pygame.transform.average_color(around(game, at, reach))[:3])


def has_colour(game, at, reach, colour):
    return pygame.mask.from_threshold(around(game, at, reach), colour, (24, 24, 24)).count() > 10


def test_the_counts_on_the_board_the_lanes_and_the_cards(play):
    game = play(rule="any", piles="13 25", players="human human")

    def numbers():
        return sorted(int(words) for words, _ in game.drawn() if words.isdigit())

    game.take((0, 6))
    assert numbers() == [0, 0, 13, 25, 38]
    game.settle()
    assert numbers() == [0, 6, 13, 19, 32]


def test_marbles_out_of_reach_are_dimmed_and_shake_when_clicked(play):
    game = play("123")
    far, near = game.marble(0, 4), game.marble(0, 3)
    assert brightness(game, far) < 0.7 * brightness(game, near)

    def look():
        return pygame.image.tobytes(around(game, far, 40), "RGB")

    still = look()
    game.click(far)
    game.wait(0.05)
    assert look() != still
    game.settle()
    assert look() == still


def test_pointing_rings_a_marble_and_selecting_it_makes_a_sound(play):
    game = play("marienbad")
    at = game.marble(3, 1)
    assert not has_colour(game, at, 45, theme.CYAN)
    game.point(at)
    assert has_colour(game.settle(), at, 45, theme.CYAN)
    game.click(at)
    assert game.sounds[-1] == "select"


@pytest.mark.parametrize("reduced", [False, True])
def test_the_computer_lights_its_marbles_before_taking_them(play, reduced):
    game = play("123", piles="6", first="p2", players="human perfect", settle=False)
    game.app.settings.reduced_motion = reduced
    at = game.marble(0, 1)
    while not game.match.turns:
        game.wait(0.1)
    game.wait(0.3)
    assert has_colour(game, at, 70, theme.mix(theme.AMBER, theme.WHITE, 0.6))


def test_the_last_marble_comes_to_the_middle_and_a_win_rains_marbles(play):
    game = play(rule="any", piles="1 1 1", last_wins=True, players="human human")
    for move in (0, 1, 0), (0, 0, 1), (1, 0, 0):
        game.settle().take(move)
    middle = game.scene.board.rect.center
    empty = brightness(game, middle)
    game.wait(0.6)
    assert brightness(game, middle) > 2 * empty and game.sounds[-1] == "last"
    game.wait(5)
    game.wait(0.25)
    dry = brightness(game, (140, 180))
    assert brightness(game.settle(), (140, 180)) > 1.5 * dry


def test_the_focus_shows_on_every_stop_of_tab_in_every_scene(intro):
    for step in ([], ["Settings"], ["Done", "Play", "Custom", "Choose"], ["Start"], ["Menu"]):
        intro.press(*step)
        front = intro.settle().app.front
        for _ in front.widgets:
            intro.key("tab")
            shown = pygame.image.tobytes(intro.picture(), "RGB")
            front.keyboard = False
            intro.drawn()
            front.keyboard = True
            assert shown != pygame.image.tobytes(intro.picture(), "RGB"), front.focus


def test_with_reduced_motion_nothing_fades_or_falls(intro):
    intro.press("Settings", "Reduced", "Done", "Play", "Player")
    intro.click(intro.button("Start").rect.center)
    intro.wait()
    assert not intro.app.renderer.fading and intro.sees("You may take")
    intro.wait(0.01)
    assert not intro.wait(0.01)
