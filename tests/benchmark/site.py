"""The site in dist/site, in Chromium: its size, its start, its frames and its memory."""

import base64
import gzip
import shutil
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from nimgame.gui.hosts.desktop import open_window
from nimgame.gui.state.routes import ToIntro
from nimgame.storage.backup import backup_of
from nimgame.storage.file import Disk
from nimgame.storage.store import Store
from tests.benchmark.classes import add_a_year
from tests.benchmark.report import report
from tests.gui.driver import Driver
from tests.site.browser import PHONE, TYPES, Tab, chromium, serving

SITE = Path("dist/site")
WATCH = "?play&piles=100&rule=upto:3&p1=perfect&p2=perfect&seed=123456789"
BARE = """<canvas id="canvas" style="width: 100vw; height: 100vh"></canvas>
<script src="RUNTIME/pyodide.js"></script>
<script type="module">
  const libraries = fetch("RUNTIME/libraries.zip").then((it) => it.arrayBuffer());
  const python = await loadPyodide({ indexURL: "RUNTIME/" });
  python.canvas.setCanvas2D(canvas);
  python.unpackArchive(await libraries, "zip", { extractDir: "/lib/python3.13/site-packages" });
  python.runPython(`import os, pygame
os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "body"
pygame.display.init()
window = pygame.Window("", (1280, 720), resizable=True)
window.get_surface().fill("blue")
window.flip()`);
</script>"""
NOTE_PICTURES = """
    window.pictures = [];
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...all) {
        put.apply(this, all);
        pictures.push(performance.now());
    };
    window.reads = 0;
    for (const [kind, name] of [[IDBDatabase, "transaction"], [Storage, "getItem"]]) {
        const plain = kind.prototype[name];
        kind.prototype[name] = function (...all) { reads++; return plain.apply(this, all); };
    }"""
SAVES = """async () => {
    const times = [];
    for (let count = 0; count < 60; count++) {
        const began = performance.now();
        nim.python.runPython("app.store.keep(app.scene.match)");
        await nim.file.catchUp();
        times.push(performance.now() - began);
    }
    return times;
}"""
# These run as they are in the page and on the desktop.
FRAMES = f"""
import time
from nimgame.cli.opening import opened_by
app.settings.speed = 1
app.scene.go(opened_by("{WATCH}", app.store).route)
times = []
while len(times) < 600:
    began = time.perf_counter()
    if app.frame(1 / 60):
        times.append(1000 * (time.perf_counter() - began))
"""
SEARCH = """
import time
from nimgame.cli.opening import opened_by
app.settings.speed = 1
def worst_frame(ending):
    link = "?play&rule=row:1,2,3,4&piles=36&p1=perfect&p2=perfect&seed=1&last=" + ending
    app.scene.go(opened_by(link, app.store).route)
    times = []
    while type(app.scene).__name__ != "GameOver" or not times:
        began = time.perf_counter()
        app.frame(1 / 20)
        times.append(1000 * (time.perf_counter() - began))
    return max(times)
worst = [worst_frame(ending) for ending in ("wins", "wins", "loses")][1:]
"""
DEALS = """
import time
from nimgame.arcade.endless import Run
run, times = Run(1), []
for _ in range(14):
    began = time.perf_counter()
    harder = run.doors()[1]
    harder.deal(run.seed)
    times.append(1000 * (time.perf_counter() - began))
    run = run._replace(rounds=[*run.rounds, harder._replace(is_won=True)])
"""
GAMES = """
from nimgame.cli.opening import opened_by
def play(games):
    for game in range(games):
        name = ("half", "123", "marienbad", "wythoff", "fibonacci")[game % 5]
        app.scene.go(opened_by(f"?play&game={name}", app.store).route)
        app.frame(0)
        while table():
            app.frame(0.9)
            if table() and (selection := table().picker.selection):
                selection.choose_move(next(selection.position.legal_moves()))
                table().picker.confirm()
                app.scene.refresh()
"""
RESTORE = """
import base64, pathlib
from nimgame.storage.backup import Backup
(path := pathlib.Path("/tmp/backup")).write_bytes(base64.b64decode("{}"))
Backup.read(path).add_to(app.store)
"""


def wide(width, height):
    return {"viewport": {"width": width, "height": height}}


def opened(browser, address, settings):
    context = browser.new_context(**settings, service_workers="block")
    context.add_init_script(NOTE_PICTURES)
    return Tab(context, address)


def first_frame(open_at, address):
    page = open_at(address, wide(1280, 720)).page
    page.wait_for_function("pictures.length", timeout=20_000)
    moment = page.evaluate("pictures[0]")
    page.context.close()
    return moment


def frames(open_at, address, size):
    desktop = {"app": Driver(window, ToIntro()).resize(size).app}
    exec(FRAMES, desktop)
    (tab := open_at(address, wide(*size)).started()).run(FRAMES)
    here, there = median(tab.value("times")), median(desktop["times"])
    what = "Site: median moving frame, {}×{}".format(*size)
    report(what, here / there, 4, f"{here:.1f} ms against {there:.1f} ms on the desktop")
    tab.page.context.close()


def searching(open_at, address):
    """The worst frame of a whole game that needs a search, against the same with a formula."""
    (tab := open_at(address, wide(1280, 720)).started()).run(SEARCH)
    plain, searched = tab.value("worst")
    detail = f"{searched:.0f} ms against {plain:.0f} ms"
    report("Site: worst frame of a game that is searched", searched / plain, 1.5, detail)
    tab.page.context.close()


def dealing(open_at, address):
    """Against the fade that a change of scene takes anyway."""
    (tab := open_at(address, wide(1280, 720)).started()).run(DEALS)
    worst = max(tab.value("times"))
    report("Site: slowest deal of a run of Endless", worst / 220, 1, f"{worst:.0f} ms against 220")
    tab.page.context.close()


def slowed(open_at, address, name, settings):
    """The time from picture to picture while things move, with the page's own loop."""
    tab = open_at(address + WATCH, settings)
    tab.page.wait_for_function("window.nim")
    rates = []
    for slowing in 1, 4:
        cdp = tab.page.context.new_cdp_session(tab.page)
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
        tab.page.evaluate("pictures.length = 0")
        tab.page.wait_for_timeout(12_000)
        gaps = tab.page.evaluate("pictures.slice(1).map((it, n) => it - pictures[n])")
        rates.append(1000 / median(gaps))
    detail = f"{rates[1]:.0f} frames a second against {rates[0]:.0f}"
    report(f"Site: slowed four times, {name}", rates[1] / rates[0], 0.5, detail, at_least=True)
    tab.page.context.close()


def waiting_and_memory(open_at, address):
    tab = open_at(address + "?play&first=p1", wide(1280, 720)).started()
    tab.until("app._quiet_seconds > 1").page.evaluate("pictures.length = reads = 0")
    tab.page.wait_for_timeout(10_000)
    drawn = tab.page.evaluate("pictures.length")
    report("Site: frames drawn in 10 seconds of waiting", drawn / 600, 0, f"{drawn} of 600")
    reads = tab.page.evaluate("reads")
    report("Site: reads of storage meanwhile", reads / 600, 0, f"{reads} in 600 frames' time")
    tab.run(GAMES)
    cdp, sizes = tab.page.context.new_cdp_session(tab.page), []
    for games in 25, 100:
        tab.run(f"play({games})")
        cdp.send("HeapProfiler.collectGarbage")
        scripts = cdp.send("Runtime.getHeapUsage")["usedSize"]
        sizes.append((scripts + tab.page.evaluate("nim.python._module.HEAP8.length")) / 1e6)
    detail = f"{sizes[1]:.0f} MB against {sizes[0]:.0f} MB after the first 25"
    report("Site: memory after 100 more games", sizes[1] / sizes[0], 1.05, detail)


def saving(open_at, address, folder):
    """From the call in Python until IndexedDB has committed."""
    times = []
    for years in 1, 10:
        store = Store(Disk(folder / f"{years} years"))
        for number in range(years):
            add_a_year(store, f"Class {number}")
        tab = open_at(address + "?play&first=p1&name1=Sam", wide(1280, 720)).started()
        content = base64.b64encode(backup_of(store)[1]).decode()
        tab.run(RESTORE.format(content))
        tab.page.evaluate("nim.file.catchUp()")
        size = tab.page.evaluate("nim.python.FS.stat(nim.file.path).size") / 1e6
        times.append((median(tab.page.evaluate(SAVES)), size))
        tab.page.context.close()
    detail = "{:.1f} ms at {:.1f} MB against {:.1f} ms at {:.1f} MB".format(*times[1], *times[0])
    report("Site: a save among ten class-years", times[1][0] / times[0][0], 2, detail)


if __name__ == "__main__":
    if not SITE.exists():
        sys.exit(print("There is no dist/site, so its figures are left out."))
    fetched = (it for it in SITE.rglob("*") if it.is_file() and "licences" not in it.parts)
    size = sum(len(gzip.compress(it.read_bytes(), 6)) for it in fetched) / 1e6
    report("Site: size, gzipped", size / 9, 1, f"{size:.2f} MB against 9 MB")
    window, TYPES["wasm"] = open_window(), "application/wasm"
    with TemporaryDirectory() as folder, serving(Path(folder)) as server, chromium() as browser:
        shutil.copytree(SITE, folder, dirs_exist_ok=True)
        runtime = next(SITE.glob("runtime-*")).name
        Path(folder, "bare.html").write_text(BARE.replace("RUNTIME", runtime))
        open_at, address = partial(opened, browser), server.address
        runs = [[first_frame(open_at, address + it) for it in ("", "bare.html")] for _ in range(7)]
        game, bare = map(median, zip(*runs, strict=True))
        report("Site: first frame", game / bare, 1.5, f"{game:.0f} ms against {bare:.0f} ms")
        for size in (1280, 720), (2560, 1440):
            frames(open_at, address, size)
        searching(open_at, address)
        dealing(open_at, address)
        slowed(open_at, address, "1366×768", wide(1366, 768))
        slowed(open_at, address, "a phone", PHONE | {"device_scale_factor": 3})
        waiting_and_memory(open_at, address)
        saving(open_at, address, Path(folder))
