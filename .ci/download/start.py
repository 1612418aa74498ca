"""How both programs of the download start. There is no Python beside them."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from nimgame import cli
from nimgame.players import HOST_FLAG


class LastWords(io.TextIOBase):
    """Keeps only the latest thing written, since a player's file may print without end."""

    text = ""

    def write(self, text: str) -> int:
        self.text = text.strip() or self.text
        return len(text)


def without_a_terminal() -> int:
    """Run the game, and put into a box whatever stops it."""
    printed, complaints = LastWords(), LastWords()
    try:
        with redirect_stdout(printed), redirect_stderr(complaints):
            status = cli.main()
    except SystemExit as error:
        status, complaints.text = int(bool(error.code)), str(error.code)
    message = complaints.text if status not in (0, 130) else ""
    if printed.text:
        message, status = "That command needs a terminal. Run it there with nimgame.", 2
    if message:
        import pygame

        with suppress(pygame.error):
            pygame.display.message_box("Nim", message, "error")
    return status


if __name__ == "__main__":
    # What we start, such as java, must not find the download's libraries before its own.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    if HOST_FLAG in sys.argv:
        from nimgame.players import host

        host.main()
    else:
        sys.exit(without_a_terminal() if Path(sys.executable).stem == "Nim" else cli.main())
