"""The dialogs that choose a class, match names and edit a row, and the words in them."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, say_counted, sizes, spaced, stopped
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.dialogs import (
    ask_before,
    ask_for_text,
    ask_to_pick,
    ask_to_remove,
    class_title,
)
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.names import clipped, read_name
from nimgame.school.hand_ins import (
    LONGEST_CLASS_NAME,
    Found,
    Report,
)
from nimgame.school.lessons import LESSON_OF_GAME
from nimgame.school.roster import TITLES, Fit, Row, Suggestion
from nimgame.storage.classes import Classes


def summary(report: Report) -> str:
    """A pupil's stars and games, in words."""
    plain = say("{lesson}: won {won} of {played}.")
    helped = say("{lesson}: won {won} of {played}, {helped} with help.")
    games = (
        say(helped if score.helped else plain, lesson=TITLES[game], **score._asdict())
        for game, score in report.games.items()
        if not is_the_machine(game)
    )
    return spaced([say_counted(report.stars, "{count} star.", "{count} stars."), *games])


def is_the_machine(game: str) -> bool:
    """Whether this is the lesson in which nobody wins or loses."""
    return game in LESSON_OF_GAME and LESSON_OF_GAME[game].is_the_machine


_MOST_NAMED, _LETTERS_IN_A_NOTE = 8, 24


def some(names: Iterable[str]) -> str:
    """The first few names as a phrase."""
    listed = [clipped(name, _LETTERS_IN_A_NOTE) for name in names]
    return sizes([*listed[:_MOST_NAMED], *["…"] * (len(listed) > _MOST_NAMED)])


def news_of(classes: Classes, found: Found, kept: dict[str, tuple[str, str]]) -> tuple[str, str]:
    """A title and a note that say who has handed in, to which class, and what was not read."""
    names = {kept[line][1]: hand_in.name for line, hand_in in found.hand_ins.items()}
    titles = classes.names()
    places = dict.fromkeys(titles[key] for key, _ in kept.values() if titles.get(key))
    notes = [stopped(some(names.values()))] * bool(names)
    if places:
        notes.append(say("Class: {name}.", name=some(places)))
    if found.cut:
        notes.append(say("Cut short, so not read: {names}.", names=some(found.cut)))
    if found.newer:
        notes.append(say("Some need a newer version of Nim."))
    title = say_counted(len(names), "{count} pupil handed in", "{count} pupils handed in")
    return title, spaced(notes)


def choose_class(scene: Scene, then: Callable[[], object], may_edit: bool = False) -> None:
    """Make another class, or a new one, the current one; or perhaps rename or remove this one."""
    classes = Classes(scene.store)
    current, names = classes.current, classes.names()

    def pick(class_id: str) -> None:
        classes.open(class_id)
        then()

    def checked(text: str, own: str | None = None) -> str:
        if not (name := read_name(text, LONGEST_CLASS_NAME)):
            raise NimError(say("A class needs a name"))
        if classes.called(name) not in (None, own):
            raise NimError(say("Another class has that name"))
        return name

    def add(text: str) -> None:
        pick(classes.find_or_add(checked(text), is_new=True))

    def rename(text: str) -> None:
        classes.rename(current, checked(text, current))
        then()

    def remove() -> None:
        classes.delete(current)
        then()

    note = say("Its name goes into the links that you share.")
    loss = say("Its pupils and all their results will go, for good.")
    title = class_title(names[current])
    buttons = [
        Button(
            say("New class"), partial(ask_for_text, scene, say("New class"), note, add), icon="plus"
        ),
        Button(
            say("Rename"),
            partial(ask_for_text, scene, title, note, rename, names[current]),
            icon="pencil",
        ),
        Button(
            say("Remove"),
            partial(ask_before, scene, title, loss, say("Delete"), remove),
            icon="bin",
        ),
    ]
    count = 1 + may_edit + (may_edit and scene.visit.may_remove)
    titles = {key: class_title(name) for key, name in names.items()}
    ask_to_pick(scene, title, titles, pick, buttons[:count])


class RowMenus:
    """Changes the rows of one class's table, and calls `changed` after each change."""

    def __init__(
        self,
        scene: Scene,
        class_id: str,
        rows: dict[str, Row],
        names: dict[str, str],
        suggestions: list[Suggestion],
        changed: Callable[[], "RowMenus"],
    ) -> None:
        self._scene, self._class, self._classes = scene, class_id, Classes(scene.store)
        self._rows, self._names, self._changed = rows, names, changed
        self.suggestions = {suggestion.row.id: suggestion for suggestion in suggestions}

    def offer_matches(self, title: str, note: str = "") -> None:
        """Show the clear suggestions, which one tap confirms; or else lead to the others."""
        scene = self._scene
        fits = {
            fit: {
                key: own.candidates[0].id for key, own in self.suggestions.items() if own.fit is fit
            }
            for fit in Fit
        }
        clear = fits[Fit.CLEAR]
        # A whole class may be on other tablets today. One hand-in alone gets its own question.
        if not clear and len(fits[Fit.AGAIN]) > 1:
            clear = fits[Fit.AGAIN]
            note = spaced(
                filter(
                    None, (note, say("These names have handed in before. Is each the same child?"))
                )
            )
        later = Button(say("Later"), scene.dismiss, pygame.K_ESCAPE)
        if clear:
            names = self._classes.names()
            place = [f"({names[self._class]})"] * bool(len(names) > 1 and names[self._class])
            pairs = {
                key: spaced([self._rows[key].name, "→", self._names[other], *place])
                for key, other in clear.items()
            }
            join = MainButton(say("Join all"), partial(self._join, clear.items()), icon="check")
            ask_to_pick(scene, title, pairs, self._ask_who, [join], note, later.label)
        elif self.suggestions and note:
            match = MainButton(say("Match names"), self._ask_the_next, icon="why")
            scene.ask_with(title, note, [match, later])
        elif note:
            scene.tell(title, note)
        else:
            self._ask_the_next()

    def _join(self, pairs: Iterable[tuple[str, str]], goes_on: bool = True) -> None:
        self._classes.join(self._class, pairs)
        self._scene.dismiss()
        menus = self._changed()
        if goes_on:
            menus.offer_matches(say("Are these the same pupils?"))

    def _ask_the_next(self) -> None:
        if self.suggestions:
            self._ask_who(next(iter(self.suggestions)))

    def _ask_who(self, key: str) -> None:
        row, candidates, _ = self.suggestions[key]
        forms = say("The same as {name}"), say("The same as {name}, who has handed in already")
        ask_to_pick(
            self._scene,
            say("Who is {name}?", name=clipped(self._names[key], _LETTERS_IN_A_NOTE)),
            {
                other.id: say(
                    forms[other.is_listed and other.is_handed_in], name=self._names[other.id]
                )
                for other in candidates
            },
            lambda other: self._join([(key, other)]),
            [Button(say("None of these"), lambda: self._join([(key, key)]), icon="person")],
            summary(row.report),
        )

    def open(self, row: Row) -> None:
        """Show a pupil's results, and what can be done with their row."""
        scene, name = self._scene, self._names[row.id]
        title = clipped(name, _LETTERS_IN_A_NOTE)
        others = {key: own for key, own in self._names.items() if key != row.id}
        names = {pupil.id: pupil.name for pupil in row.pupils}
        joined = {
            key: spaced([stopped(names[key]), summary(own)]) for key, own in row.parts.items()
        }
        classes = {key: class_title(own) for key, own in self._classes.names().items()}
        del classes[self._class]

        def rename(text: str) -> None:
            scene.visit.rename(row.id, read_name(text) or row.name)
            self._changed()

        def doing(change: Callable[..., None]) -> Callable[..., None]:
            def act(*choice: str) -> None:
                change(self._class, *choice)
                self._changed()

            return act

        def picking(
            label: str,
            question: str,
            choices: dict[str, str],
            pick: Callable[[str], None],
            icon: str,
        ) -> list[Button]:
            ask = partial(ask_to_pick, scene, question, choices, pick, note=stopped(title))
            return [Button(label, ask, icon=icon)] * bool(choices)

        note = say("Their results stay with them.")

        def join(other: str) -> None:
            # The name on the class list is the one to keep.
            keeps_own = row.is_listed and not self._rows[other].is_listed
            self._join([(other, row.id) if keeps_own else (row.id, other)], goes_on=False)

        part = doing(lambda key, player: self._classes.join(key, [(player, player)]))
        move = doing(lambda key, to: self._classes.move(key, row, to))
        remove = doing(lambda key: self._classes.remove(key, [row]))
        buttons = [
            MainButton(say("OK"), scene.dismiss, pygame.K_ESCAPE),
            Button(
                say("Rename"),
                partial(ask_for_text, scene, title, note, rename, row.name),
                icon="pencil",
            ),
            *picking(
                say("Join"),
                say("Who is the same pupil?"),
                others,
                join,
                "tie",
            ),
            *picking(say("Part"), say("Who is another pupil?"), joined, part, "person"),
            *picking(say("Change class"), say("To which class?"), classes, move, "next"),
            *[Button(say("Remove"), partial(ask_to_remove, scene, title, remove), icon="bin")]
            * scene.visit.may_remove,
        ]
        own_word = [
            say("A hand-in is the pupil's own word, and is not checked.")
        ] * row.is_handed_in
        scene.ask_with(title, spaced([summary(row.report), *own_word]), buttons)
