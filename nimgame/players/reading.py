"""Reading a player from the command line, which is the only place that can name a user's own."""

from pathlib import Path

from nimgame.engine.reading import BadValue, printable
from nimgame.engine.wording import listed, say
from nimgame.players import PLAYERS, Player

FORMS = "FILE.py:NAME", "FILE.java", "run:COMMAND"


def read_player(text: str) -> Player:
    """A built-in player by its name, a function in a Python file, or a program."""
    text = text.strip()
    if (word := text.lower()) in PLAYERS:
        return PLAYERS[word]
    # Starting the game need not wait for these.
    from nimgame.players.java import JavaFile
    from nimgame.players.programs import Program, split_command
    from nimgame.players.user_file import FileStrategy

    if word.startswith("run:"):
        program = Program(command := text[4:].strip(), split_command(command))
        return Player(printable(text), say("A program chooses the moves."), program)
    if word.endswith(".java"):
        return Player(
            printable(text), say("A Java program chooses the moves."), JavaFile(Path(text))
        )
    file, _, name = (part.strip() for part in text.rpartition(":"))
    if word.endswith(".py") and not file.lower().endswith(".py"):
        file, name = text, ""
    elif not (file and all(map(str.isidentifier, name.split(".")))):
        raise BadValue(text, say("Use {words}", words=listed([*PLAYERS, *FORMS])))
    blurb = say("The function {name} chooses the moves.", name=name or "choose")
    strategy = FileStrategy(Path(file), name or "choose")
    return Player(printable(f"{file}:{name}" if name else file), blurb, strategy)
