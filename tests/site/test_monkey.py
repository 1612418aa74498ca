"""Random taps, swipes, keys and reloads, starting from every scene."""

import random

import pytest

from tests.site.browser import HELPERS, ON_ITS_SIDE, PHONE
from tests.site.places import PLACES


def monkey_at(tab, dice):
    """Gives a function that does something at random."""
    page = tab.page
    page.context.on("page", lambda worksheet: worksheet.close())
    cdp = page.context.new_cdp_session(page)

    def swipe():
        x, y = dice.randrange(20, 370), dice.randrange(20, 370)
        for kind, shift in (
            ("Start", 0),
            ("Move", 30),
            ("Move", dice.randint(-200, 200)),
            ("End", None),
        ):
            points = [] if shift is None else [{"x": x + shift / 3, "y": y + shift}]
            cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def tap():
        places = "[it.rect.center for it in app.front.widgets] + [(99, 400)]"
        tab.tap(dice.choice(tab.value(places)))

    actions = [
        *[tap] * 8,
        swipe,
        lambda: page.keyboard.press(
            dice.choice(["Escape", "Enter", "Tab", "ArrowRight", "1", "h"])
        ),
        lambda: page.keyboard.insert_text(dice.choice(["7", "太", "\u0301", "😀", "a b"])),
        lambda: (
            dice.random() < 0.2
            and page.set_viewport_size(dice.choice([PHONE, ON_ITS_SIDE])["viewport"])
        ),
        lambda: page.wait_for_timeout(250),
    ]

    def act():
        dice.choice(actions)()
        if page.locator("#box").is_visible():
            page.locator("#box textarea").fill("any/wins/2-3/0-1")
            page.locator("#box button").last.tap()

    return act


@pytest.mark.parametrize("half", [0, 1])
def test_a_monkey(device, full, half):
    tab, dice, scenes = device().open().started(), random.Random(half), set()
    act = monkey_at(tab, dice)
    tab.run(PLACES)
    for index in range(half, tab.value("len(places)"), 2):
        tab.run(f"app.scene.go(places[{index}])")
        for _ in range(80 if full else 12):
            act()
            scenes.add(tab.scene)
        if full or dice.random() < 0.3:
            tab.page.reload()
            tab.page.wait_for_function("window.nim")
            tab.run(HELPERS + PLACES)
        assert not tab.errors and tab.page.locator("#cover").is_hidden(), index
        assert tab.value("[*app.store.database.notices]") == [] and not tab.value("bool(app.toast)")
    assert len(scenes) >= 15
