"""The dialogs that pause a game."""

import pygame

from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.routes import Route, ToIntro, ToSetup
from nimgame.gui.scenes.settings_dialog import settings_dialog
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.dialog import Dialog
from nimgame.match import narration
from nimgame.match.match import Match


def pause(scene: Scene, match: Match) -> None:
    """Open the pause menu."""
    buttons = [
        MainButton("Resume", lambda: scene.show(None), pygame.K_ESCAPE),
        Button("Settings", lambda: scene.show(settings_dialog(scene, lambda: pause(scene, match)))),
        Button("Change setup", lambda: ask_before_leaving(scene, ToSetup(match.setup))),
        Button("Main menu", lambda: ask_before_leaving(scene, ToIntro(match.setup))),
    ]
    scene.show(Dialog("Paused", narration.series(match), [("", button) for button in buttons]))


def ask_before_leaving(scene: Scene, route: Route) -> None:
    """Take the route if the player agrees to give up the game."""
    # Leave is on top, so that the second half of a double click in the pause menu cannot hit it.
    buttons = [
        Button("Leave", lambda: scene.go(route)),
        MainButton("Keep playing", lambda: scene.show(None), pygame.K_ESCAPE),
    ]
    note = "It is not finished, and will not be kept."
    scene.show(Dialog("Leave this game?", note, [("", button) for button in buttons]))
