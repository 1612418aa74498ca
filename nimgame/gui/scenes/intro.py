"""Intro: the logo and the main menu."""

import json
from math import cos, sin

from pygame import FRect

from nimgame.gui import theme
from nimgame.gui.assets import FOLDER
from nimgame.gui.easing import arrive, between, share
from nimgame.gui.paint.canvas import CENTRE, Canvas
from nimgame.gui.scenes.base import Flourish
from nimgame.gui.scenes.routes import Quit, ToGuide, ToSetup
from nimgame.gui.scenes.settings_dialog import settings_dialog
from nimgame.gui.settings import Settings
from nimgame.gui.sound import Speaker
from nimgame.gui.widgets.base import columns
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.setup import Setup

_LOGO_PITCH = 58
# Each is a colour, a place as shares of the stage, and a size.
_DISTANT_MARBLES = (
    (4, 0.07, 0.80, 230),
    (2, 0.21, 0.90, 110),
    (0, 0.05, 0.20, 80),
    (3, 0.17, 0.68, 56),
    (0, 0.93, 0.78, 190),
    (1, 0.80, 0.89, 120),
    (4, 0.95, 0.14, 100),
    (2, 0.84, 0.69, 50),
)


class Intro(Flourish):
    """Says what the game is, while marbles gather into its name."""

    duration = 1.5

    def __init__(self, settings: Settings, speaker: Speaker, setup: Setup) -> None:
        super().__init__(settings, speaker)
        self._logo = json.loads((FOLDER / "images" / "logo.json").read_bytes())
        self.default = MainButton("Play", lambda: self.go(ToSetup(setup)))
        self.widgets = [
            self.default,
            Button("How to play", lambda: self.go(ToGuide(setup))),
            Button("Settings", lambda: self.show(settings_dialog(self, lambda: self.show(None)))),
            Button("Quit", lambda: self.go(Quit())),
        ]

    def arrange(self) -> None:
        x, y = self.stage.center
        play, *others = self.widgets
        play.rect = FRect(x - 160, y + 130, 320, 72)
        for button, rect in zip(
            others, columns(FRect(x - 243, y + 226, 486, 48), 3, 12), strict=True
        ):
            button.rect = rect

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        for colour, x, y, size in _DISTANT_MARBLES:
            canvas.distant_marble(colour, (stage.x + x * stage.w, stage.y + y * stage.h), size)
        at = stage.centerx, stage.centery + 68
        sentence = "Take turns taking marbles, and leave the last one to your opponent."
        canvas.text(sentence, at, theme.Type("Semibold", 26), align=CENTRE)
        super().draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        centre_x, centre_y = self.stage.centerx, self.stage.centery - 136
        far = self.stage.width + self.stage.height
        marbles = []
        for index, (x, y, colour) in enumerate(self._logo):
            if progress := arrive(share(self.elapsed, 0.8 * index / len(self._logo), 0.7)):
                home = centre_x + x * _LOGO_PITCH, centre_y + y * _LOGO_PITCH
                # The golden angle sends no two marbles in from the same side.
                start = centre_x + far * cos(index * 2.4), centre_y + far * sin(index * 2.4)
                marbles.append((colour, index, between(start, home, progress)))
        for colour, _, centre in marbles:
            canvas.halo(centre, _LOGO_PITCH * 1.1, theme.MARBLE_COLOURS[colour], 0.5)
        for colour, swirl, centre in marbles:
            canvas.marble(colour, swirl, centre, _LOGO_PITCH - 4)
