"""A private X server, for running the real window where there is no screen."""

import subprocess
import time
from contextlib import contextmanager


@contextmanager
def x_server(size="1920x1080"):
    """Yields the environment variables that put a window on a fresh Xvfb."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            # Xvfb has no graphics card, and SDL's stand-in for one is ten times slower.
            yield {
                "DISPLAY": display,
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()


def xdotool(environment, *arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.check_output(command, env=environment, text=True, timeout=60).strip()


def wait_for_title(environment, process, title):
    """The id of the process's window, once it has this title."""
    window = xdotool(environment, "search", "--sync", "--onlyvisible", "--pid", process.pid)
    deadline = time.monotonic() + 60
    while xdotool(environment, "getwindowname", window) != title:
        assert time.monotonic() < deadline, f"the title never became {title}"
        time.sleep(0.05)
    return window
