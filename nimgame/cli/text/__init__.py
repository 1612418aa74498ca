"""`nimgame text`: a series of games in the terminal."""

import argparse
import random

from nimgame.cli.options import setup_from
from nimgame.cli.text.console import Quit, allow_editing, ask
from nimgame.cli.text.game import play_game
from nimgame.cli.text.questions import ask_names, ask_pile, ask_seed, ask_starter
from nimgame.cli.text.scripts import SCRIPTS, Script
from nimgame.engine.prose import in_full
from nimgame.engine.wording import listed, say
from nimgame.match.match import Match
from nimgame.match.piles import TERMINAL_MARBLES


def run(options: argparse.Namespace) -> None:
    """Greet, and play until the player has had enough or the input ends."""
    setup = setup_from(options, TERMINAL_MARBLES)
    if setup.seed is not None:
        # For a player's file that uses Python's own dice as it loads.
        random.seed(setup.seed)
    Match(setup).load_players()
    script = SCRIPTS.get(setup.game, Script())._replace(gives_hints="classroom" not in options)
    allow_editing()
    print("Welcome to Nim!")
    print(in_full(setup.rule, len(setup.piles), setup.last_wins, script.piece))
    if any(player.is_human for player in setup.players):
        print(say("On your turn you can also type {words}.", words=listed(script.words)))
    match = None
    try:
        while True:
            if script.asks_board and "piles" not in options:
                setup = ask_pile(setup, script.piece)
            if match is None:
                setup = ask_names(setup, [seat for seat in (0, 1) if f"name{seat + 1}" in options])
                if script.asks_seed and "seed" not in options:
                    setup = ask_seed(setup)
            asks_starter = script.asks_board and "first" not in options
            dealt = ask_starter(setup) if asks_starter else setup
            if match is None:
                match = Match(dealt)
                random.seed(match.deal.seed)
            else:
                match.next_game(dealt)
            play_game(match, script)
            if ask("\nPlay again? Type y or n", str.lower, default="n") not in ("y", "yes"):
                break
    except Quit:
        pass
    if match:
        score = "Score: {wins[0]} for {names[0]}, {wins[1]} for {names[1]}."
        print(say(score, wins=match.score, names=match.names))
    print(script.farewell)
