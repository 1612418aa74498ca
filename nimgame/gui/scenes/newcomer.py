"""Asking who is playing, so that a second child's stars are not mixed with the first's."""

from collections.abc import Collection
from itertools import count

import pygame

from nimgame.engine.reading import BadValue
from nimgame.engine.wording import say, stopped
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.routes import ToStage
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.base import item
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.dialog import Dialog
from nimgame.gui.widgets.field import Field
from nimgame.match.setup import DEFAULT_NAME, name_key, read_name


def newcomer_dialog(scene: Scene, taken: Collection[str]) -> Dialog:
    """Leads to the first stage. Whoever types nothing gets a name that nobody has."""
    names = (f"{DEFAULT_NAME} {number}" for number in count(2))
    spare, typed = next(it for it in names if name_key(it) not in taken), [""]

    def start() -> None:
        try:
            name = read_name(typed[0]) or spare
        except BadValue as error:
            field.bad, dialog.note = True, stopped(error.reason)
        else:
            scene.context.introduce(name)
            scene.go(ToStage(scene.campaign.ladder[0].number, name))

    field = Field(item(typed, 0), shown_name(spare))
    back = Button(say("Back"), lambda: scene.show(None), pygame.K_ESCAPE, "back")
    dialog = Dialog.of_buttons(
        say("Who is playing?"),
        say("Type your name."),
        [field, MainButton(say("Start"), start, icon="play"), back],
    )
    dialog.set_focus(field)
    return dialog
