"""Playing on the site, as on a phone."""

import pytest

from tests.site.browser import ON_ITS_SIDE, PHONE

GAME = "?play&game=123&piles=10&first=p1&name1=Sam"


@pytest.mark.parametrize(
    ("card", "settings"), [("Half the pile", PHONE), ("One, two, three", ON_ITS_SIDE)]
)
def test_each_classroom_game_by_touch_from_the_menu(device, card, settings):
    tab = device(settings).open("?seed=123456789&first=winnable").started()
    assert not tab.press("Settings").control("Quit").count()
    tab.press("Done", "More games", card, "Start").play_out()
    assert (tab.scene, tab.page.title()) == ("GameOver", "Nim: Player wins")
    assert "Computer took the last marble." in tab.spoken


def test_daisy_by_touch_and_a_notebook_that_outlives_the_page(device):
    tab = device().open("?play&game=daisy&piles=9&first=p1&p2=perfect&name1=Sam").started()
    petals = [tab.value(f"points(table().board.spots()[0, {n}])") for n in (8, 0)]
    tab.swipe(*petals)
    assert tab.value("app.scene.match.moves") == [[0, 8, 2], [0, 3, 1]]
    tab.press("Notebook").press("3")
    tab.page.evaluate("nim.file.catchUp()")
    tab.page.reload()
    assert tab.started().value("table().notebook.notes.marks") == {"3": 0}
    assert tab.value("table().position.piles") == [3, 3]


@pytest.mark.parametrize("rule", ["upto:2+half", "upto:2%2Bhalf", "upto:2%20half"])
def test_a_link_to_a_rule_for_each_pile(device, rule):
    tab = device().open(f"?play&rule={rule}&piles=4-5&first=p1").started()
    assert tab.value("table().position.rule") == "upto:2+half"


def test_a_stage_by_touch(device):
    tab = device().open().started().press("Learn", "Play")
    while tab.play_out().scene != "StageOver":
        if swipe := tab.value("next_swipe()"):
            tab.swipe(*swipe)
        else:
            tab.press(tab.value("app.scene.default.label"))
    assert tab.value("app.store.arcade.stars(id_of('Player'))") == {"1": 3}


def test_turning_the_device_loses_nothing_and_the_page_never_moves(device):
    tab = device().open(GAME).started().move()
    tab.run("app.settings.confirm_moves = True")
    tab.tap("best_marble()")
    before = tab.value("[app.scene.match.moves, table().picker.selection.move]")
    for size in ON_ITS_SIDE["viewport"], PHONE["viewport"]:
        tab.page.set_viewport_size(size)
        tab.until(f"app.renderer.size == {tuple(size.values())}")
        assert tab.value("[app.scene.match.moves, table().picker.selection.move]") == before
    cdp = tab.page.context.new_cdp_session(tab.page)
    cdp.send("Input.synthesizeTapGesture", {"x": 200, "y": 150, "tapCount": 2})
    cdp.send("Input.synthesizeScrollGesture", {"x": 200, "y": 150, "yDistance": -100})
    assert tab.page.evaluate("[visualViewport.scale, scrollY]") == [1, 0]


def test_the_game_keeps_clear_of_a_notch(device):
    tab = device(ON_ITS_SIDE).open(GAME)
    insets = {"left": 47, "right": 47, "bottom": 21}
    cdp = tab.page.context.new_cdp_session(tab.page)
    cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tab.started().until("app.renderer.size == (750, 369)")
    assert tab.page.locator("#canvas").bounding_box()["x"] == 47
    assert len(tab.move().value("app.scene.match.moves")) == 2


def test_no_screen_costs_more_than_2560_by_1440(device):
    tab = device({"viewport": {"width": 2560, "height": 1440}}, device_scale_factor=2).open()
    assert tab.started().value("app.renderer.size") == [2560, 1440]


def test_a_field_gets_the_keyboard_stays_above_it_and_draws_any_script(device):
    tab = device().open().started().press("More games")
    tab.touch(tab.page.get_by_role("textbox", name="Your name"))
    field = tab.page.locator("#field")
    assert tab.page.evaluate("document.activeElement.id") == "field"
    assert field.bounding_box()["y"] > 450
    tab.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 450 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert field.bounding_box()["y"] + field.bounding_box()["height"] <= 450
    tab.page.keyboard.type("Zoex")
    tab.page.keyboard.press("Backspace")
    cdp = tab.page.context.new_cdp_session(tab.page)
    cdp.send("Input.imeSetComposition", {"text": "li", "selectionStart": 2, "selectionEnd": 2})
    cdp.send("Input.insertText", {"text": "李<b>"})
    tab.page.keyboard.press("Enter")
    tab.until("table()").settle()
    assert field.is_hidden() and "Zoe李<b> to move" in tab.page.title()
    assert "Zoe李<b>" in tab.spoken
    tab.run("from nimgame.gui.paint.text import line")
    drawn = "pygame.image.tobytes(line(it, 'Bold', 40, (255, 255, 255)), 'RGBA')"
    assert tab.value(f"len({{{drawn} for it in '李明שם\\uffff'}})") == 5


def test_a_stepper_brings_up_no_keyboard_but_its_number_does(device):
    tab = device().open("?game=123").started().press("More games")
    stepper = "next(it for it in app.front.widgets if hasattr(it, 'buttons'))"
    tab.tap(f"{stepper}.buttons()[1].center")
    assert tab.page.locator("#field").is_hidden() and tab.value(f"{stepper}.text.get()") == "22"
    tab.touch(tab.page.get_by_role("textbox", name="Marbles"))
    assert tab.page.locator("#field").get_attribute("inputmode") == "numeric"
    tab.page.keyboard.type("7")
    assert tab.value(f"{stepper}.text.get()") == "7"


def test_sound_starts_at_the_first_tap(device):
    listen = """
        window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            this.addEventListener("ended", () => heard.push(this.buffer.duration));
            start.call(this);
        };"""
    tab = device(script=listen).open(GAME).started()
    assert tab.page.evaluate("heard") == []
    tab.tap("best_marble()").page.wait_for_function("heard[0] > 0")


def test_a_hidden_tab_stops_the_clock_of_rush(device):
    tab = device().open().started().press("Arcade", "Rush")
    tab.touch(tab.control("Start")).until("table() and table().announcement.elapsed > 1")
    tab.touch(tab.control("Press the table when you are ready.")).until(
        "app.scene.rush.seconds_left < 89.9"
    )
    tab.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    seconds = tab.value("app.scene.rush.seconds_left")
    tab.page.wait_for_timeout(500)
    assert tab.value("[app.scene.dialog.title, app.scene.rush.seconds_left]") == ["Paused", seconds]


def test_a_waiting_game_draws_nothing(device):
    count = """
        window.drawn = 0;
        const put = CanvasRenderingContext2D.prototype.putImageData;
        CanvasRenderingContext2D.prototype.putImageData = function (...all) {
            drawn++;
            put.apply(this, all);
        };"""
    tab = device(script=count).open(GAME).started().until("app._quiet_seconds > 0.3")
    before = tab.page.evaluate("drawn")
    tab.until("app._quiet_seconds > 1.5")
    assert 0 < before == tab.page.evaluate("drawn")


def test_every_sprite_has_the_screens_order_of_colours_or_it_would_be_blitted_slowly(device):
    tab = device().open(GAME).started()
    tab.run("from nimgame.gui.paint.cache import CACHE")
    orders = tab.value("[*{it.get_masks()[:3] for it in CACHE._surfaces.values()}]")
    assert orders == [tab.value("app.window.get_surface().get_masks()[:3]")]


def test_a_touch_that_the_system_takes_over_makes_no_move(device):
    tab = device().open(GAME).started().until("table().picker.selection").settle()
    (x, y), cdp = tab.value("points(best_marble())"), tab.page.context.new_cdp_session(tab.page)
    for ending, moves in ("Cancel", 0), ("End", 2):
        for kind, points in ("Start", [{"x": x, "y": y}]), (ending, []):
            cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
            tab.until("not pygame.event.peek()").page.wait_for_timeout(600)
        assert tab.settle().value("len(app.scene.match.moves)") == moves


def test_copy_paste_keys_and_full_screen(device):
    wide = {"viewport": {"width": 1366, "height": 768}, "has_touch": True}
    sheet = "navigator.share = async ({ text }) => { window.shared = text; }"
    tab = (
        device(wide, sheet, permissions=["clipboard-read", "clipboard-write"]).open(GAME).started()
    )
    for key in "2", "Enter":
        tab.page.keyboard.press(key)
    tab.until("len(app.scene.match.moves) == 2").press("Menu", "Copy game")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert "?play&code=upto:3/loses/10/2," in link and tab.page.evaluate("shared") == link
    tab.press("Settings", "Full screen").page.wait_for_function("document.fullscreenElement")
    tab.page.evaluate("document.exitFullscreen()")
    tab.until("not app.settings.fullscreen").press("Done", "Change game", "Leave")
    tab.page.keyboard.press("Control+v")
    tab.until("table()").press("Menu", "Change game", "Leave", "More")
    tab.paste("https://example.org/nim/?play&amp;stage=5.", "Paste a game")
    assert tab.value("app.scene.stage.number") == 5
