"""The settings, which open from Intro and from the pause menu."""

import sys
from collections.abc import Callable

import pygame

from nimgame.gui.scenes.base import Scene
from nimgame.gui.settings import SPEEDS, VOLUMES
from nimgame.gui.widgets.base import Binding, attribute
from nimgame.gui.widgets.button import MainButton
from nimgame.gui.widgets.choice import Choice, Counter
from nimgame.gui.widgets.dialog import Dialog


def settings_dialog(scene: Scene, done: Callable[[], None], in_a_game: bool = False) -> Dialog:
    """A dialog whose changes take effect at once."""
    settings = scene.settings

    def set_volume(volume: int) -> None:
        settings.muted &= volume <= settings.volume
        settings.volume = volume
        scene.speaker.play("take_1")

    volumes = {volume: f"{volume}%" for volume in VOLUMES}

    def switch(name: str, off: str, on: str) -> Choice[bool]:
        return Choice(attribute(settings, name), {False: off, True: on})

    def set_classroom(is_on: bool) -> None:
        settings.classroom = is_on
        scene.context.suggest(scene.context.setup)

    full_screen = "Full screen" if sys.platform == "darwin" else "Full screen (F11)"
    answers = {False: "Shown", True: "Hidden"}
    if settings.classroom_is_locked:
        answers = {True: "Hidden for this class"}
    classroom = Choice(Binding(lambda: settings.classroom, set_classroom), answers)
    classroom.enabled = not settings.classroom_is_locked
    for_teachers = [
        ("Hints and answers", classroom),
        ("Ladder stages", switch("all_stages", "In order", "All open")),
    ]
    return Dialog(
        "Settings",
        "",
        [
            ("Sound", switch("muted", "On", "Muted")),
            ("Volume", Counter(Binding(lambda: settings.volume, set_volume), volumes)),
            ("Animation speed", Choice(attribute(settings, "speed"), SPEEDS)),
            ("Motion", switch("reduced_motion", "Full", "Reduced")),
            ("Screen", switch("fullscreen", "Window", full_screen)),
            *([] if in_a_game else for_teachers),
            ("", MainButton("Done", done, pygame.K_ESCAPE)),
        ],
    )
