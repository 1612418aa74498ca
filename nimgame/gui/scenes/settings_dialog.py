"""The settings, which open from Intro and from the pause menu."""

from collections.abc import Callable

import pygame

from nimgame.engine.wording import percent, say
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.routes import Quit
from nimgame.gui.settings import SPEEDS, VOLUMES
from nimgame.gui.widgets.base import Binding, attribute
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.choice import Choice, Counter
from nimgame.gui.widgets.dialog import Dialog


def settings_dialog(scene: Scene, done: Callable[[], None], in_a_game: bool = False) -> Dialog:
    """A dialog whose changes take effect at once."""
    settings = scene.settings

    def set_volume(volume: int) -> None:
        settings.muted &= volume <= settings.volume
        settings.volume = volume
        scene.speaker.play("take_1")

    volumes = {volume: percent(volume / 100) for volume in VOLUMES}

    def switch(name: str, off: str, on: str) -> Choice[bool]:
        return Choice(attribute(settings, name), {False: off, True: on})

    screen = [(say("Screen"), switch("fullscreen", say("Window"), say("Full screen")))]
    way_out = [("", Button(say("Quit"), lambda: scene.go(Quit()), icon="power"))]
    return Dialog(
        say("Settings"),
        "",
        [
            (say("Sound"), switch("muted", say("On"), say("Muted"))),
            (say("Volume"), Counter(Binding(lambda: settings.volume, set_volume), volumes)),
            (say("Animation speed"), Choice(attribute(settings, "speed"), SPEEDS)),
            (say("Motion"), switch("reduced_motion", say("Full"), say("Reduced"))),
            *screen * scene.context.host.can_fill_screen,
            *way_out * (scene.context.host.can_quit and not in_a_game),
            ("", MainButton(say("Done"), done, pygame.K_ESCAPE)),
        ],
    )
