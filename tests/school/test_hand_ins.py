"""The line that a pupil hands in."""

import html
import json
import quopri
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nimgame.engine.errors import NimError
from nimgame.school.hand_ins import find_lines, line_of
from nimgame.school.lessons import LESSONS
from nimgame.school.progress import LessonResult, Report, StageResult

ZOE = Report(
    "Zoë O'Neil",
    {1: StageResult(True, 3), 2: StageResult(True, 1, 4), 3: StageResult(failures=7)},
    {"race": LessonResult(3, 0)},
    is_handed_in=True,
)
LINE = line_of(ZOE)


def test_a_line_of_version_1_is_always_read():
    assert find_lines("NIMX1-BNNG7Q5LEBHSOTTFNFWAGDZNIABQAAADQQXBY").reports == [ZOE]


@given(
    st.sampled_from(["Al", "李明", "𝔸" * 20, "=1+1", "NIMX1"]),
    st.dictionaries(
        st.integers(1, 25),
        st.builds(StageResult, st.booleans(), st.integers(0, 3), st.integers(0, 30)),
    ),
    st.dictionaries(
        st.sampled_from([*LESSONS]),
        st.builds(LessonResult, st.integers(1, 255), st.integers(0, 255)),
    ),
)
def test_any_report_comes_back_whole(name, stages, lessons):
    report = Report(name, stages, lessons, is_handed_in=True)
    assert find_lines(f"Dear teacher, {line_of(report)} and thanks 2 you") == ([report], [], 0)


@pytest.mark.parametrize(
    "text",
    [
        *(
            textwrap.fill(LINE, it, initial_indent="> > ", subsequent_indent="> > ")
            for it in (7, 20)
        ),
        LINE.lower(),
        f'<a href="https://x.example/#{LINE}">mine</a>',
        html.escape(f"{LINE[:9]}\n> {LINE[9:]}") + "&nbsp;",
        f"<p>{LINE[:20]}<br>{LINE[20:30]}</p><p class='a'>{LINE[30:]}</p>",
        f"https://safe.example/?url={quote(f'https://x.example/#{LINE}')}&data=05",
        quopri.encodestring(f"{'é' * 20} {LINE}".encode()).decode(),
        json.dumps({"answer": f"{LINE[:12]}\r\n{LINE[12:]}"}),
        f'17,"Zoë","{LINE[:12]}\u200b{LINE[12:]}",3',
        LINE.replace("-", "–"),
    ],
)
def test_what_mail_and_course_sites_do_to_it_does_no_harm(text):
    assert find_lines(text) == ([ZOE], [], 0)


def test_a_cut_or_changed_line_is_named_and_refused_and_its_neighbour_is_read():
    for end in range(7, len(LINE) - 1):
        for spoiled in LINE[:end], LINE[:end] + "AB"[LINE[end] == "A"] + LINE[end + 1 :]:
            found = find_lines(f"{spoiled}\n\nSent from my tablet\n{LINE}")
            assert found.reports == [ZOE] and len(found.cut) == 1
    assert find_lines(LINE[:-4]).cut == [ZOE.name]


def test_a_newer_line_is_counted_and_too_much_text_is_refused():
    assert find_lines(LINE.replace("X1", "X2")) == ([], [], 1)
    with pytest.raises(NimError, match="too much"):
        find_lines("x" * 10_000_001)


def test_the_order_of_hand_ins_does_not_matter():
    later = ZOE._replace(stages={3: StageResult(True, 2, 7)}, lessons={"race": LessonResult(4, 1)})
    assert ZOE.merged(later) == later.merged(ZOE).merged(ZOE) and later.merged(ZOE).stars == 6
