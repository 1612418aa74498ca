"""What other browsers and devices are documented to do, simulated in Chromium."""

from tests.site.test_languages import VOICES

GAME = "?play&game=123&piles=10&first=p1&name1=Sam"


def test_an_old_chrome_that_compiles_little_on_the_main_thread_starts(device):
    script = """for (const name of ["Module", "Instance"]) {
        WebAssembly[name] = new Proxy(WebAssembly[name], { construct(kind, [code, ...rest]) {
            const isLarge = code.byteLength > 4096 || (!code.byteLength && kind.name
                && WebAssembly.Module.imports(code).length > 9);
            if (isLarge) throw RangeError("disallowed on the main thread");
            return new kind(code, ...rest);
        } });
    }"""
    assert device(script=script).open(GAME).started().move().scene == "Play"


def test_a_foreign_scripts_error_does_not_stop_the_game_but_its_own_does(device):
    tab = device().open(GAME).started()
    tab.page.add_script_tag(content="Promise.reject(Error('theirs')); throw Error('theirs too')")
    tab.page.wait_for_timeout(200)
    assert len(tab.errors) == 2 and tab.page.locator("#cover").is_hidden()
    tab.run("app.frame = None")
    tab.page.get_by_text("Nim could not load, or has stopped").wait_for()


def test_androids_done_has_no_code_and_an_erased_size_takes_two_digits(device):
    done = "field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))"
    tab = device().open("?game=123&p2=human").started().press("More games")
    tab.run("app.scene.pane.scroll(9999); app.scene.refresh()")
    tab.touch(tab.page.get_by_role("textbox", name="Marbles"))
    for key in "Backspace", "2", "5":
        tab.page.keyboard.press(key)
        tab.page.wait_for_timeout(100)
    tab.touch(tab.page.get_by_role("textbox", name="Your names 1"))
    for name in "Ann", "Bob":
        tab.page.keyboard.type(name)
        tab.page.evaluate(done)
        tab.page.wait_for_timeout(200)
    tab.until("table()")
    assert tab.value("[app.scene.match.names, table().start.piles]") == [["Ann", "Bob"], [25]]


def test_an_ipads_voice_waits_for_the_first_tap_and_is_not_taken_for_hung(device):
    tab = device(script=VOICES).open(GAME + "&lang=de").started().until("app.voice.name")
    tab.run("app.voice.read(['Hallo'])")
    tab.until("not app.voice.is_awaited")
    assert not tab.page.evaluate("said") and not tab.value("app.voice._has_hung")
    assert tab.tap("(5, 5)").page.evaluate("said")[0][0] == "Hallo."


def test_a_frame_that_allows_no_new_tab_is_told_so(device, server):
    page = device().open("licences/index.html").page
    frame = f'src="{server.address}?play&lesson=nim7" width=380 height=800'
    page.set_content(f'<iframe sandbox="allow-scripts allow-same-origin" {frame}></iframe>')
    (inner := page.frames[1]).wait_for_function("window.nim")
    sheet = "[it for it in app.scene.widgets if it.label == 'Worksheet'][0].action()"
    inner.evaluate("it => nim.python.runPython(it)", f"import js; app = js.nim.host.loop; {sheet}")
    inner.get_by_role("log").get_by_text("may not open a new tab").wait_for(state="attached")
