"""Several devices and a teacher's two windows, against a model that knows who really played."""

import random
import shutil
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from nimgame.school.hand_ins import find_lines, line_of
from nimgame.school.roster import Fit, suggestions_for
from nimgame.storage import file
from nimgame.storage.classes import Classes
from nimgame.storage.schema import NAMELESS
from tests.matches import make_match, play_out
from tests.people import line_from

CHILDREN = ["Sam Cole", "Sam Cole", "Sam Dunn", "Ada Reed", "Adam Hall", "Noor Aziz"]
"""A child is an index. The even ones are in one class, and the odd ones in the other."""
CLASSES = "4A", "4B"


class School:
    """Each method is something that may happen. The model is in terms of children, not ids."""

    def __init__(self, launch, folder, dice):
        self.dice = dice
        self.tablets = [launch(folder / f"tablet {number}") for number in range(3)]
        self.windows = [launch(), launch()]
        self.profiles = {}
        """By tablet and child: their id there, and the games that it holds."""
        self.child_of, self.mail, self.pastes = {}, [], []
        self.received = defaultdict(dict)
        """For each id, by line: the games that the teacher has been told of, as (number, won)."""
        self.games = 0

    @property
    def teacher(self):
        for window in self.windows:
            window.database.flush()
        window = self.dice.choice(self.windows)
        window.database.reload()
        return Classes(window)

    def seat(self):
        tablet, child = self.dice.choice(self.tablets), self.dice.randrange(len(CHILDREN))
        if (tablet, child) not in self.profiles:
            own = [line for line, sender, _ in self.mail if self.child_of[sender] == child]
            if own and self.dice.random() < 0.5:
                player = Classes(tablet).adopt(*find_lines(own[-1]).hand_ins.popitem())
            elif self.dice.random() < 0.3:
                player = tablet.players.rename(NAMELESS, CHILDREN[child].split()[0])
            else:
                player = tablet.players.add(CHILDREN[child].split()[0])
            assert self.child_of.setdefault(player, child) == child
            Classes(tablet).enter(Classes(tablet).find_or_add(CLASSES[child % 2]), player)
            self.profiles[tablet, child] = player, set()
        return tablet, child, *self.profiles[tablet, child]

    def play(self):
        tablet, _, player, games = self.seat()
        won, self.games = self.dice.random() < 0.5, self.games + 1
        game = make_match("123", piles="1", first="p1", last_wins=won, ids=(player, None))
        tablet.keep(play_out(game))
        games.add((self.games, won))

    def hand_in(self):
        tablet, _, player, games = self.seat()
        self.mail.append((line_of(Classes(tablet).hand_in(player)), player, frozenset(games)))

    def rename_on_a_tablet(self):
        tablet, _, player, _ = self.seat()
        tablet.players.rename(player, self.dice.choice(CHILDREN))

    def remove_from_a_tablet(self):
        tablet, child, player, _ = self.seat()
        tablet.players.delete(player)
        del self.profiles[tablet, child]

    def paste(self, teacher=None, mail=None):
        mail = mail or self.dice.sample(self.mail, min(3, len(self.mail)))
        text = " and ".join(line for line, _, _ in mail * 2)
        (teacher or self.teacher).receive(find_lines(text).hand_ins, "")
        for line, sender, games in mail:
            self.received[sender][line] = games

    def paste_in_both_windows_at_once(self):
        for window in self.windows:
            window.database.flush()
        for window in self.windows:
            window.database.reload()
        for window in self.windows:
            self.paste(Classes(window))

    def paste_and_undo(self):
        teacher, class_id = self.teacher, self.dice.choice(CLASSES).lower()
        before = teacher.last_paste(class_id)
        lines = [
            line
            for line, sender, _ in self.mail
            if CLASSES[self.child_of[sender] % 2].lower() == class_id
        ]
        teacher.receive(find_lines(" ".join(lines)).hand_ins, "")
        if teacher.last_paste(class_id) != before:
            teacher.undo(teacher.last_paste(class_id))

    def paste_the_class_list(self):
        teacher, side = self.teacher, self.dice.randrange(2)
        teacher.add_list(teacher.find_or_add(CLASSES[side]), CHILDREN[side::2])

    def a_row(self):
        teacher, class_id = self.teacher, self.dice.choice(CLASSES).lower()
        rows = teacher.rows(class_id)
        return teacher, class_id, rows, rows and self.dice.choice(rows)

    def children_in(self, row):
        return {self.child_of[it.id] for it in row.pupils if it.id in self.child_of}

    def answer_a_question(self):
        """The teacher knows the children. An empty row of the list goes to whoever is asked."""
        teacher, class_id, rows, _ = self.a_row()
        for row, candidates, _ in suggestions_for(rows)[:1]:
            same = (it.id for it in candidates if self.children_in(it) <= self.children_in(row))
            teacher.join(class_id, [(row.id, next(same, row.id))])

    def join_wrongly_and_part(self):
        teacher, class_id, rows, row = self.a_row()
        if row and (other := self.dice.choice(rows)) is not row:
            teacher.join(class_id, [(row.id, other.id)])
            joined = next(it for it in teacher.rows(class_id) if it.id == other.id)
            assert (
                len(joined.pupils) == len(other.pupils) + len(row.pupils) and row.id in joined.parts
            )
            teacher.join(class_id, [(row.id, row.id)])

    def join_all(self):
        """One tap, without a look at the names."""
        teacher, class_id, rows, _ = self.a_row()
        clear = [it for it in suggestions_for(rows) if it.fit is Fit.CLEAR]
        teacher.join(class_id, [(it.row.id, it.candidates[0].id) for it in clear])

    def rename_a_class(self):
        teacher, class_id, _, _ = self.a_row()
        teacher.rename(teacher.find_or_add(class_id), f"{class_id.upper()} {self.games}")

    def rename_a_row(self):
        teacher, _, _, row = self.a_row()
        if row:
            teacher._players.rename(row.id, self.dice.choice(CHILDREN))

    def remove_a_row(self):
        teacher, class_id, _, row = self.a_row()
        if row and self.dice.random() < 0.3:
            teacher.remove(class_id, [row])
            for pupil in row.pupils:
                self.received.pop(pupil.id, None)

    def check(self):
        teacher, seen = self.teacher, []
        for class_id, name in teacher.names().items():
            for row in teacher.rows(class_id):
                children = self.children_in(row)
                assert len(children) < 2 and all(CLASSES[it % 2] == name[:2] for it in children)
                lines = (self.received.get(pupil.id, {}).values() for pupil in row.pupils)
                games = {game for each in lines for told in each for game in told}
                played, won, _ = row.report.games.get("123", (0, 0, 0))
                assert (played, won) == (len(games), sum(won for _, won in games))
                seen += [pupil.id for pupil in row.pupils]
        assert len(seen) == len({*seen}) and {*self.received} <= {*seen}


STEPS = [
    *["play"] * 6,
    *["hand_in", "paste", "answer_a_question"] * 3,
    *("rename_on_a_tablet", "remove_from_a_tablet", "paste_in_both_windows_at_once"),
    *("paste_and_undo", "paste_the_class_list", "join_wrongly_and_part"),
    *("rename_a_row", "rename_a_class", "join_all", "remove_a_row"),
]


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.full_tier(every=100)
def test_no_game_counts_for_another_child_and_none_is_lost(launch, tmp_path, seed):
    school = School(launch, tmp_path, dice := random.Random(seed))
    for _ in range(200):
        getattr(school, dice.choice(STEPS))()
        school.check()
    for (tablet, _), (player, games) in school.profiles.items():
        school.mail.append((line_of(Classes(tablet).hand_in(player)), player, games))
    school.paste(mail=school.mail[::-1])
    school.check()
    teacher, counted = school.teacher, Counter()
    for row in (row for name in CLASSES for row in teacher.rows(name.lower())):
        for child in school.children_in(row):
            counted[child] += row.report.games.get("123", [0])[0]
    sent = {(school.child_of[sender], game) for _, sender, games in school.mail for game in games}
    assert +counted == Counter(child for child, _ in sent) and len(sent) > 20


def test_a_class_is_found_in_any_case_and_spacing_and_by_the_name_it_began_with(launch):
    classes = Classes(launch())
    first = classes.find_or_add("Year 4B")
    classes.rename(first, "5B")
    assert classes.find_or_add("year4b") == classes.find_or_add(" 5 b") == first
    new = classes.find_or_add("Year 4B", is_new=True)
    assert classes.find_or_add("YEAR 4B") == new != first


def test_a_line_with_no_class_goes_to_its_pupils_or_else_to_the_open_one(launch):
    classes = Classes(launch())
    classes.receive(find_lines(line_from("Ada", class_name="4A")).hand_ins, "")
    lines = " ".join(line_from(name, games={"half": (1, 1)}) for name in ("Ada", "Ben"))
    classes.receive(find_lines(lines).hand_ins, classes.find_or_add("4B"))
    tables = [[(it.name, it.report.games) for it in classes.rows(key)] for key in ("4a", "4b")]
    assert tables == [[("Ada", {"half": (1, 1, 0)})], [("Ben", {"half": (1, 1, 0)})]]


def test_links_lead_to_the_first_class_under_each_name_that_it_has_had(launch):
    classes = Classes(launch())
    for name in "4B", "4B Oak", "5B":
        classes.rename("", name)
    assert [classes.find_or_add(it) for it in ("4b", "4B Oak")] == ["", ""]


def test_a_pupil_who_was_moved_stays_moved_until_their_link_changes(launch):
    classes = Classes(launch())
    for played, name in enumerate(["4A", "4A", "Club"], 1):
        line = line_from("Ada", games={"half": (played, 0)}, class_name=name)
        classes.receive(find_lines(line).hand_ins, "")
        if played == 1:
            classes.move("4a", classes.rows("4a")[0], classes.find_or_add("4B"))
    tables = [
        [it.report.games["half"][0] for it in classes.rows(key)] for key in ("4a", "4b", "club")
    ]
    assert tables == [[], [2], [3]]


def test_a_window_that_is_behind_drops_and_doubles_nothing(launch):
    behind, other = Classes(launch()), launch()
    class_id = Classes(other).find_or_add("4A")
    for window in Classes(other), behind:
        window.add_list(class_id, ["Ada", "Ben"])
        other.database.flush()
    assert len(behind.rows(class_id)) == 2
    other.arcade.award(other.players.called("Ada")[0], 1, 3)
    other.database.flush()
    behind.undo(behind.last_paste(class_id))
    Classes(later := launch()).delete(class_id)
    later.database.flush()
    behind.receive(find_lines(line_from("Cy")).hand_ins, class_id)
    assert [(it.name, it.report.stars) for it in Classes(launch()).rows("")] == [
        ("Ada", 3),
        ("Cy", 0),
    ]


def test_games_on_two_copies_of_a_file_with_a_class_list_add_up(launch, tmp_path):
    Classes(store := launch()).add_list("", ["Ada"])
    (ada,), teacher = store.players.called("Ada"), Classes(launch(tmp_path / "teacher"))
    for copy, games in ("one", 3), ("two", 2):
        tablet = launch(Path(shutil.copy(file.data_file(), tmp_path / copy)))
        for _ in range(games):
            tablet.keep(play_out(make_match("123", piles="1", ids=(ada, None))))
        teacher.receive(find_lines(line_of(Classes(tablet).hand_in(ada))).hand_ins, "")
    assert teacher.rows("")[0].report.games["123"].played == 5


def test_undoing_a_list_keeps_whoever_has_played_since(launch):
    store = launch()
    classes = Classes(store)
    classes.add_list(class_id := classes.find_or_add("4A"), ["Ada", "Ben"])
    store.arcade.award(store.players.called("Ben")[0], 1, 3)
    classes.undo(classes.last_paste(class_id))
    assert [*store.players.names().values()] == ["Ben"] and classes.rows(class_id) == []
    assert [row.report.stars for row in classes.rows("")] == [3]


def test_removing_a_class_keeps_a_pupil_who_is_in_another(launch):
    store = launch()
    classes = Classes(store)
    classes.add_list(class_id := classes.find_or_add("4A"), ["Ada", "Ben"])
    classes.enter(classes.find_or_add("Club"), store.players.called("Ben")[0])
    classes.delete(class_id)
    assert [*store.players.names().values()] == ["Ben"] and classes.names() == {"club": "Club"}


def test_the_file_is_read_again_only_after_another_window_has_written(launch, monkeypatch):
    own, other = launch(), launch()
    own.remember("volume", 10)
    own.database.flush()
    reads, check = [], file.tables.is_sound
    monkeypatch.setattr(file.tables, "is_sound", lambda copy: reads.append(1) or check(copy))
    own.database.reload()
    assert not reads
    for window, name in (other, "speed"), (own, "muted"):
        window.remember(name, 1)
        window.database.flush()
    own.database.reload()
    assert reads and own.preferences() == {"volume": 10, "speed": 1, "muted": 1}
