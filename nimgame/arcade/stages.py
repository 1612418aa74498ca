"""The ladder's worlds and stages, as data.

Each trick goes the same way: lose to it, play something tiny, find the pattern by tying or marking,
and then play with the picture, with it faint, and with only one's own tools.
"""

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.steps import Find, FreshGame, Picture, Stage, Taste, Tie, WhoWins, Win, World
from nimgame.engine.wording import say

_BOMB, _GEM = False, True
_FULL, _FAINT = Picture.FULL, Picture.FAINT
_CHOOSE = say("Look hard, and choose who starts.")
_LAST = say("The last board! Who starts?")
_WHO = say("It is my move. Who will win?")
_FADING = say("My picture is fading. Can you still see it?")
_TRAY = say("Start at the gem. Make it just too big for me!")
_ROW = say("Start after the bomb. Each row is double the last!")
_BUNDLE = say("Tie the biggest of 4, 2 or 1 that fits.")
_BLOCK = say("Start at the gem. Tie the biggest of your numbers that fits.")

# The ids a to e of steps that have gone are in saved data, and are not used again.
# fmt: off
_WORLDS = (
    World("pip", say("You beat me for real! Go and find Hemi."), (
        Stage(1, say("Grab the gem"), "upto:2", _GEM, "marbles", (
            Win("a", "2", say("Pick the gem, and take it!")),
            Taste("lose", "6", say("Now we take turns. I know a trick!")),
            Win("tiny", "4, 5", say("Take so that I cannot reach the gem.")),
            Tie("tie", "8", say("I cannot take 3. Tie the marbles in trays of 3!"), _TRAY, shown=1),
            FreshGame("e", "10..11", say("A real game! Tie trays, if you like."), "adept"),
        )),
        Stage(2, say("Pip's trays"), "upto:3", _GEM, "marbles", (
            Win("tiny", "4", say("Now we may take 3. I go first!")),
            Tie("tie", "14", say("Tie trays that are just too big for me."), _TRAY),
            Win("full", "12", say("I open a tray, and you finish it."), _FULL),
            Win("faint", "13, 15", _FADING, _FAINT),
            FreshGame("e", "17..19", say("A real game. Leave me only full trays!"), "adept"),
        )),
        Stage(3, say("The bomb"), "upto:3", _BOMB, "marbles", (
            Win("tiny", "3, 4", say("Careful, that is a bomb! Make me take it.")),
            Tie("tie", "15", say("Keep the bomb for me. Tie trays after it."),
                say("Start after the bomb. Make it just too big for me!"), shown=1),
            Win("faint", "23, 24", _FADING, _FAINT),
            WhoWins("who", "5, 7, 9, 10, 12, 13, 14, 17", _WHO),
            FreshGame("e", "18..22", _CHOOSE, "adept", asks_who_starts=True),
        )),
        Stage(4, say("Pip's challenge"), "upto:3", _BOMB, "marbles", (
            FreshGame("a", "10..12", say("Beat me on three boards! No hints, and I never slip.")),
            FreshGame("b", "13..19", _CHOOSE, asks_who_starts=True),
            FreshGame("c", "20..25", _LAST, asks_who_starts=True),
        ), practice=(3, "tie")),
    )),
    World("hemi", say("I am beaten, and not by half! Bitsy is next."), (
        Stage(5, say("Go halves"), "half", _BOMB, "marbles", (
            Taste("lose", "15", say("Take up to half the pile. Watch how far I reach!")),
            Win("three", "3", say("I go first. I cannot quite reach the bomb…")),
            Win("tiny", "5, 6", say("Leave me the bomb and a row of 2.")),
            Tie("tie", "9", say("Tie a row of 2. Then a row twice as long."), _ROW, shown=1),
            FreshGame("e", "10..14", say("A real game. Leave me only full rows!"), "adept"),
        )),
        Stage(6, say("Doubling rows"), "half", _BOMB, "marbles", (
            Win("why", "15", say("A full row is more than half. I cannot take it!"), _FULL),
            Tie("tie", "20", say("Tie my rows. Each is double the last."), _ROW),
            Win("full", "18, 22", say("Take what is not in a full row."), _FULL),
            Win("faint", "21, 17", _FADING, _FAINT),
            FreshGame("e", "23..29", say("Now tie your own rows."), "adept"),
        )),
        Stage(7, say("A long pile"), "half", _BOMB, "marbles", (
            Tie("tie", "36", say("Tie my rows again. Go one row further!"), _ROW),
            WhoWins("who", "3, 6, 7, 12, 15, 16, 24, 31", _WHO),
            Tie("far", "68", say("And one row further still!"), _ROW),
            FreshGame("d", "40..63", _CHOOSE, "adept", asks_who_starts=True),
        )),
        Stage(8, say("Hemi's challenge"), "half", _BOMB, "marbles", (
            FreshGame("a", "17..29", say("No more half measures. I shall not slip once.")),
            FreshGame("b", "31..45", _CHOOSE, asks_who_starts=True),
            FreshGame("c", "50..70", _LAST, asks_who_starts=True),
        ), practice=(6, "tie")),
    )),
    World("bitsy", say("Beaten, beaten! Oddo waits in the cave."), (
        Stage(9, say("Copycat"), "any", _GEM, "marbles", (
            Taste("lose", "4 4", say("Take any number, from one pile. Watch what I do!")),
            Win("tiny", "1 2, 3 1", say("The very last marble is the gem. Get it, get it!")),
            Win("full", "2 4, 5 3", say("Make the piles twins. Then copy me!"), _FULL),
            Win("faint", "3 6, 6 2", _FADING, _FAINT),
            FreshGame("e", "4..6 7..9", say("Copy me if you can!"), "adept"),
        )),
        Stage(10, say("Bundles"), "any", _GEM, "marbles", (
            Taste("lose", "1 2 3", say("Three piles, three! Now what can you copy?")),
            Tie("tie", "1 2 3", say("The 3 hides a 2 and a 1! Tie every marble."), _BUNDLE,
                shown=4),
            Win("full", "1 3 3, 2 2 3", say("Take the bundle that has no twin."), _FULL),
            Tie("four", "2 4 7", say("Tie bundles of 4, 2 and 1. Then give each a twin!"), _BUNDLE),
            FreshGame("e", "1..3 5 5", say("Leave a twin for every bundle."), "adept"),
        )),
        Stage(11, say("Twins for all"), "any", _GEM, "marbles", (
            Taste("lose", "2 3 5", say("Twins of 3? Watch me break two at once!"),
                  ((2,), (3,), (3, 2))),
            Tie("tie", "2 3 5", say("Only 4, 2 and 1 will do. Find the lonely one!"), _BUNDLE),
            Win("full", "1 3 4, 1 2 4", say("Two or more are lonely. Shrink the biggest to match!"),
                _FULL),
            Win("faint", "2 3 6, 3 5 7",
                say("The pile with the biggest lonely bundle can mend all."), _FAINT),
            WhoWins("who", "1 4 5, 1 2 2, 2 4 6, 3 4 5, 3 5 6, 2 5 6, 1 6 7, 2 2 2", _WHO),
            FreshGame("e", "1..3 4..5 6", say("Now tie your own bundles."), "adept"),
        )),
        Stage(12, say("Bitsy's challenge"), "any", _GEM, "marbles", (
            FreshGame("a", "4..6 7..9", say("No slips, no slips! Not from me.")),
            FreshGame("b", "1..3 4..5 4..6", _CHOOSE, asks_who_starts=True),
            FreshGame("c", "2..3 4..6 6..7", _LAST, asks_who_starts=True),
        ), practice=(11, "full")),
    )),
    World("oddo", say("You can crack any rule! Goldie expects you."), (
        Stage(13, say("Stepping stones"), "set:1,3,4", _GEM, "track", (
            Taste("lose", "7", say("We both move this marble. Pick a stone to hop!")),
            Win("tiny", "5, 6", say("Land where I cannot reach the gem.")),
            Find("find", "10", say("Mark the gem. Then mark each stone that cannot reach green.")),
            FreshGame("e", "12..13", say("Take the pencil. Then land only on green!"), "adept"),
        )),
        Stage(14, say("Round again"), "set:1,3,4", _GEM, "track", (
            Find("find", "17", say("Carry on. Mark the next stone with no cross."), "0, 2, 7, 9"),
            Win("full", "19, 20", say("From green I must hop off. You can hop back on!"), _FULL),
            Win("faint", "22, 24", _FADING, _FAINT),
            WhoWins("who", "5, 7, 8, 9, 11, 13, 14, 16", _WHO),
            FreshGame("d", "25..27", say("The pattern goes on and on."), "adept"),
        )),
        Stage(15, say("New hops"), "set:1,4,5", _GEM, "track", (
            Win("tiny", "6, 7", say("My hops have changed! Look at the sign.")),
            Find("find", "20", say("The pencil works for any hops. Start at the gem!")),
            FreshGame("d", "22..26", say("Mark the stones first. Then choose who starts."),
                      "perfect", asks_who_starts=True),
        )),
        Stage(16, say("Oddo's challenge"), "set:1,4,5", _GEM, "track", (
            FreshGame("a", "11..15", say("I shall not slip. Use your pencil!")),
            FreshGame("b", "17..23", _CHOOSE, "perfect", asks_who_starts=True),
            FreshGame("c", "24..28", _LAST, asks_who_starts=True),
        ), practice=(15, "find")),
    )),
    World("goldie", say("The crown is yours. Fibo waits in the deep."), (
        Stage(17, say("The queen"), "wythoff", _GEM, "queen", (
            Taste("lose", "5 3", say("We both move the queen. Slide her to the gem!")),
            Win("tiny", "3 2, 4 1", say("Land where I cannot reach the gem.")),
            Find("find", "6 5", say("Mark the gem. Then the nearest square that no line crosses.")),
            FreshGame("e", "7..8 3..5", say("Take the pencil. Then land only on green!"), "adept"),
        )),
        Stage(18, say("Further out"), "wythoff", _GEM, "queen", (
            Find("find", "8 7", say("Two more are hiding. Where does no line cross?"),
                 "0 0, 1 2, 2 1, 3 5, 5 3"),
            Win("full", "9 6, 6 9", say("No slide joins two green squares."), _FULL),
            Win("faint", "12 9, 9 12", _FADING, _FAINT),
            WhoWins("who", "2 1, 4 2, 3 5, 4 3, 5 3, 6 4, 7 4, 7 6", _WHO),
            FreshGame("e", "10..12 5..7", say("The pencil is there, should you need it."), "adept"),
        )),
        Stage(19, say("In disguise"), "wythoff", _GEM, "marbles", (
            Win("piles", "4 6, 6 4", say("Watch the two piles as she slides."), _FULL,
                board="queen"),
            Win("a", "2 2", say("Now only the piles. Take the same from both!")),
            Win("small", "2 4, 3 2", say("Leave 1 and 2. That was a green square!")),
            Win("large", "5 7, 6 3", say("3 and 5 was a green square too.")),
            FreshGame("e", "7..8 3..5", say("Think of my squares."), "adept"),
        )),
        Stage(20, say("Goldie's challenge"), "wythoff", _GEM, "queen", (
            FreshGame("a", "6..8 3..4", say("A queen never slips."), board="marbles"),
            FreshGame("b", "10..12 5..7", _CHOOSE, "perfect", asks_who_starts=True),
            FreshGame("c", "11..13 8..9", _LAST, "perfect", asks_who_starts=True),
        ), practice=(17, "find")),
    )),
    World("fibo", say("Blub… You win. Now all six of us want a turn!"), (
        Stage(21, say("Do not be greedy"), "fibonacci", _GEM, "marbles", (
            Taste("lose", "8", say("Take some, but not all. Then I may take double!")),
            Win("two", "2", say("I start. If I lose, you keep this number."), collects=True),
            Win("three", "3", say("Can I win by starting with 3?"), collects=True),
            Win("a", "4", say("You start. Leave me one of your numbers!")),
            Win("five", "5", say("I start again. Keep the 3 out of my reach!"), collects=True),
            FreshGame("e", "6..7", say("Leave me your numbers. But mind my reach!"), "perfect"),
        )),
        Stage(22, say("Block by block"), "fibonacci", _GEM, "marbles", (
            Win("eight", "8", say("8 is your 5 and your 3. I start!"), collects=True),
            Tie("tie", "11", say("Tie blocks from your numbers. The biggest first!"), _BLOCK,
                shown=1),
            Win("full", "12, 10", say("Take the smallest block. The next is more than double it!"),
                _FULL),
            Win("thirteen", "13", say("13 is your 8 and your 5. Can you win it too?"), _FAINT,
                collects=True),
            FreshGame("e", "14..19", say("Tie your own blocks, after each of my moves."), "adept"),
        )),
        Stage(23, say("Out of reach"), "fibonacci", _GEM, "marbles", (
            Tie("tie", "20", say("Going straight to 13 is greedy. Tie the blocks!"), _BLOCK),
            Win("next", "21", say("Your last two numbers add up to the next."), _FAINT,
                collects=True),
            WhoWins("who", "5, 6, 8, 11, 13, 16, 18, 21", _WHO),
            FreshGame("e", "22..30", say("Into the deep we go!"), "adept"),
        )),
        Stage(24, say("Fibo's challenge"), "fibonacci", _GEM, "marbles", (
            FreshGame("a", "9..12", say("Down here, I never slip.")),
            FreshGame("b", "13..20", _CHOOSE, "perfect", asks_who_starts=True),
            FreshGame("c", "21..30", _LAST, "perfect", asks_who_starts=True),
        ), practice=(22, "tie")),
    )),
)

_FINAL = Stage(25, say("The grand final"), "upto:3", _BOMB, "marbles", (
    FreshGame("a", "18..24", say("We all want a turn! Me first, me first!"), home=4),
    FreshGame("b", "35..60", say("I half remember how you beat me."), home=8),
    FreshGame("c", "2..3 4..6 5..7", say("Rematch, rematch!"), home=12),
    FreshGame("d", "17..27", say("Do you remember these hops?"), home=14),
    FreshGame("e", "9..12 5..7", say("One more dance, then."), home=20),
    FreshGame("f", "22..30", say("I am the last. Win this, and you are champion."), home=24),
), is_final=True)
# fmt: on

CAMPAIGN = Campaign(_WORLDS, _FINAL)
