"""Players in Java, on whichever JDK is first on the path."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.students import FULL_MARKS, has_a_jdk

pytestmark = pytest.mark.skipif(not has_a_jdk(), reason="there is no JDK")

MOVE = "static int move(int pile) { return Math.max(1, (pile - 1) % 4); }"
MAIN = """public static void main(String[] a) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) { int pile = Integer.parseInt(in.nextLine().split(" ")[4]); %s }
}"""
BRAIN = f"class Brain {{ {MOVE.replace('move', 'best')} }}"


def bot(body):
    return f"public class Bot {{ {body} }}"


@pytest.mark.full_tier
def test_every_way_to_hand_it_in_gets_full_marks(hand_in, marks):
    asks_the_brain = bot(MAIN % "System.out.println(Brain.best(pile));")
    files = {
        "ada_11_501_Bot-1.java": f"\ufeffpackage week.one;\r\n// Grüße\r\n{bot(MOVE)}",
        "Женя 李.java": f"{BRAIN}\n{asks_the_brain}",
        "bo/src/nim/Bot.java": f"package nim; {asks_the_brain}",
        "bo/src/nim/Brain.java": f"package nim; {BRAIN}",
        "cy.zip": {
            "Bot.java": bot("""static int[] move(int[] piles) throws Exception {
                System.out.println("thinking");
                String moves = new java.util.Scanner(new java.io.File("moves.txt")).next();
                return new int[] {moves.charAt(piles[0] % 4) - '0'}; }"""),
            "moves.txt": "3112",
        },
    }
    hand_in({"class.zip": files})
    players, skipped = marks("class.zip")
    assert [*players.values()] == [FULL_MARKS] * 4 and not skipped


def test_call_passes_over_a_main_that_talks_to_a_person(hand_in, marks):
    talks = MAIN % 'System.out.println("Your move?");'
    hand_in({"Bot.java": bot(talks + MOVE.replace("move", "smartMove"))})
    assert marks("Bot.java --call smartMove")[0] == {"Bot.java": FULL_MARKS}


@pytest.mark.full_tier
def test_a_main_that_reads_nothing_is_a_trial_and_one_that_does_is_explained(hand_in, marks):
    trial = "public static void main(String[] a) { System.out.println(Bot.move(9)); }"
    files = {
        "ada_1_1_Bot.java": bot(MOVE),
        "ada_1_2_Main.java": f"public class Main {{ {trial} }}",
        "bo.java": bot(MOVE + trial),
        "cy.java": bot(MOVE + MAIN % 'System.out.println("Your move?");'),
        "di.java": bot(MOVE.removeprefix("static")),
    }
    hand_in({"class.zip": files})
    ada, bo, cy, di = marks("class.zip")[0].values()
    assert ada == bo == di == FULL_MARKS and "--call move" in cy["problem"]


@pytest.mark.full_tier
def test_each_fault_is_named_and_each_entry_is_compiled_once(hand_in, marks, monkeypatch):
    files = {
        "class/crashes.java": bot(MOVE.replace("{", "{\nif (pile > 9) pile /= 0;")),
        "class/chatty.java": bot(MAIN % "System.out.println(1); System.out.println(2);"),
        "class/typo/Bot.java": bot("static int move(int pile) { return Brain.best(pile); }"),
        "class/typo/Brain.java": "class Brain {\nstatic int best(int pile) { return pyle; } }",
    }
    hand_in(files)
    commands, run = [], subprocess.run
    monkeypatch.setattr(
        subprocess, "run", lambda it, **more: commands.append(it) or run(it, **more)
    )
    chatty, crashes, typo = marks("class")[0].values()
    assert len([it for it in commands if it[0] == "java"]) == 3
    assert "two lines for one turn" in chatty["problem"] and chatty["right"] == 0
    assert "/ by zero (Bot.java:2)" in crashes["problem"]
    assert (crashes["right"], crashes["illegal"]) == (6, 12)
    assert "Brain.java:2: error: cannot find the variable pyle" in typo["problem"]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    "complaint",
    [
        "Unrecognized option: -m",
        "Module jdk.compiler not found",
        "Unable to locate a Java Runtime.",
    ],
)
def test_a_java_that_is_no_jdk_gets_advice(hand_in, marks, monkeypatch, complaint):
    hand_in({"Bot.java": bot(MOVE), "bin/java": f"#!/bin/sh\necho '{complaint}' >&2; exit 1"})
    Path("bin/java").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    assert "a JDK, version 11 or later" in marks("Bot.java")[0]["Bot.java"]["problem"]
