"""The lesson: three tiny games that teach the controls and the goal, and no secret."""

from dataclasses import replace

from pygame import K_ESCAPE

from nimgame.coach.lesson import LESSON
from nimgame.gui.scenes.note import Note
from nimgame.gui.scenes.play.practice import Practice
from nimgame.gui.scenes.routes import ToGuide, ToLesson, ToSetup
from nimgame.gui.shared import Shared
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.dialog import Dialog
from nimgame.match.match import Match
from nimgame.match.piles import read_piles
from nimgame.match.presets import PRESETS
from nimgame.players import HUMAN, PERFECT


class Lesson(Practice):
    """One step of the lesson. Its note follows what the player has done so far."""

    offers_extras = False

    def __init__(self, shared: Shared, number: int) -> None:
        self._number, self._step = number, LESSON[number]
        setup = replace(
            PRESETS[self._step.game].setup(),
            piles=read_piles(self._step.piles),
            first="p1",
            players=(HUMAN, PERFECT),
            names=(shared.player, ""),
        )
        super().__init__(shared, Match(setup))

    def footnote(self) -> str:
        return ""

    def exits(self) -> list[Button]:
        return [Button("Leave the lesson", lambda: self.go(ToGuide()))]

    def own_note(self) -> Note:
        heading, selection = f"Lesson {self._number + 1} of {len(LESSON)}", self.board.selection
        if selection and any(selection.move):
            text = (
                "Click the same marble again, or press Take or Enter. To change your mind, click "
                f"another marble, or right-click to clear. {self._step.goal}"
            )
            return Note(heading, "Now take them", text)
        if selection and not selection.position.is_winning():
            text = "The computer can now leave you the last marble. Press Undo, and take otherwise."
            return Note(heading, "That lets it win", text, good=False)
        if len(self.match.turns) < 2:
            return Note(heading, self._step.title, f"{self._step.controls} {self._step.goal}")
        text = "Rings show where the computer's marbles lay. Undo takes your last move back."
        return Note(heading, "Your turn again", f"{text} {self._step.goal}")

    def finish(self, winner: int) -> None:
        step = self._number
        self.speaker.play("loss" if winner else "win")
        if winner:
            title, note = "You took the last marble", "That loses. Leave it for the computer."
            main = MainButton("Try again", lambda: self.go(ToLesson(step)))
        elif step + 1 < len(LESSON):
            title, note = "You win", "The computer had to take the last marble."
            main = MainButton("Next", lambda: self.go(ToLesson(step + 1)))
        else:
            title, note = "You are ready", "Real games have more marbles, and that is the puzzle."
            main = MainButton("Choose a game", lambda: self.go(ToSetup(self.shared.setup)))
        leave = Button("Leave the lesson", lambda: self.go(ToGuide()), K_ESCAPE)
        self.show(Dialog.of_buttons(title, note, [main, leave]))
