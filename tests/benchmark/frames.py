"""What a frame costs."""

from statistics import median
from time import perf_counter
from types import SimpleNamespace

from nimgame.gui.paint import sprites
from nimgame.gui.scenes.routes import ToIntro, ToPlay
from nimgame.gui.window import open_window
from tests.benchmark.report import report
from tests.gui.driver import Driver
from tests.matches import make_match, make_setup

FRAME = 1 / 60


def milliseconds(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - start)


def flight(window, size, target):
    """Update and draw while 50 of 100 marbles are all in the air, by turns with the floor."""
    match = make_match(piles="100", players="human human", first="p1")
    game = Driver(window, ToPlay(match)).resize(size).settle()
    surface, scale, layout = window.get_surface(), game.app.renderer.scale, game.scene.board.layout
    background, marble = surface.copy(), sprites.marble(0, 0, round(layout.size * scale), 0)
    places = [(x * scale, y * scale) for x, y in layout.centres[0]]

    def floor():
        surface.blit(background)
        for place in places:
            surface.blit(marble, place)

    # The floor does not send its picture to the screen, so here the game does not either.
    game.app.window = SimpleNamespace(
        get_surface=window.get_surface, flip=lambda: None, size=size, title=""
    )
    frames, floors = [], []
    while len(frames) < 200:
        game.take((50,))
        while motion := game.scene.board.motion:
            cost = milliseconds(game.wait, FRAME)
            if motion.elapsed >= motion.settling[0] and motion.in_air() == 50:
                frames.append(cost)
                floors.append(milliseconds(floor))
        game.press("Undo")
        game.settle()
    detail = f"{median(frames):.2f} ms against {median(floors):.2f} ms"
    what = "Frame in flight, {}×{}".format(*size)
    report(what, median(frames) / median(floors), target, detail)


def whole_game(window, card, **changes):
    """Every frame from Intro to GameOver and Play again, with sending it to the screen."""
    game = Driver(window, ToIntro(make_setup(**changes))).resize((1280, 720))
    del game.app.speaker.play
    game.app.finish_starting()
    frame, costs = game.app.frame, []

    def timed(seconds):
        start = perf_counter()
        drew = frame(seconds)
        costs.append((1000 * (perf_counter() - start), game.scene_name))
        return drew

    def watch():
        for _ in range(20):
            while game.wait(FRAME):
                pass

    game.app.frame = timed
    # The driver's pause after a click would jump over the fade, whose frames count too.
    game.wait = lambda seconds=0: timed(min(seconds, FRAME))
    for label in ("Play", card, "Start"):
        watch()
        game.press(label)
    watch()
    while game.scene_name == "Play":
        position = game.match.position
        game.take(position.winning_move() or next(position.legal_moves()))
        watch()
    game.press("Play again")
    watch()
    return costs


if __name__ == "__main__":
    window = open_window()
    costs = whole_game(window, "Half the pile", piles="100", first="p1")
    costs += whole_game(window, "Marienbad")
    worst, scene = max(costs)
    surface, background = window.get_surface(), window.get_surface().copy()
    bare = median(
        milliseconds(lambda: [surface.blit(background), window.flip()]) for _ in range(99)
    )
    detail = f"{worst:.1f} ms in {scene}, against {bare:.1f} ms to show a picture"
    report("Worst frame of two whole games, 1280×720", worst / bare, 20, detail)
    flight(window, (1280, 720), target=3)
    flight(window, (3840, 2160), target=2)
