"""One game in the terminal."""

from nimgame.cli.text import board
from nimgame.cli.text.console import Quit, ask
from nimgame.cli.text.scripts import Script
from nimgame.coach import advice
from nimgame.engine.wording import counted, from_piles, spaced
from nimgame.match import narration
from nimgame.match.match import Match, Turn

_WORDS = "help", "hint", "undo", "quit"


def play_game(match: Match, script: Script) -> None:
    """Announce the deal, play it out and give the result. Raises Quit if the player leaves."""
    print(f"\n{narration.series(match)}.")
    print(*narration.opening(match))

    def stops() -> bool:
        return match.winner is not None or (script.stops_at_one and sum(match.position.piles) == 1)

    while not stops():
        turn = _ask_for_move(match, script) if match.is_human(match.seat) else match.play_computer()
        if turn:
            _tell(match, turn)
            if script.sums_up_rounds and (len(match.turns) % 2 == 0 or stops()):
                _sum_up_round(match)
    if match.winner is not None:
        ending = narration.ending(match)
    else:
        ending = f"{match.names[match.seat]} must take the last {match.setup.piece}."
        match.play(match.position.piles) if match.is_human(match.seat) else match.play_computer()
    winner = int(match.winner == 1)
    print(f"{ending} {match.names[1 - winner]} loses, and {match.names[winner]} wins!")
    for sentence in narration.reveals(match):
        print(sentence)


def _ask_for_move(match: Match, script: Script) -> Turn | None:
    """The human's move, or None if they undo instead."""
    position, setup = match.position, match.setup
    hints_given = 0
    question = board.question(position, match.names[match.seat], setup.piece, script.names_the_pile)

    def read(answer: str) -> Turn | str:
        word = answer.lower()
        return word if word in _WORDS else match.play(board.read_move(answer, position))

    if len(position.piles) > 1:
        print(board.drawing(position))
    while isinstance(answer := ask(question, read), str):
        match answer:
            case "quit":
                raise Quit
            case "undo" if match.can_undo:
                match.undo()
                print(f"Undone: {_remaining(match)}.")
                return None
            case "undo":
                print("There is no move of yours to undo.")
            case "hint" if script.gives_hints:
                hints_given = min(hints_given + 1, 3)
                hint = advice.hints(position)[hints_given - 1].replace("marble", setup.piece)
                print(f"Hint {hints_given} of 3: {hint}")
            case "hint":
                print("There are no hints in the classroom.")
            case "help":
                print(setup.in_full())
                print(f"{board.how_to_type(position)}.")
                hint = "hint for a hint, " * script.gives_hints
                print(f"Type {hint}undo to take back your last move, or quit to leave.")
    return answer


def _tell(match: Match, turn: Turn) -> None:
    taken = counted(sum(turn.move), match.setup.piece)
    print(f"{match.names[turn.seat]} takes {taken}, {_remaining(match)}.")
    if len(turn.move) > 1:
        print(f"That is {from_piles(turn.move)}, leaving {spaced(turn.after.piles)}.")


def _remaining(match: Match) -> str:
    left = sum(match.position.piles)
    return f"there {'is' if left == 1 else 'are'} {counted(left, match.setup.piece)} remaining"


def _sum_up_round(match: Match) -> None:
    earlier_rounds = (len(match.turns) - 1) // 2
    turns, left = match.turns[2 * earlier_rounds :], sum(match.position.piles)
    takes = " and ".join(f"{match.names[turn.seat]} took {sum(turn.move)}" for turn in turns)
    remain = f"{counted(left, match.setup.piece)} remain{'s' * (left == 1)}"
    print(f"Round {earlier_rounds + 1}: {takes}; {remain}.\n")
