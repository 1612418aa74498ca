"""`nimgame worksheet`: puzzles to print, and their answers."""

import argparse
from contextlib import closing

from nimgame.cli.options import read_option, setup_from, with_board
from nimgame.engine.wording import use_language
from nimgame.gui import check_installation
from nimgame.gui.state.settings import first_known, read_language
from nimgame.match.match import pick_seed
from nimgame.match.setup import WINDOW_MARBLES
from nimgame.school.worksheet import worksheet
from nimgame.storage.file import Disk, data_file
from nimgame.storage.store import Store


def run(options: argparse.Namespace) -> None:
    """Print the HTML."""
    check_installation()
    from nimgame.gui.hosts.desktop import Desktop

    setup = with_board(options, setup_from(options, WINDOW_MARBLES))
    asked, host = read_option(options, "lang", read_language, ""), Desktop(Store(Disk(data_file())))
    with closing(host.store.database):
        language = first_known(host.wished_languages(asked))
    use_language(language.catalogue)
    try:
        sheet = worksheet(setup, pick_seed() if setup.seed is None else setup.seed, language.tag)
    finally:
        use_language(None)
    print(sheet, end="")
