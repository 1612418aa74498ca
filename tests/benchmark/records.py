"""Opening Records with 10,000 stored games, all of one player."""

from statistics import median

from nimgame.gui.scenes.routes import ToIntro, ToRecords
from nimgame.gui.window import open_window
from nimgame.match.presets import PRESETS
from nimgame.storage.file import data_file
from nimgame.storage.store import Store
from tests.benchmark.frames import FRAME, milliseconds
from tests.benchmark.report import report
from tests.gui.driver import Driver
from tests.matches import make_match, play_out

if __name__ == "__main__":
    store = Store(data_file())
    for name in PRESETS:
        match = make_match(name)
        for _ in range(10_000 // len(PRESETS)):
            store.keep(play_out(match))
            match.next_game()
    store.database.close()
    game, times = Driver(open_window(), ToIntro()).resize((1280, 720)), []
    for _ in range(9):
        game.settle().scene.go(ToRecords())
        times.append(sum(milliseconds(game.wait, FRAME) for _ in range(3)))
        assert game.sees("of 10,000")
        game.scene.go(ToIntro())
    report(
        "Opening Records with 10,000 games", max(times), "ms", 100, f"median {median(times):.0f} ms"
    )
