"""One game in the terminal."""

from nimgame.cli.text import board, narration
from nimgame.cli.text.console import Quit, ask
from nimgame.cli.text.scripts import Script
from nimgame.coach import advice
from nimgame.engine.prose import from_piles, in_full
from nimgame.engine.wording import say, say_counted, spaced
from nimgame.match.match import Match
from nimgame.match.narration import series
from nimgame.players.strategies import Turn

_WORDS = "help", "hint", "undo", "quit"
# By whether one is taken, and whether one is left.
_TAKES = {
    (True, True): "{name} takes 1 {piece}, there is 1 {piece} remaining.",
    (True, False): "{name} takes 1 {piece}, there are {left} {piece}s remaining.",
    (False, True): "{name} takes {taken} {piece}s, there is 1 {piece} remaining.",
    (False, False): "{name} takes {taken} {piece}s, there are {left} {piece}s remaining.",
}


def play_game(match: Match, script: Script) -> None:
    """Announce the deal, play it out and give the result. Raises Quit if the player leaves."""
    print(f"\n{series(match)}.")
    print(*narration.opening(match, script.piece))

    def stops() -> bool:
        return match.winner is not None or (script.stops_at_one and sum(match.position.piles) == 1)

    while not stops():
        turn = _ask_for_move(match, script) if match.is_human(match.seat) else match.play_computer()
        if turn:
            _tell(match, turn, script.piece)
            if script.sums_up_rounds and (len(match.turns) % 2 == 0 or stops()):
                _sum_up_round(match, script.piece)
    if match.winner is not None:
        ending = narration.ending(match, script.piece)
    else:
        ending = say(
            "{name} must take the last {piece}.", name=match.names[match.seat], piece=script.piece
        )
        match.play(match.position.piles) if match.is_human(match.seat) else match.play_computer()
    winner, loser = match.names[:: -1 if match.winner else 1]
    print(ending, say("{loser} loses, and {winner} wins!", winner=winner, loser=loser))
    for sentence in narration.reveals(match):
        print(sentence)


def _ask_for_move(match: Match, script: Script) -> Turn | None:
    """The human's move, or None if they undo instead."""
    position, setup = match.position, match.setup
    hints_given = 0
    question = board.question(position, match.names[match.seat], script)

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
                print(say("Undone: the count is back at {count}.", count=sum(match.position.piles)))
                return None
            case "undo":
                print("There is no move of yours to undo.")
            case "hint" if script.gives_hints:
                hints_given = min(hints_given + 1, 3)
                hint = advice.hints(position, script.piece)[hints_given - 1]
                print(say("Hint {number} of 3: {hint}", number=hints_given, hint=hint))
            case "hint":
                print("There are no hints in the classroom.")
            case "help":
                print(in_full(setup.rule, len(setup.piles), setup.last_wins, script.piece))
                print(f"{board.how_to_type(position)}.")
                print("Type undo to take back your last move, or quit to leave.")
                if script.gives_hints:
                    print("Type hint for a hint.")
    return answer


def _tell(match: Match, turn: Turn, piece: str) -> None:
    name, taken, left = match.names[turn.seat], sum(turn.move), sum(turn.after.piles)
    print(say(_TAKES[taken == 1, left == 1], name=name, taken=taken, left=left, piece=piece))
    if len(turn.move) > 1:
        takes, piles = from_piles(turn.move), spaced(turn.after.piles)
        print(say("That is {takes}, leaving {piles}.", takes=takes, piles=piles))


def _sum_up_round(match: Match, piece: str) -> None:
    number = (len(match.turns) + 1) // 2
    turns = match.turns[2 * number - 2 :]
    summary = "Round {number}: {names[0]} took {takes[0]} and {names[1]} took {takes[1]}."
    if len(turns) == 1:
        summary = "Round {number}: {names[0]} took {takes[0]}."
    names = [match.names[it.seat] for it in turns]
    takes = [sum(it.move) for it in turns]
    left = say_counted(
        sum(match.position.piles), "1 {piece} remains.", "{count} {piece}s remain.", piece=piece
    )
    print(say(summary, number=number, names=names, takes=takes), left, end="\n\n")
