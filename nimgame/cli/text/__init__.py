"""`nimgame text`: a series of games in the terminal."""

import argparse
from dataclasses import replace

from nimgame.cli.options import setup_from
from nimgame.cli.text.console import Quit, allow_editing, ask
from nimgame.cli.text.game import play_game
from nimgame.cli.text.questions import ask_names, ask_pile, ask_seed, ask_starter
from nimgame.cli.text.scripts import SCRIPTS, Script
from nimgame.match.match import Match
from nimgame.match.piles import TERMINAL_MARBLES
from nimgame.players.user_file import load_files


def run(options: argparse.Namespace) -> None:
    """Greet, and play until the player has had enough or the input ends."""
    setup = setup_from(options, TERMINAL_MARBLES)
    load_files(setup.players)
    script = SCRIPTS.get(setup.game, Script())._replace(gives_hints="classroom" not in options)
    setup = replace(setup, piece=script.piece)
    allow_editing()
    print("Welcome to Nim!")
    print(setup.in_full())
    if any(player.is_human for player in setup.players):
        print(f"On your turn you can also type help, {'hint, ' * script.gives_hints}undo or quit.")
    match = None
    try:
        while True:
            if script.asks_board and "piles" not in options:
                setup = ask_pile(setup)
            if match is None:
                setup = ask_names(setup, [seat for seat in (0, 1) if f"name{seat + 1}" in options])
                if script.asks_seed and "seed" not in options:
                    setup = ask_seed(setup)
            asks_starter = script.asks_board and "first" not in options
            dealt = ask_starter(setup) if asks_starter else setup
            if match is None:
                match = Match(dealt)
            else:
                match.next_game(dealt)
            play_game(match, script)
            if ask("\nPlay again? Type y or n", str.lower, default="n") not in ("y", "yes"):
                break
    except Quit:
        pass
    if match:
        scores = (f"{wins} for {name}" for name, wins in zip(match.names, match.score, strict=True))
        print(f"Score: {', '.join(scores)}.")
    print(script.farewell)
