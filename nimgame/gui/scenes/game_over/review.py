"""The review of a finished game: which move is being looked at, and what to say of it."""

from nimgame.arcade.ladder import chose_the_losing_side, rung_of
from nimgame.coach import advice
from nimgame.coach.review import Judged, accuracy, judge
from nimgame.engine.wording import sizes
from nimgame.gui.scenes.note import Note
from nimgame.match import narration
from nimgame.match.match import Match

_HEADLINES = {
    "winning": "That kept the win",
    "mistake": "A win slipped away",
    "lost": "There was no win to keep",
}


class Review:
    """A cursor over the game: `at` is 0 for the deal, and n after move n. It needs no screen."""

    def __init__(self, match: Match, winner: int, at: int | None) -> None:
        self.match, self._loser = match, 1 - winner
        self.judged = judge(match.deal.start, match.moves)
        players = [int(not match.deal.start.is_winning()), *(it.favourite for it in self.judged)]
        self.favourites = [player ^ match.deal.first for player in players]
        """The seat that could force a win at each point."""
        self.accuracies = [accuracy(self.judged, seat ^ match.deal.first) for seat in (0, 1)]
        self.mistakes = [n for n, it in enumerate(self.judged, 1) if it.verdict == "mistake"]
        self.at = max(self.mistakes, key=self._interest, default=0) if at is None else at

    def _interest(self, number: int) -> tuple[bool, bool, int]:
        """A person's mistake comes first, then the loser's, then a late one, as easiest to see."""
        seat = self.match.turns[number - 1].seat
        return self.match.is_human(seat), seat == self._loser, number

    @property
    def move(self) -> Judged | None:
        """The move being looked at, or None at the deal."""
        return self.judged[self.at - 1] if self.at else None

    def go_to(self, number: int) -> None:
        """Look at this move, or the nearest that there is."""
        self.at = max(0, min(number, len(self.judged)))

    def next_mistake(self) -> None:
        """Look at the next mistake, or after the last at the first."""
        self.at = next((number for number in self.mistakes if number > self.at), self.mistakes[0])

    @property
    def _loser_had_no_chance(self) -> bool:
        return self._loser not in self.favourites

    def offer(self) -> tuple[str, int] | None:
        """The label of a retry from here, and how many moves it keeps."""
        if self.at in self.mistakes:
            return "Try again from here", self.at - 1
        if self.at == 0 and self._loser_had_no_chance and self.match.is_human(self._loser):
            # The winning side may be the one that moves second.
            kept = int(self.favourites[0] != self.match.deal.first)
            return ("Play the other side", kept) if kept < len(self.judged) else None
        return None

    def note(self) -> Note:
        """The verdict on the move, or on the deal."""
        match, move = self.match, self.move
        if move:
            name = match.names[match.turns[self.at - 1].seat]
            took = f"{name} took {narration.amount(move.move)}, leaving {sizes(move.after.piles)}."
            good = {"winning": True, "mistake": False}.get(move.verdict)
            heading = f"Move {self.at} of {len(self.judged)}"
            return Note(heading, _HEADLINES[move.verdict], f"{took}\n{advice.why(move)}", good=good)
        favourite, loser = match.names[self.favourites[0]], match.names[self._loser]
        first_wins = match.deal.start.is_winning()
        why = advice.idea(match.deal.start) if first_wins else advice.on_facing(match.deal.start)
        if rung_of(match.setup) and chose_the_losing_side(match):
            text = f"The way to win was to move {'first' if first_wins else 'second'}.\n{why}"
            return Note("The deal", "The choice of who starts was a mistake", text, good=False)
        if self._loser_had_no_chance and not match.is_human(self._loser):
            text = f"{favourite} had the winning side, and never gave {loser} a forced win."
            return Note("The deal", "A flawless game", text, good=True)
        if self._loser_had_no_chance:
            text = f"{favourite} had the winning side and never let go. {loser} made no mistake."
            return Note("The deal", f"{loser} never had a forced win", text)
        return Note("The deal", f"{favourite} could force a win", why)
