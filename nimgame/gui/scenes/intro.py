"""Intro: the logo and the main menu."""

import json
from math import cos, sin

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.assets import FOLDER
from nimgame.gui.easing import arrive, between, share
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import Flourish
from nimgame.gui.scenes.routes import Quit, ToSetup
from nimgame.gui.scenes.settings_dialog import settings_dialog
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import columns
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.setup import Setup

_LOGO_PITCH = 58


class Intro(Flourish):
    """Says what the game is, while marbles gather into its name."""

    duration = 1.5

    def __init__(self, settings: Settings, speaker: Speaker, setup: Setup) -> None:
        super().__init__(settings, speaker)
        self._logo = json.loads((FOLDER / "images" / "logo.json").read_bytes())
        self.default = MainButton("Play", lambda: self.go(ToSetup(setup)))
        self.widgets = [
            self.default,
            Button("Settings", lambda: self.show(settings_dialog(self, lambda: self.show(None)))),
            Button("Quit", lambda: self.go(Quit())),
        ]

    def arrange(self) -> None:
        x, y = self.stage.center
        play, *others = self.widgets
        play.rect = FRect(x - 160, y + 130, 320, 72)
        for button, rect in zip(
            others, columns(FRect(x - 160, y + 226, 320, 48), 2, 12), strict=True
        ):
            button.rect = rect

    def draw(self, canvas: Canvas) -> None:
        at = self.stage.centerx, self.stage.centery + 68
        sentence = "Take turns taking marbles, and leave the last one to your opponent."
        canvas.text(sentence, at, theme.Type("Semibold", 26), align=CENTRE)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        centre_x, centre_y = self.stage.centerx, self.stage.centery - 136
        far = self.stage.width + self.stage.height
        for index, (x, y, colour) in enumerate(self._logo):
            progress = arrive(share(self.elapsed, 0.8 * index / len(self._logo), 0.7))
            if progress:
                home = centre_x + x * _LOGO_PITCH, centre_y + y * _LOGO_PITCH
                # The golden angle sends no two marbles in from the same side.
                start = centre_x + far * cos(index * 2.4), centre_y + far * sin(index * 2.4)
                canvas.marble(colour, index, between(start, home, progress), _LOGO_PITCH - 4)
