"""Playing by roles and names alone, and what a screen reader, a zoom and less motion get."""

import re
import subprocess
import tarfile

import pytest

from nimgame.school.hand_ins import find_lines
from tests.site.places import PLACES
from tests.site.reader import Reader
from tests.site.test_languages import VOICES

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
GAME = "?play&game=123&piles=10&first=p1&name1=Sam"


@pytest.fixture
def blind(device):
    return lambda query="", **more: Reader(device(LAPTOP, **more).open(query).started())


def test_both_classroom_games_from_the_menu(blind):
    reader = blind().press("One, two, three").press("Best for you", role="radio")
    reader.role("textbox", "Your name").fill("<b>Ada")
    reader.press("Start").wait_for("^Take 1")
    assert re.search(r"Last one loses.*Pile 1: \d+ marbles", reader.text, re.S)
    assert [it[:6] for it in reader.moves()] == ["Take 1", "Take 2", "Take 3"]
    assert "<b>Ada to move" in reader.heard[-1] and not reader.page.locator("main b").count()
    assert "You win!" in reader.play_until("Play again", lambda left: left % 4 == 1).text
    reader.press("Menu", "Half the pile").press("Choose", "You", role="radio")
    reader.role("textbox", "Marbles").fill("120")
    reader.press("Start").wait_for("^Take$")
    assert not reader.moves() and not re.search("smart[!.]|guessing[!.]", reader.text)
    reader.role("spinbutton", "How many from pile 1").fill("70")
    assert "up to half of 120" in " ".join(reader.press("Take").heard)
    reader.role("spinbutton", "How many from pile 1").fill("57")
    reader.press("Take").play_until("Play again", lambda left: (left + 1).bit_count() == 1)
    assert re.search("You win!.*(playing smart|just guessing)", reader.text, re.S)
    assert not reader.errors


def test_daisy(blind):
    reader = blind("?play&game=daisy&piles=11&first=p2&p2=perfect")

    def mirrors(*rows):
        return all(rows.count(it) % 2 == 0 for it in rows if it)

    assert "You win!" in reader.play_until("Play again", mirrors).text


def test_stage_1(blind):
    reader = blind().press("Learn", "Stage 1: Grab the gem")
    ways = "^Next stage$", "^Tie 3$", "^Take .*, leave", "^Next$"
    while (way := reader.wait_for(*ways)) != ways[0]:
        moves = reader.moves()
        safe = next((it for it in moves if moves[it][0] % 3 == 0), next(iter(moves), None))
        reader.press(safe or re.compile(way))
    assert "3 stars" in reader.text


def test_a_round_of_endless_with_the_notebook(blind):
    reader, safe = blind().press("Arcade", "Endless"), set()
    reader.press(re.compile("^Take")).wait_for("^I start$")
    pile = int(re.search(r"Pile 1: (\d+)", reader.text)[1])
    for number in range(pile + 1):
        reach = reader.button(str(number)).get_attribute("aria-description") or ""
        reader.press(str(number), *[f"{number}, safe"] * ("safe" in reach))
        safe |= {number} if reader.names(f"^{number}, safe$") else set()
    reader.press(re.compile(" starts$") if pile in safe else "I start")
    assert "Cracked!" in reader.play_until("Next", safe.__contains__).text
    assert re.search(r"Marked safe: 0, (\d+)", reader.text)[1] == str(sorted(safe)[1])
    assert re.search("Round 2.*3 hearts", reader.press("Next").text, re.S)


def test_a_lesson_is_handed_in_and_its_answers_stay_hidden(blind):
    query = "?play&classroom&lesson=race&class=4B"
    reader = blind(query, permissions=["clipboard-read", "clipboard-write"])
    reader.page.get_by_role("dialog").get_by_role("textbox").fill("Noor")
    reader.press("OK", "Play").wait_for("^Take 1", "^I start$")
    assert not reader.names("Hint|Coach|Answers") and not re.search("safe|Gold", reader.text)
    reader.press(*reader.names("^I start$"))
    while reader.wait_for("^Take", "^Play again$") == "^Take":
        reader.press(re.compile("^Take"))
    reader.press("Lesson", "Hand in", "Copy line")
    (hand_in,) = find_lines(
        reader.page.evaluate("navigator.clipboard.readText()")
    ).hand_ins.values()
    assert (hand_in.name, hand_in.report.games["lesson.race"].played) == ("Noor", 1)


def test_the_focus_is_the_games_and_a_dialog_holds_it(device):
    tab = device(LAPTOP).open().started()
    reader, keys = Reader(tab), tab.page.keyboard

    def after(key):
        keys.press(key)
        tab.until("not pygame.event.peek()").settle()
        return reader.focus

    assert [after("Tab"), after("Tab")] == ["Half the pile", "One, two, three"]
    reader.button("Settings").focus()
    assert tab.value("app.front.focus.label") == "Settings" and after("Enter") == "Done"
    assert tab.page.get_by_role("dialog", name="Settings").count() and not reader.names("Learn")
    stops = [after("Tab") for _ in range(16)]
    assert "Done" in stops and "English" in stops
    assert tab.page.evaluate("Boolean(document.activeElement.closest('[role=dialog]'))")
    assert after("Escape") == "Settings" and not tab.page.get_by_role("dialog").count()


def test_enter_on_a_move_makes_it_once_and_each_move_is_said_once(blind):
    reader = blind(GAME + "&p2=perfect")
    before = reader.heard[-1]
    reader.button("Take 1, leave 9").focus()
    reader.page.keyboard.press("Enter")
    reader.wait_for("^Take 3, leave 5$")
    said = reader.heard[reader.heard.index(before) + 1 :]
    assert [it for it in said if re.search("took|left$", it)] == [
        *("You took 1", "Computer took 1", "Sam to move, 8 left")
    ]
    assert reader.focus == "Your move"


def test_the_live_region_is_silent_while_the_game_reads_aloud(device):
    tab = device(script=VOICES).open(GAME + "&lang=de").started().until("app.voice.name")
    tab.run("app.settings.read_aloud = True")
    before = tab.spoken
    assert tab.move().spoken == before and tab.page.evaluate("said")


def test_a_mouse_notices_nothing_and_a_waiting_page_changes_no_element(device):
    tab = device(LAPTOP).open("?game=123").started()
    tab.control("One, two, three").click()
    tab.settle().control("You").click()
    tab.settle().page.keyboard.press("Enter")
    tab.until("table()").settle().control("Take 2, leave 19").click()
    tab.until("len(app.scene.match.moves) == 2").settle().until("app._quiet_seconds > 0.3")
    assert tab.value("app.scene.match.moves[0]") == [2]
    shown = tab.page.screenshot()
    tab.page.evaluate("""() => {
        window.changes = 0;
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        new MutationObserver((list) => { changes += list.length; }).observe(document, all);
    }""")
    assert tab.until("app._quiet_seconds > 2").page.evaluate("changes") == 0
    tab.page.evaluate("elements.hidden = true")
    assert tab.page.screenshot() == shown


def test_the_browsers_zoom_makes_all_larger_and_less_motion_is_followed(device):
    tab = device(LAPTOP, reduced_motion="reduce").open(GAME).started()
    cdp, button = tab.page.context.new_cdp_session(tab.page), tab.control("Hint")
    assert tab.value("app.settings.reduced_motion")
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.until("not app.settings.reduced_motion")
    usual = button.bounding_box()["height"]
    for zoom in 1.25, 2:
        size = {"width": round(1280 / zoom), "height": round(720 / zoom)}
        metrics = {**size, "deviceScaleFactor": zoom, "mobile": False}
        cdp.send("Emulation.setDeviceMetricsOverride", metrics)
        tab.until(f"app._zoom == {min(zoom, 1.3)}").settle().page.wait_for_timeout(300)
        assert button.bounding_box()["height"] == pytest.approx(usual, rel=0.04)
    tab.control("Take 1, leave 9").click()
    assert tab.until("app.scene.match.moves").value("app.scene.match.moves[0]") == [1]


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(["npm", "pack", "--silent", "axe-core@4.14.1"], cwd=folder, check=True)
    with tarfile.open(next(folder.iterdir())) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


def test_axe_finds_no_serious_fault_on_any_scene(device, axe):
    tab, faults = device(LAPTOP).open().started(), {}
    tab.page.evaluate(axe)
    tab.run(PLACES)
    assert tab.value("{kind for kind, *_ in _BUILDERS} == {*map(type, places)}")

    def look():
        tab.until("not (app.scene.next or app.renderer.fading or app.front.stale)")
        for fault in tab.page.evaluate("axe.run()")["violations"]:
            if fault["impact"] in ("serious", "critical"):
                faults[tab.scene, fault["id"]] = fault["nodes"][0]["html"]

    for index in range(tab.value("len(places)")):
        tab.run(f"app.scene.go(places[{index}])")
        look()
    tab.run("app.scene.go(ToIntro())")
    for name in "Settings", "Done", "More games", "Custom", "Make the rule", "Paste a game":
        Reader(tab).press(name, role="radio" if name == "Custom" else "button")
        look()
    assert not faults
