"""A private X server, for running the real window where there is no screen."""

import subprocess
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
