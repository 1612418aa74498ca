"""Hints and the coach: what has been asked for, and what there is to say."""

from collections.abc import Callable
from functools import partial

import pygame

from nimgame.coach import advice, diagrams
from nimgame.coach.marks import Mark, is_on_the_way, marks
from nimgame.engine.position import Position
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.scenes.note import Note
from nimgame.gui.settings import Settings
from nimgame.gui.widgets.button import Button
from nimgame.match.match import Match


class Advisor:
    """Gives hints step by step, for one turn at a time, and coaches while that is switched on."""

    def __init__(
        self, match: Match, picker: Picker, settings: Settings, helped: Callable[[], None]
    ) -> None:
        self._match, self._picker, self._settings = match, picker, settings
        self._helped = helped
        self._asked: tuple[Selection | None, int] = None, 0
        self._coaching: Note | None = None
        if settings.coach:
            match.note_help()
        self._hint = Button("Hint", self._give_hint, pygame.K_h)
        self._coach = Button("Coach", self._switch_coach, pygame.K_c)
        someone_to_ask = match.is_human(0) or match.is_human(1)
        self.buttons = [self._hint, self._coach] if someone_to_ask else [self._coach]

    @property
    def _step(self) -> int:
        """How many hints there have been this turn. Each turn has a selection of its own."""
        selection, step = self._asked
        return step if selection is self._picker.selection else 0

    def _give_hint(self) -> None:
        """Give the next hint. The coach already shows the first two."""
        if selection := self._picker.selection:
            self._helped()
            self._asked = selection, 3 if self._settings.coach else min(self._step + 1, 3)
            if self._step == 3:
                move = advice.suggestion(selection.position)
                self._picker.edit(partial(Selection.choose_move, move=move))

    def _switch_coach(self) -> None:
        self._settings.coach, self._asked = not self._settings.coach, (None, 0)
        self._helped()

    def bring_up_to_date(self) -> None:
        """Set the buttons."""
        self._hint.enabled = self._picker.selection is not None
        self._coach.lit = self._settings.coach

    def marks(self) -> tuple[Mark, ...]:
        """The coach's marks on the board."""
        selection = self._picker.selection
        return (
            marks(selection.position, selection.move) if selection and self._settings.coach else ()
        )

    def note(self, otherwise: Note | None, is_taking: bool) -> Note | None:
        """What the side panel says. Word of a mistake goes before the coach."""
        if self._step and not self._settings.coach:
            return _hint(self._match.position, self._step)
        if not self._settings.coach or (otherwise and otherwise.good is False):
            return otherwise
        # While marbles are being taken, the board still shows the position before.
        if self._coaching is None or not is_taking:
            self._coaching = self._on_the_selection() or self._on_the_position()
        return self._coaching

    def _on_the_selection(self) -> Note | None:
        position, selection = self._match.position, self._picker.selection
        if not (selection and position.is_winning()) or selection.refusal(selection.move):
            return None
        left = position.play(selection.move)
        diagram, good = diagrams.diagram(position, left), not left.is_winning()
        if not good and is_on_the_way(position, selection.move):
            return Note("Coach", "That is part of a win", "Add the marked marbles.", diagram)
        headline = advice.KEEPS_THE_WIN if good else advice.GIVES_IT_AWAY
        return Note("Coach", headline, advice.on_leaving(left), diagram, good)

    def _on_the_position(self) -> Note:
        match, position, shown = self._match, self._match.position, self.marks()
        if position.is_over():
            return Note("Coach", "The game is over", advice.on_leaving(position))
        if position.is_winning():
            favourite, text = match.seat, advice.idea(position)
        else:
            favourite, text = 1 - match.seat, advice.on_facing(position)
            text += f" {advice.how_to_hold_out(position)}" if match.is_human(match.seat) else ""
        only_human = match.is_human(favourite) and not match.is_human(1 - favourite)
        headline = f"{'You' if only_human else match.names[favourite]} can force a win"
        if match.is_undecided:
            headline = f"The {'second' if favourite else 'first'} to move can win"
        key = "a tick wins" if all(it.completes for it in shown) else "take each + together"
        heading = f"Coach: {key}" if shown else "Coach"
        return Note(heading, headline, text, diagrams.diagram(position, position))


def _hint(position: Position, step: int) -> Note:
    hints, heading = advice.hints(position), f"Hint {step} of 3"
    headline = hints[0].removesuffix(".")
    if step == 1:
        return Note(heading, headline, "Ask again for the idea.")
    left = position if step == 2 else position.play(advice.suggestion(position))
    return Note(heading, headline, hints[step - 1], diagrams.diagram(position, left))
