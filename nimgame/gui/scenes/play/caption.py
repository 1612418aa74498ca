"""What the top of the board says."""

from typing import NamedTuple

from nimgame.engine.rules.base import Move
from nimgame.engine.wording import sizes
from nimgame.gui import theme
from nimgame.gui.board.picker import Picker
from nimgame.gui.board.selection import Selection
from nimgame.gui.paint.canvas import RIGHT, Canvas
from nimgame.match import narration
from nimgame.match.match import Match
from nimgame.players.strategies import Turn


class Caption(NamedTuple):
    """A headline, a quieter line under it, and the headline's colour."""

    headline: str
    detail: str
    colour: theme.Colour

    def draw(self, canvas: Canvas, right: float, top: float, room: float) -> None:
        """Draw the two lines; a refusal gets a cross."""
        box = canvas.text(self.headline, (right, top + 32), theme.LEAD, self.colour, RIGHT, room)
        if self.colour == theme.BAD:
            canvas.icon("cross", (box.left - 18, box.centery), 22, theme.BAD)
        canvas.text(self.detail, (right, top + 60), theme.NOTE, theme.QUIET, RIGHT, room)


def caption(match: Match, showing: Turn | None, is_thinking: bool, paused: bool) -> Caption:
    """The most useful thing to say while nobody is choosing."""
    colour = theme.SEAT_COLOURS[match.seat]
    if showing:
        left = f"That leaves {sizes(showing.after.piles)}"
        detail = left if match.winner is None else narration.ending(match)
        return Caption(narration.taking(match, showing), detail, theme.SEAT_COLOURS[showing.seat])
    if match.winner is not None:
        return Caption(narration.status(match), "", theme.SEAT_COLOURS[match.winner])
    if paused:
        return Caption("Paused", f"{match.names[match.seat]} is next", theme.TEXT)
    if not match.turns:
        dealt, first = narration.opening(match)
        return Caption(first.removesuffix("."), dealt.removesuffix("."), colour)
    return Caption(
        f"{match.names[match.seat]} {'is thinking…' if is_thinking else 'to move'}", "", colour
    )


def choosing(picker: Picker, colour: theme.Colour) -> Caption | None:
    """What to say of the move in the making, if there is one."""
    selection, preview, complaint = picker.selection, picker.preview, picker.complaint
    if selection is None:
        return None
    if complaint:
        return Caption(complaint, "", theme.BAD)
    pointed = selection.with_count(*preview) if preview else selection.move
    if pointed != selection.move:
        if refusal := selection.refusal(pointed):
            return Caption(refusal, f"That would be {narration.amount(pointed)}", theme.BAD)
        return Caption(_outcome(selection, pointed), "Click to select", colour)
    if not any(selection.move):
        several = len(selection.move) > 1
        headline = "Choose your marbles" if several else selection.allowance(0)
        return Caption(headline, "Click a marble to select it and all after it", theme.TEXT)
    if refusal := selection.refusal(selection.move):
        return Caption(refusal, f"You have selected {narration.amount(selection.move)}", theme.BAD)
    detail = "Click again to take" if preview else "Press Take or Enter"
    touched = sum(map(bool, selection.move))
    if touched < min(selection.rule.piles_per_move, len(selection.move)):
        detail += ", or add from another pile"
    return Caption(_outcome(selection, selection.move), detail, colour)


def _outcome(selection: Selection, move: Move) -> str:
    left = (max(0, pile - take) for pile, take in zip(selection.position.piles, move, strict=True))
    return f"Take {narration.amount(move)}, leave {sizes(left)}"
