"""`run:COMMAND` and `FILE.java`."""

import json
import shlex

import pytest

from nimgame import Position
from nimgame.players.generator import Generator
from nimgame.players.programs import question_for
from nimgame.players.reading import read_player
from tests.students import has_a_jdk, program, running, started

needs_java = pytest.mark.skipif(not has_a_jdk(), reason="there is no JDK")
JAVA = "public class Bot {{ public static void main(String[] a) {{\n{}\n}} }}"


def test_the_question():
    assert question_for(Position([21], "upto:3")) == "upto:3 loses 0 1 21"
    assert question_for(Position([3, 4, 5], "any", True)) == "any wins 0 3 3 4 5"
    assert question_for(Position([17], "fibonacci", limit=6)) == "fibonacci loses 6 1 17"


def test_a_program_is_started_once_and_ends_when_its_input_does(tmp_path, capfd):
    text = program(tmp_path / "a b.py", "print('hm', file=sys.stderr); print(' 0, 1\\r')")
    with (tmp_path / "a b.py").open("a") as file:
        file.write("\nprint('bye', file=sys.stderr)")
    strategy = read_player(text).strategy
    assert [strategy.choose(Position([3, 4]), Generator(1)) for _ in range(3)] == [(0, 1)] * 3
    strategy.close()
    assert capfd.readouterr().err.split() == ["hm", "hm", "hm", "bye"]
    assert len(started(tmp_path)) == 1 and not running(tmp_path)


@pytest.mark.parametrize("command", ["arena {} random", "text --p1 {}"])
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print('I take 1')", 'answered "I take 1" to "any loses 0 2 3 4": That is not a move'),
        ("print()", 'answered "nothing"'),
        ("print('1 1')", 'at most 1 pile. Print one line with a take for each pile, as in "0 1"'),
        ("print(1)", "one take for each pile, so 2 here"),
        ("print('-1 0')", "cannot be negative"),
        ("print('9' * 99999)", "That is not a move"),
        ("sys.stdout.buffer.write(b'\\xff\\x1b[2J\\n')", "That is not a move"),
        ("1 // 0", "ended before its first answer: ZeroDivisionError"),
        ("os._exit(7)", "its exit status was 7"),
    ],
)
def test_a_failure_is_one_sentence(run, tmp_path, command, source, cause):
    player = shlex.quote(program(tmp_path / "a.py", source))
    result = run(command.format(player) + " --rule any --piles 3 4 --first p1 --name1 A --name2 B")
    assert result.status == 1 and cause in result.err and result.err[:-1].isprintable()


def test_no_shell_is_used(run, tmp_path):
    line = f"{program(tmp_path / 'a.py', 'print(1)')} > {tmp_path / 'made'}"
    assert run(f"arena {shlex.quote(line)} smart --games 2").status == 0
    assert not (tmp_path / "made").exists()


def test_what_is_missing_is_named(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "Bot.java").touch()
    for player, status, cause in [
        ("Bot.java", 1, "Bot.java needs the java command, which comes with a JDK"),
        ("Other.JAVA", 2, "There is no file Other.JAVA"),
        ("RUN:nowhere", 2, "There is no program to run in nowhere"),
        ("'run:\"open'", 2, "left open"),
    ]:
        result = run(f"arena {player} smart")
        assert result.status == status and cause in result.err


@needs_java
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("int x = ;", "Bot.java:2: error: illegal start of expression."),
        ('Integer.parseInt("x");', 'For input string: "x" (Bot.java:2).'),
    ],
)
@pytest.mark.full_tier
def test_a_java_failure_is_one_sentence(run, tmp_path, body, cause):
    (path := tmp_path / "Bot.java").write_text(JAVA.format(body))
    result = run(f"arena {shlex.quote(str(path))} smart")
    assert result.status == 1 and result.err.endswith(f"{cause}\n") and result.err.count("\n") == 1


def test_a_program_trains_the_machine(run, tmp_path):
    player = shlex.quote(program(tmp_path / "a.py", "print(1)"))
    assert json.loads(run(f"learn --against {player} --games 20 --json").out)["games"] == 20
