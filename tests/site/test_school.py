"""A whole lesson, from one link to the class's results."""

import csv
import io

import pygame

from tests.gui.test_teachers import scanned

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "has_touch": True}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_a_teacher_shares_a_lesson_and_three_pupils_play_and_hand_in(device, server):
    laptop = device(LAPTOP)
    teacher = laptop.open().started().press("For teachers", "The race to 23", "For pupils")
    link = scanned(pygame.image.load(io.BytesIO(teacher.page.screenshot())))
    assert link == f"{server.address}?play&lesson=race&lang=en&classroom"

    sent = []
    for name, games in {"Ada": ["best"], "=李": ["worst", "best"], "Noor": ["worst"]}.items():
        pupil = device(permissions=CLIPBOARD).open(at=link).started()
        assert pupil.value("place_of('Answers')") is None
        for how in games:
            pupil.press("Play").play_out(how)
            assert len(pupil.value("table().board.view.path")) > 5
            pupil.press("Lesson")
        pupil.press("Hand in").page.keyboard.insert_text(name)
        pupil.press("OK", "Copy link")
        sent.append(pupil.page.evaluate("navigator.clipboard.readText()"))
        pupil.page.close()

    opened = laptop.open(at=sent[0]).started()
    assert "Ada" in opened.spoken and "#" not in opened.page.url
    thread = f"> {sent[1][:60]}\n> {sent[1][60:]}\nThanks!\n<{sent[2]}>, {sent[0]}"
    opened.press("OK").paste(thread).press("OK")
    shown = opened.value("{it.name: it.lessons for it in app.scene.roster.reports}")
    assert shown == {"Ada": {"race": [1, 1]}, "=李": {"race": [2, 1]}, "Noor": {"race": [1, 0]}}
    with opened.page.expect_download() as download:
        opened.press("Export CSV")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    results = {it["Name"]: it["The race to 23: played"] + it["The race to 23: won"] for it in rows}
    assert results == {"Ada": "11", "'=李": "21", "Noor": "10"}
    assert not any("NIMX" in it for it in server.served)


def test_a_worksheet_opens_in_a_tab_and_prints_on_two_pages(device):
    laptop = device(LAPTOP)
    tab = laptop.open("?play&lesson=queen").started()
    with laptop.expect_page() as opened:
        tab.tap("place_of('Worksheet')")
    opened.value.wait_for_load_state()
    for paper in "A4", "Letter":
        assert opened.value.pdf(format=paper).count(b"/Type /Page\n") == 2
