"""`nimgame tournament`, with real processes."""

import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from itertools import combinations
from pathlib import Path

import pytest

from nimgame.coach.review import judge
from nimgame.match import tournament
from nimgame.match.codes import read_code
from tests import students
from tests.students import HEAD, program, running, started


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *names: students.write(tmp_path / "class", *names)


@pytest.fixture
def result(run):
    def play(line):
        outcome = run(f"tournament {line} --json --seed 123456789")
        assert (outcome.status, outcome.err) == (0, "")
        found = json.loads(outcome.out)
        return {it["name"]: it for it in found["players"]}, found

    return play


@pytest.mark.full_tier
def test_each_bad_file_costs_only_its_own_games(folder, result):
    players, found = result(f"{folder(*students.FILES).name} --games 4 --seconds 1 --piles 20..30")
    causes = {
        "loops": "line 5, took over 1 s in Position",
        "floods": "line 4, took over 1 s",
        "raises": "line 4: choose failed in Position",
        "exits": "SystemExit",
        "dies": "exit status was 3",
        "asks": "asks for input, but nobody",
        "asks_at_once": "it needs size",
        "pairs": "as in 1 or (1,)",
        "broken": "does not load: SyntaxError",
    }
    for name in students.FILES:
        player = players[f"{name}.py"]
        assert player["games"] == 4 * (len(students.FILES) - 1)
        if name in causes:
            assert causes[name] in player["problem"] and player["problem"].isprintable()
            assert (player["wins"], player["forfeits"]) == (0, player["games"])
        else:
            assert (player["problem"], player["forfeits"]) == (None, 0)
            assert player["wins"] >= 4 * len(causes)
    assert (
        found.keys() == {"seed", "players", "pairings", "skipped"} and len(found["pairings"]) == 91
    )
    assert next(iter(players)) == "best.py" and players["best.py"]["mistakes"] == 0
    assert list(players["best.py"]) == ["name", "games", "wins", "forfeits", "mistakes", "problem"]
    for name, player in players.items():
        pairings = [it for it in found["pairings"] if name in it["players"]]
        assert player["wins"] == sum(it["wins"][it["players"].index(name)] for it in pairings)
    starts = {it.stem: len(it.read_text().split()) for it in folder().glob("*.pid")}
    assert [starts[f"{it}.py"] for it in ("best", "raises", "loops")] == [1, 1, 3]
    assert not running(folder())


def test_a_player_that_fails_now_and_then_keeps_its_other_wins(folder, result):
    (folder("one") / "shaky.py").write_text(f"{HEAD}return 1 // (position.piles != (6,))")
    players, _ = result("class --rule any --piles 6 --games 2")
    assert (players["shaky.py"]["wins"], players["shaky.py"]["forfeits"]) == (0, 1)
    players, _ = result("class --rule any --piles 8 --last wins --games 2")
    assert (players["shaky.py"]["wins"], players["shaky.py"]["forfeits"]) == (1, 1)


def test_where_both_would_forfeit_neither_wins(folder, result, tmp_path):
    folder("broken", "asks_at_once")
    ends = [shlex.quote(program(tmp_path / f"{it}.py", "sys.exit()")) for it in "ab"]
    for line in "class", " ".join(ends), f"class/broken.py {ends[0]}":
        players, found = result(f"{line} --games 2")
        assert found["pairings"][0]["wins"] == [0, 0]
        assert all(it["forfeits"] == 2 and it["problem"] for it in players.values())


def test_every_pairing_gets_the_same_deals_from_both_sides(folder, result, tmp_path):
    # Taking all of a lone pile ends the game, so each line in a log is one deal.
    logs = [tmp_path / f"{it}.log" for it in "abc"]
    sources = [f"print(words[4]); open({str(it)!r}, 'a').write(line)" for it in logs]
    names = [program(log.with_suffix(".py"), it) for log, it in zip(logs, sources, strict=True)]
    players, _ = result(f"{shlex.join(names)} --rule any --piles 1..999 --last wins --games 10")
    deals = logs[0].read_text().splitlines()[:5]
    assert len(set(deals)) == 5 and re.fullmatch(r"any wins 0 1 \d+", deals[0])
    assert all(log.read_text().splitlines() == deals * 2 for log in logs)
    assert [it["wins"] for it in players.values()] == [10, 10, 10] and len(started(tmp_path)) == 3


def test_the_result_is_the_same_on_any_number_of_cores(folder, result, monkeypatch):
    folder("dice", "own_dice", "one", "raises")
    results, run = [], tournament.Tournament.run
    for cores in 1, 4:
        monkeypatch.setattr(
            tournament.Tournament, "run", lambda self, _, tell, n=cores: run(self, n, tell)
        )
        results.append(result("class mystery adept --games 20"))
        for left_behind in folder().glob("*.pid"):
            left_behind.unlink()
    assert results[0] == results[1]


def test_a_file_plays_as_it_does_in_the_arena(folder, result, run):
    line = f"{folder('dice').name}/dice.py random --games 2 --game marienbad --first p1"
    _, found = result(line)
    arena = "arena {} {} --games 1 --game marienbad --first p1 --json --seed 123456789"
    one, other = (
        json.loads(run(arena.format(*line.split()[:2][::order])).out) for order in (1, -1)
    )
    by_name = {it["name"]: it["mistakes"] for it in found["players"]}
    assert by_name["class/dice.py"] == one["mistakes"][0] + other["mistakes"][1] > 0


@pytest.mark.parametrize("count", range(2, 10))
def test_the_rounds_have_every_pair_once_and_nobody_twice(count):
    rounds = list(tournament.rounds(players := range(1, count + 1)))
    assert sorted(tuple(sorted(it)) for pairs in rounds for it in pairs) == list(
        combinations(players, 2)
    )
    assert all(len(set(sum(pairs, ()))) == 2 * len(pairs) for pairs in rounds)


@pytest.mark.full_tier
def test_loading_has_longer_than_a_move_but_not_for_ever(folder, result, tmp_path, monkeypatch):
    monkeypatch.setattr("nimgame.players.programs.SECONDS_TO_LOAD", 4)
    (folder() / "slow.py").write_text(f"import time\ntime.sleep(1.2)\n{HEAD}return 1")
    stuck = f"{HEAD}return best\nbest = 1\nwhile best: best += 1"
    students.noting_its_id(folder() / "stuck.py", stuck)
    players, _ = result("class random --games 2 --seconds 1")
    assert players["slow.py"]["problem"] is None and len(started(folder())) == 1
    assert "4 s to load" in players["stuck.py"]["problem"] and players["stuck.py"]["forfeits"] == 4


def test_a_classroom_switches_the_solver_off(folder, result):
    players, _ = result(f"{folder('best').name} smart --games 4 --classroom")
    assert "switched off" in players["best.py"]["problem"] and players["smart"]["wins"] == 4


def test_the_table_gives_each_failure_and_a_game_that_should_have_been_won(folder, run):
    lines = run(f"tournament {folder('one', 'broken').name} smart smart --seed 1").lines
    assert lines[3].split()[:4] == ["Rank", "Player", "Wins", "Share"]
    assert [line.split()[0] for line in lines[4:8]] == ["1", "1", "3", "4"]
    assert "smart 2" in lines[5] and "SyntaxError" in lines[11]
    side, code = re.fullmatch(r"  one.py, (\w+) against smart.*: (\S+)", lines[-1]).groups()
    moves = judge(*read_code(code))
    assert "mistake" in [it.verdict for it in moves[side == "second" :: 2]]
    assert f"The {side} player wins" not in run(f"review {code}").out


def test_broken_entries_inflate_no_fair_share_and_show_no_mistakes(folder, run):
    line = f"tournament {folder('one', 'broken').name} smart --seed 1 --csv marks.csv"
    rows = {it.split()[1]: it.split() for it in run(line).lines[4:7]}
    assert [rows[it][3] for it in ("smart", "one.py")] == ["100.0%", "50.0%"]
    assert [rows[it][-1] for it in ("smart", "one.py")] == ["100.0%", "0.0%"]
    assert rows["broken.py"][-3] == "-" and int(rows["one.py"][-3]) > 0
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        assert [float(it["fair_share"]) for it in csv.DictReader(sheet)] == [1, 0, 0]


def test_the_spreadsheet_keeps_a_name_as_text(folder, run):
    for name in "=1+1.py", "-Zoë, x.py", "._hidden.py", "notes.txt":
        (folder() / name).write_text(students.FILES["one"])
    assert run("tournament class perfect --games 2 --csv marks.csv").status == 0
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfrank,name,")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert sorted(it["name"] for it in rows) == ["'-Zoë, x.py", "'=1+1.py", "notes.txt", "perfect"]
    with pytest.raises(SystemExit, match=r"nowhere.marks\.csv cannot be written"):
        run(f"tournament {folder('one').name} smart --csv nowhere/marks.csv")
    assert not started(folder())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("smart random --games 3", "even"),
        ("smart", "2 to 200 players, not 1"),
        ("smart " * 201, "2 to 200 players, not 201"),
        ("smart human", "computer players"),
        ("smart clas", "Bad value: clas"),
        ("smart class", "no .py or .java file in class"),
        ("smart ada.py", "no file ada.py"),
        ("smart Ada.java", "no file Ada.java"),
        ("smart random --csv ada.PY", "would overwrite a player"),
        ("smart run:", "Add the command"),
        ("smart random --p1 adept", "does not go with"),
        *((f"smart random --seconds {it}", "0.01 to 3600") for it in (0, "nan", -1, "1,000")),
    ],
)
def test_bad_input(folder, run, line, cause):
    folder()
    outcome = run(f"tournament {line}")
    assert outcome.status == 2 and cause in outcome.err and not outcome.out


@pytest.mark.parametrize("seconds", ["0.5", "0,5", ".5", "' 2 s'"])
def test_seconds_as_people_type_them(run, seconds):
    assert run(f"tournament smart random --games 2 --seconds {seconds}").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no signal to a single process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.full_tier(every=5)
def test_ctrl_c_names_who_was_thinking_and_leaves_no_process(folder, name):
    child = (
        "import subprocess, sys\nsleep = [sys.executable, '-c', 'import time; time.sleep(99)']\n"
    )
    child += "with open(ORIGINAL + '.pid', 'a') as f: print(subprocess.Popen(sleep).pid, file=f)\n"
    students.noting_its_id(loops := folder("one") / "loops.py", child + students.FILES["loops"])
    main = Path(__file__).parents[2] / "main.py"
    with subprocess.Popen(
        [sys.executable, main, "tournament", "class", "--seconds", "99"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL),
    ) as process:
        while not Path(f"{loops}.thinking").exists():
            assert process.poll() is None
            time.sleep(0.02)
        os.kill(process.pid, getattr(signal, name))
        assert process.communicate(timeout=30)[1].strip() == (
            "nimgame: Stopped while loops.py was thinking."
        )
    assert process.returncode == 130 and len(started(folder())) >= 2 and not running(folder())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not tell that a parent has gone")
def test_a_looping_file_does_not_outlive_a_tournament_that_is_killed(folder):
    command = [sys.executable, Path(__file__).parents[2] / "main.py", "tournament", "class"]
    thinking = folder("one", "loops") / "loops.py.thinking"
    with subprocess.Popen([*command, "--seconds", "99"]) as process:
        while not thinking.exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    deadline = time.monotonic() + 60
    while running(folder()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
