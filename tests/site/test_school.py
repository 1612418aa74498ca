"""A whole lesson, from one link to the class's results."""

import csv
import io

import pygame

from tests.gui.test_teachers import scanned

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "has_touch": True}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_a_teacher_shares_a_lesson_and_three_pupils_on_two_tablets_play_and_hand_in(device, server):
    laptop = device(LAPTOP)
    teacher = laptop.open().started().press("For teachers", "Class", "Add pupils")
    teacher.drop("Surname,Forename\nReed,Ada\nAziz,Noor\n").until("app.scene.sheet.rows")
    teacher.press("Add 2 names", "Back", "The race to 23", "For pupils")
    link = scanned(pygame.image.load(io.BytesIO(teacher.page.screenshot())))
    assert link == f"{server.address}?play&classroom&lesson=race&class=&lang=en"

    sent, shared, own = [], *(device(permissions=CLIPBOARD).open(at=link) for _ in range(2))
    turns = (shared, "Ada", ["best"]), (own, "=李", ["worst", "best"]), (shared, "Noor", ["worst"])
    for pupil, name, games in turns:
        pupil.page.goto(link)
        pupil.started().introduce(name)
        assert not pupil.control("Answers").count()
        for how in games:
            pupil.press("Play").play_out(how)
            assert len(pupil.value("table().board.view.cues.path")) > 5
            pupil.press("Lesson")
        pupil.press("Hand in", "Copy link")
        sent.append(pupil.page.evaluate("navigator.clipboard.readText()"))
        # The next child must be asked, though this one has left a game in the tab.
        pupil.press("Back", name, "Play").move()

    opened = laptop.open(at=sent[0]).started()
    assert "Ada" in opened.spoken and "#" not in opened.page.url
    thread = f"> {sent[1][:60]}\n> {sent[1][60:]}\nThanks!\n<{sent[2]}>, {sent[0]}"
    opened.press("Class").paste(thread).press("Join all")
    with opened.page.expect_download() as download:
        opened.press("Export CSV")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    results = {it["Name"]: it["The race to 23: played"] + it["The race to 23: won"] for it in rows}
    assert results == {"Ada Reed": "11", "'=李": "21", "Noor Aziz": "10"}
    assert not any("NIMX" in it for it in server.served)


def test_a_worksheet_opens_in_a_tab_and_prints_on_two_pages(device):
    laptop = device(LAPTOP)
    tab = laptop.open("?play&lesson=queen").started()
    with laptop.expect_page() as opened:
        tab.touch(tab.control("Worksheet"))
    opened.value.wait_for_load_state()
    for paper in "A4", "Letter":
        assert opened.value.pdf(format=paper).count(b"/Type /Page\n") == 2
