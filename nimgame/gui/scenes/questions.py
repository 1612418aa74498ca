"""Dialogs that ask for a line of text, or before something is lost."""

from collections.abc import Callable

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.reading import BadValue
from nimgame.engine.wording import say, stopped
from nimgame.gui.scenes.base import Scene
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.base import item
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.dialog import Dialog
from nimgame.gui.widgets.field import Field


def ask_for_text(
    scene: Scene,
    title: str,
    note: str,
    take: Callable[[str], object],
    text: str = "",
    hint: str = "",
) -> None:
    """If `take` raises NimError, the dialog stays, with the reason and with what was typed."""
    typed = [text]

    def confirm() -> None:
        try:
            take(typed[0])
        except NimError as error:
            field.bad = True
            dialog.set_focus(field)
            dialog.note = stopped(error.reason if isinstance(error, BadValue) else error)
        else:
            scene.dismiss()

    field = Field(item(typed, 0), hint)
    back = Button(say("Back"), scene.dismiss, pygame.K_ESCAPE, "back")
    dialog = Dialog.of_buttons(
        title, note, [field, MainButton(say("OK"), confirm, icon="check"), back]
    )
    dialog.set_focus(field)
    field.editor.select_all()
    scene.show(dialog)


def ask_to_remove(scene: Scene, name: str, then: Callable[[], object]) -> None:
    """Forget a player, if that is really wanted."""

    def remove() -> None:
        scene.context.remove(name)
        scene.dismiss()
        then()

    buttons = [
        MainButton(say("Keep them"), scene.dismiss, pygame.K_ESCAPE),
        Button(say("Delete"), remove, icon="bin"),
    ]
    note = say(
        "All of {name}'s games, stars and machines will go, for good.", name=shown_name(name)
    )
    scene.ask_with(say("Delete these records?"), note, buttons)
