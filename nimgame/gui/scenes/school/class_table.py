"""The class: its names, its hand-ins and its results."""

from collections.abc import Sequence
from functools import partial

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.wording import say, say_counted, sizes, spaced, stopped
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import FINGER, columns, cut_right
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.questions import ask_for_text, ask_to_remove
from nimgame.gui.scenes.routes import ToIntro, ToLadder, ToTeachers
from nimgame.gui.scenes.school.actions import hand_over
from nimgame.gui.scenes.school.roster import Roster
from nimgame.gui.scenes.who import play_on_as
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.button import Button, IconButton, MainButton
from nimgame.match.setup import name_key, read_name
from nimgame.school.class_list import read_class_list
from nimgame.school.hand_ins import find_lines
from nimgame.school.lessons import LESSONS
from nimgame.school.progress import Found, Report, sheet_of
from nimgame.school.sheets import as_csv
from nimgame.storage.reports import all_reports, receive

_MOST_NAMED = 8


def _some(names: Sequence[str]) -> str:
    return sizes([*names[:_MOST_NAMED], *["…"] * (len(names) > _MOST_NAMED)])


class ClassScene(Scene):
    """What is pasted here is read as hand-ins if it has any, and else as a class list."""

    scenery, largest_bounds = None, (2400, 2000)

    def __init__(self, context: Context, found: Found | None) -> None:
        super().__init__(context)
        back = ToIntro() if self.settings.classroom_is_locked else ToTeachers()
        self._back = self.back_to(back)
        self._export = Button(say("Export CSV"), self._write_csv, icon="page")
        self._paste = self.default = MainButton(
            say("Paste"), lambda: self.paste(context.host.pasted()), icon="paste"
        )
        self._turners = [IconButton(it, partial(self._turn, it)) for it in ("left", "right")]
        self._receive(found, is_a_link=True) if found else self._read()

    def _read(self) -> None:
        stages = [*self.campaign.stages.values()]
        self.roster = Roster(all_reports(self.store), stages, self._open)

    def _turn(self, way: str) -> None:
        self.roster.page += 1 if way == "right" else -1

    def _write_csv(self) -> None:
        rows = sheet_of(self.roster.reports, [*self.campaign.stages.values()])
        hand_over(self, "nim-class.csv", as_csv(rows))

    def _offer(self, title: str, note: str, buttons: list[Button], way_out: str) -> None:
        close = MainButton(way_out, self.dismiss, pygame.K_ESCAPE)
        self.ask_with(title, note, [close, *buttons])

    def paste(self, text: str | None) -> None:
        try:
            if text is not None and any(found := find_lines(text)):
                self._receive(found)
            elif text is not None:
                self._ask_to_add(read_class_list(text))
        except NimError as error:
            self.tell(say("That cannot be read"), stopped(error))

    def _ask_to_add(self, names: list[str]) -> None:
        if not names:
            raise NimError(say("Copy a class list or some hand-ins first"))

        if not (names := [it for it in names if not self.store.pupils.knows(it)]):
            raise NimError(say("All those names are in the class already"))

        def add() -> None:
            self.store.pupils.add(names)
            self._read()
            self.dismiss()

        title = say_counted(len(names), "Add {count} name?", "Add {count} names?")
        cancel = Button(say("Cancel"), self.dismiss, pygame.K_ESCAPE)
        self.ask_with(title, _some(names), [MainButton(say("Add"), add), cancel])

    def _receive(self, found: Found, is_a_link: bool = False) -> None:
        listed = set(self.store.pupils.names())
        receive(self.store, found.reports)
        self._read()
        names = [*{name_key(it.name): it.name for it in found.reports}.values()]
        notes = [
            stopped(_some(names)),
            say("A hand-in is the pupil's own word, and is not checked."),
        ] * bool(names)
        new = [it.name for it in self.roster.reports if it.name not in listed]
        if new and len(listed) > 1:
            notes.append(say("Not on the list until now: {names}.", names=_some(new)))
        if found.cut:
            notes.append(say("Cut short, so not read: {names}.", names=_some(found.cut)))
        if found.newer:
            notes.append(say("Some need a newer version of Nim."))

        def play_on() -> None:
            play_on_as(self.context, found.reports[0])
            self.go(ToLadder())

        own = [
            Button(say("I am {name}", name=it), play_on, icon="person") for it in names[:is_a_link]
        ]
        title = say_counted(len(names), "{count} pupil handed in", "{count} pupils handed in")
        self._offer(title, spaced(notes), own, say("OK"))

    def _open(self, report: Report) -> None:
        def rename(text: str) -> None:
            self.context.rename(report.name, read_name(text) or report.name)
            self._read()

        name = shown_name(report.name)
        lessons = (
            say("{lesson}: won {won} of {played}.", lesson=LESSONS[lesson].title, **it._asdict())
            for lesson, it in report.lessons.items()
            if not LESSONS[lesson].is_the_machine
        )
        stars = say_counted(report.stars, "{count} star.", "{count} stars.")
        note = say("Their records stay with them. To join an empty row, type its name.")
        buttons = [
            Button(
                say("Rename"),
                lambda: ask_for_text(self, name, note, rename, report.name),
                icon="pencil",
            ),
            Button(say("Remove"), lambda: ask_to_remove(self, report.name, self._read), icon="bin"),
        ]
        self._offer(name, spaced([stars, *lessons]), buttons, say("OK"))

    def arrange(self) -> None:
        frame, roster = self.frame, self.roster
        self._note = self.place_bar([self._back, self._export], [self._paste])
        roster.list.rect = frame.page
        if not frame.is_tall:
            self._note = frame.head.inflate(-380, 0).move(40, 0)
        turners = self._turners * (roster.pages > 1 and bool(roster.reports))
        cells = columns(cut_right(frame.head, 2 * FINGER + 8)[1], 2)
        for button, cell in zip(turners, cells, strict=False):
            button.rect = cell
        self._export.enabled = bool(roster.reports)
        self.widgets = [roster.list, *turners, self._paste, self._export, self._back]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, say("Class"))
        stage, stuck = max(self.roster.stuck.items(), key=lambda it: it[1])
        words = say("Paste a class list, or any text with hand-ins.")
        if any(it.lessons or it.stages for it in self.roster.reports):
            words = say("A robot is a lesson, and a number a stage. Press a name for more.")
        ink = theme.QUIET
        if stuck:
            words = say_counted(
                stuck,
                "{stage}: {count} pupil is stuck.",
                "{stage}: {count} pupils are stuck.",
                stage=stage.label,
            )
            ink = theme.BAD
        canvas.fit(words, self._note, theme.LABEL, ink)
        super().draw(canvas)
        self.roster.draw_headings(canvas)
