"""A plain web server, and a tab of real Chromium that is worked by touch."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import reduce
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

PATH = "/school/year 4/nim/".replace(" ", "%20")
# A name that is not localhost, so that the page counts as plain http. Chromium alone knows it.
PLAIN_HOST = "school.test"
TYPES = {"html": "text/html", "js": "text/javascript"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}

PRESSED = "button", "radio", "checkbox"
HELPERS = """
import json, js, pygame
app = js.nim.host.loop
def points(at):
    return [it / app._translator.units_per_point for it in at[:2]]
from nimgame.storage.history import history_of
def id_of(name):
    return app.store.players.called(name)[0]
def table():
    return getattr(app.scene, "table", None)
def is_still():
    it = table()
    is_busy = it and (it.demo or it.board.part or not app.scene.is_waiting())
    is_fresh = app.renderer.fading or app._repeats._seconds_left > 0
    return not (is_fresh or (is_busy and not app.scene.dialog))
def next_swipe():
    gesture = getattr(app.scene, "task", None) and app.scene.gesture
    return gesture and [points(gesture.points[0]), points(gesture.points[-1])]

def best_marble():
    position = table().position
    move = position.winning_move() or next(position.legal_moves())
    return table().board.aim(move)

def worst_marble():
    return table().board.aim(next(table().position.legal_moves()))
"""


class Handler(BaseHTTPRequestHandler):
    """Serves `folder` under a sub-path and its `copy/`, and knows no type for WebAssembly."""

    def do_GET(self):
        path = urlsplit(self.path).path
        file = self.server.folder / (path.removeprefix(PATH).removeprefix("copy/") or "index.html")
        if not (path.startswith(PATH) and file.is_file()):
            return self.send_error(404)
        self.server.served.append(file.name)
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(file.suffix[1:], "application/octet-stream"))
        self.end_headers()
        return self.wfile.write(file.read_bytes())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder, server.served = folder, []
        server.address = f"http://127.0.0.1:{server.server_port}{PATH}"
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    flags = [
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
        "--autoplay-policy=document-user-activation-required",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield browser
        browser.close()


class Tab:
    """Reads the game's state from inside, and acts only from outside."""

    def __init__(self, context, address):
        self.page, self.errors = context.new_page(), []
        self.page.set_default_timeout(120_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)

    def started(self, speed=2):
        self.page.wait_for_function("window.nim || !document.getElementById('failed').hidden")
        assert not self.errors, self.errors
        self.run(HELPERS + f"app.settings.speed = {speed}")
        return self.settle()

    def run(self, program):
        self.page.evaluate("it => { nim.python.runPython(it) }", program)

    def value(self, expression):
        program = f"json.dumps({expression})"
        return json.loads(self.page.evaluate("it => nim.python.runPython(it)", program))

    def until(self, expression):
        for _ in range(2400):
            assert not self.errors, self.errors
            if self.value(f"bool({expression})"):
                return self
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never {expression}")

    def settle(self):
        return self.until("is_still()")

    @property
    def scene(self):
        return self.value("type(app.scene).__name__")

    @property
    def spoken(self):
        return self.page.locator("#spoken").text_content()

    def tap(self, place):
        """Tap the place that the expression gives in layout units."""
        (x, y), box = self.value(f"points({place})"), self.page.locator("#canvas").bounding_box()
        self.page.touchscreen.tap(box["x"] + x, box["y"] + y)
        return self.until("not pygame.event.peek()")

    def swipe(self, start, end):
        """Draw a finger between two points of the page."""
        cdp = self.page.context.new_cdp_session(self.page)
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        for kind, at in ("Start", start), ("Move", middle), ("Move", end), ("End", None):
            points = [{"x": at[0], "y": at[1]}] if at else []
            cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        return self.until("not pygame.event.peek()").settle()

    def control(self, name):
        """The button, option or tick box with this name, as a screen reader has it."""
        found = (self.page.get_by_role(it, name=name, exact=True) for it in PRESSED)
        return reduce(lambda first, second: first.or_(second), found)

    def touch(self, locator):
        """Tap where the element lies, which is over its place on the canvas."""
        locator.tap()
        return self.until("not pygame.event.peek()")

    def press(self, *names):
        for name in names:
            self.settle().touch(self.control(name))
        return self.settle()

    def paste(self, text, button="Paste"):
        """Put the text into the box that the button opens."""
        self.press(button).page.locator("#box textarea").fill(text)
        self.page.locator("#box button").last.click()
        return self.until("not pygame.event.peek()").settle()

    def introduce(self, name):
        """Answer "Who is playing?" as somebody new."""
        self.press(*["Someone new"] * self.value("not app.scene.dialog")).page.keyboard.insert_text(
            name
        )
        return self.press("OK")

    def drop(self, text):
        """Drop a file on the page."""
        script = """(text) => {
            const data = new DataTransfer();
            data.items.add(new File([text], "class.csv"));
            return data;
        }"""
        data = self.page.evaluate_handle(script, text)
        self.page.dispatch_event("#canvas", "drop", {"dataTransfer": data})
        return self

    def move(self, how="best"):
        """Make the best move, or the smallest, and wait for the reply."""
        place = self.until("table().picker.selection and is_still()").value(f"{how}_marble()")
        if self.tap(place).value("app.scene._taking.main in app.scene.widgets"):
            self.settle().tap("app.scene._taking.main.rect.center")
        return self.settle()

    def play_out(self, how="best"):
        while self.settle().value("bool(table() and table().picker.selection)"):
            self.move(how)
        return self
