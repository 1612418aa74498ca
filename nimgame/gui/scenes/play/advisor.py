"""Hints and the coach: what has been asked for, and what there is to say."""

from functools import partial

import pygame

from nimgame.coach import advice
from nimgame.coach.marks import marks
from nimgame.engine.position import Position
from nimgame.engine.rules.base import Move
from nimgame.gui.board.selection import Selection
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play.flow import Flow
from nimgame.gui.settings import Settings
from nimgame.gui.widgets.button import Button
from nimgame.match.match import Match


class Advisor:
    """Gives hints step by step, for one turn at a time, and coaches while that is switched on."""

    def __init__(self, match: Match, flow: Flow, settings: Settings) -> None:
        self._match, self._flow, self._settings = match, flow, settings
        self._asked: tuple[Selection | None, int] = None, 0
        self._hint = Button("Hint", self._give_hint, pygame.K_h)
        self._coach = Button("Coach", self._switch_coach, pygame.K_c)
        someone_to_ask = match.is_human(0) or match.is_human(1)
        self.buttons = [self._hint, self._coach] if someone_to_ask else [self._coach]

    @property
    def _step(self) -> int:
        """How many hints there have been this turn. Each turn has a selection of its own."""
        selection, step = self._asked
        return step if selection is self._flow.board.selection else 0

    def _give_hint(self) -> None:
        """Give the next hint. The coach already shows the first two."""
        if selection := self._flow.board.selection:
            self._asked = selection, 3 if self._settings.coach else min(self._step + 1, 3)
            if self._step == 3:
                move = advice.suggestion(selection.position)
                self._flow.picker.edit(partial(Selection.choose_move, move=move))

    def _switch_coach(self) -> None:
        self._settings.coach, self._asked = not self._settings.coach, (None, 0)

    def bring_up_to_date(self) -> None:
        """Set the buttons, and the marks on the board."""
        board, coaching = self._flow.board, self._settings.coach
        selection = board.selection
        self._hint.enabled, self._coach.lit = selection is not None, coaching
        board.marks = marks(selection.position, selection.move) if selection and coaching else ()

    def note(self) -> Note | None:
        """What the side panel says, if anything."""
        position = self._match.position
        if self._settings.coach:
            return self._coaching(position)
        return _hint(position, self._step) if self._step else None

    def _coaching(self, position: Position) -> Note:
        match, selection = self._match, self._flow.board.selection
        if position.is_over():
            return Note("Coach", "The game is over", advice.reason(position))
        left = position
        if selection and not selection.refusal(selection.move):
            left = position.play(selection.move)
        diagram = advice.diagram(position, left)
        best = position.winning_move()
        if selection and best and left.is_winning() and _is_part_of(selection.move, best):
            return Note("Coach", "That is part of a win", "Add the other marked marbles.", diagram)
        if best is None:
            favourite, text = 1 - match.seat, advice.reason(position)
            text += f" {advice.HOLD_OUT}" * match.is_human(match.seat)
        elif left is position:
            favourite, text = match.seat, advice.idea(position)
        else:
            good = not left.is_winning()
            headline = "That keeps the win" if good else "That gives the win away"
            return Note("Coach", headline, advice.reason(left), diagram, good)
        only_human = match.is_human(favourite) and not match.is_human(1 - favourite)
        who = "You" if only_human else match.names[favourite]
        return Note("Coach", f"{who} can force a win", text, diagram)


def _is_part_of(part: Move, whole: Move) -> bool:
    fits = all(take in (0, wanted) for take, wanted in zip(part, whole, strict=True))
    return fits and any(part) and part != whole


def _hint(position: Position, step: int) -> Note:
    hints, heading = advice.hints(position), f"Hint {step} of 3"
    headline = hints[0].removesuffix(".")
    if step == 1:
        return Note(heading, headline, "Ask again for the idea.")
    left = position if step == 2 else position.play(advice.suggestion(position))
    return Note(heading, headline, hints[step - 1], advice.diagram(position, left))
