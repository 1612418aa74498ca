"""The ladder's worlds and stages, as data. Each step adds one thing to those before it."""

from nimgame.arcade.campaign import Campaign
from nimgame.arcade.steps import (
    Build,
    FreshGame,
    Reveal,
    SafeOrTrap,
    Stage,
    Survey,
    WhoStarts,
    Win,
    World,
)
from nimgame.engine.wording import say

_BOMB, _GEM = False, True
_CHOOSE = say("Look hard, and choose who starts.")
_LAST = say("The last board! Who starts?")
_BIGGER_FITS, _NO_SUCH_BLOCK = (
    say("A bigger one fits. Try again!"),
    say("No block has that size. Try again!"),
)

# fmt: off
_WORLDS = (
    World("pip", say("You beat me for real! Go and find Hemi."), (
        Stage(1, say("Grab the gem"), "upto:2", _GEM, "marbles", (
            Win("a", "2", say("Press the gem. Then press it again!")),
            Win("b", "4", say("We take turns. Can you get the gem?")),
            Win("c", "5", say("And now?")),
            Reveal("d", "5", say("Oh no! Leave me a full tray of 3, and I am stuck.")),
            FreshGame("e", "7..8", say("Now a real game!"), "random"),
        )),
        Stage(2, say("Pip's trays"), "upto:3", _GEM, "marbles", (
            Win("a", "6", say("My hands have grown! Now we may take 3.")),
            SafeOrTrap("b", "2, 5, 7, 8", say("A safe number wins for you. A trap lets me win!"),
                       shown="3, 4"),
            Build("c", "14", (4, 4, 4), say("Make trays as big as the smallest safe number."),
                  say("Hee! I could take all of those."), say("Too big! Look at the safe numbers."),
                  known="4, 8"),
            Reveal("d", "14", say("You found my trays of 4! Full trays are safe.")),
            FreshGame("e", "13..19", say("Now a real game. Can you picture the trays?"), "novice"),
        )),
        Stage(3, say("The bomb"), "upto:3", _BOMB, "marbles", (
            Win("a", "3", say("Careful, that is a bomb! Make me take it.")),
            SafeOrTrap("b", "1, 4, 5, 8, 9", say("With a bomb, which numbers are safe to leave?")),
            WhoStarts("c", "9", say("This time, you choose. Who should start?"), known="1, 5, 9"),
            Reveal("d", "15", say("Yes! Put the bomb aside, and then make trays of 4.")),
            FreshGame("e", "14..20", say("Keep the bomb for me, if you can."), "adept"),
        )),
        Stage(4, say("Pip's challenge"), "upto:3", _BOMB, "marbles", (
            FreshGame("a", "10..12", say("Beat me on three boards! No hints, and I never slip.")),
            FreshGame("b", "13..19", _CHOOSE, asks_who_starts=True),
            FreshGame("c", "21..28", _LAST, asks_who_starts=True),
        ), practice=(3, "b")),
    )),
    World("hemi", say("I am beaten, and not by half! Bitsy is next."), (
        Stage(5, say("Go halves"), "half", _BOMB, "marbles", (
            Win("a", "5", say("Take up to half the pile. Leave me the bomb.")),
            SafeOrTrap("b", "2, 3, 4, 5, 6, 7", say("If I can get to a safe number, it is a trap."),
                       known="1"),
            Win("c", "9", say("Use what you found!"), known="1, 3, 7"),
            Reveal("d", "9", say("Count to the end of each row. There are your 1, 3 and 7!")),
            FreshGame("e", "10..14", say("Here is a fresh pile."), "novice"),
        )),
        Stage(6, say("Doubling rows"), "half", _BOMB, "marbles", (
            SafeOrTrap("a", "8, 11, 14, 15", say("If I can get down to 7, it is a trap."),
                       known="1, 3, 7"),
            Build("b", "20", (1, 2, 4, 8), say("Make a row of 1. Then double it, again and again."),
                  say("Too short! Double the last row."),
                      say("Too long! Start with 1, and just double.")),
            Win("c", "21", say("Look at the rows. What will you take?"), is_grouped=True),
            Reveal("d", "22", say("My secret is out. Full rows are safe!")),
            FreshGame("e", "17..29", say("No rows this time. Can you see them anyway?"), "adept"),
        )),
        Stage(7, say("A tall pile"), "half", _BOMB, "marbles", (
            Build("a", "36", (1, 2, 4, 8, 16), say("Build my rows again. Go one row further!"),
                  say("Too short! Double the last row."),
                      say("Too long! Start with 1, and just double.")),
            WhoStarts("b", "31", say("Who should start here?")),
            Reveal("c", "70", say("1, 3, 7, 15, 31, 63. Double it, and add 1!")),
            FreshGame("d", "35..60", say("Mind you do not get lost in it."), "adept"),
        )),
        Stage(8, say("Hemi's challenge"), "half", _BOMB, "marbles", (
            FreshGame("a", "17..29", say("No more half measures. I shall not slip once.")),
            FreshGame("b", "31..45", _CHOOSE, asks_who_starts=True),
            FreshGame("c", "63..90", _LAST, asks_who_starts=True),
        ), practice=(6, "c")),
    )),
    World("bitsy", say("Beaten, beaten! Oddo waits in the cave."), (
        Stage(9, say("Copycat"), "any", _GEM, "marbles", (
            Win("a", "1 2",
                say("Take any number, from just one pile. The very last becomes the gem!")),
            SafeOrTrap("b", "1 1, 1 3, 2 2, 2 3, 3 3",
                       say("Which are safe to leave? Which, which?")),
            Win("c", "3 5", say("Now win this one!")),
            Reveal("d", "4 6", say("Copycat, copycat! Equal piles are safe.")),
            FreshGame("e", "4..6 7..9", say("Copy me if you can!"), "novice"),
        )),
        Stage(10, say("Bundles"), "any", _GEM, "marbles", (
            Build("a", "7", (1, 2, 4), say("Make a bundle of 1. Then double it, and double again!"),
                  say("Too small! Double the last bundle."),
                      say("Too big! Start with 1, and just double.")),
            Build("b", "6", (4, 2),
                  say("Bundles are 4, 2 or 1. Always make the biggest that fits."),
                  _BIGGER_FITS, say("Bundles are only 4, 2 or 1.")),
            SafeOrTrap("c", "1 2 2, 1 2 3, 1 4 4, 2 4 6",
                       say("Three piles, three! Look for twins: two bundles of the same size."),
                           is_grouped=True),
            Reveal("d", "1 4 5", say("Twins, twins! It is safe when every bundle has a twin.")),
            FreshGame("e", "1..3 4 4", say("Think in bundles. Take what has no twin!"), "novice"),
        )),
        Stage(11, say("Twins for all"), "any", _GEM, "marbles", (
            SafeOrTrap("a", "2 2 2 0, 2 2 2 2, 1 3 3 0, 1 3 3 1",
                       say("Twins come in twos. A third one is lonely!"), is_grouped=True),
            Win("b", "1 3 4",
                say("Two bundles have no twin. Shrink the bigger to match the smaller!"),
                is_grouped=True),
            Win("c", "2 3 6",
                say("Take from the pile with the lonely 4. Leave twins for the others!"),
                is_grouped=True),
            Reveal("d", "3 4 6", say("You know it all. The biggest lonely bundle mends the rest.")),
            FreshGame("e", "1..3 4..5 5..6",
                      say("No bundles now. Can you make them in your head?"), "adept"),
        )),
        Stage(12, say("Bitsy's challenge"), "any", _GEM, "marbles", (
            FreshGame("a", "4..6 7..9", say("No slips, no slips! Not from me.")),
            FreshGame("b", "1..3 4..5 6..7", _CHOOSE, asks_who_starts=True),
            FreshGame("c", "1..3 3..5 5..6 7", _LAST, asks_who_starts=True),
        ), practice=(11, "b")),
    )),
    World("oddo", say("You can crack any rule! Goldie expects you."), (
        Stage(13, say("Stepping stones"), "set:1,3,4", _GEM, "track", (
            Win("a", "4", say("We both move this marble. Pick a stone to hop!")),
            SafeOrTrap("b", "1, 2, 3, 4, 5, 6, 7, 8, 9",
                       say("If I can hop to a green stone, it is a trap."), known="0"),
            Win("c", "10", say("Now hop along the safe ones."), known="0, 2, 7, 9"),
            Reveal("d", "10", say("How odd! A stone is safe if no hop reaches another.")),
            FreshGame("e", "12..13", say("A longer track. Off you hop!"), "novice"),
        )),
        Stage(14, say("Round again"), "set:1,3,4", _GEM, "track", (
            SafeOrTrap("a", "10, 11, 12, 13, 14, 15, 16", say("Carry on. Does it look familiar?"),
                       known="0, 1, 2, 3, 4, 5, 6, 7, 8, 9"),
            WhoStarts("b", "21", say("The green stones make a pattern. Who should start?"),
                      known="0, 2, 7, 9, 14, 16"),
            Reveal("c", "24", say("Caught! My safe stones come round every 7.")),
            FreshGame("d", "17..27", say("The pattern goes on and on."), "adept"),
        )),
        Stage(15, say("Your own pencil"), "set:1,2,6", _GEM, "track", (
            Win("a", "6", say("New hops! Look at the sign.")),
            Survey("b", "8", say("Here is my pencil. Mark every stone, working up from 0.")),
            Reveal("c", "17", say("It works for any hops. Work up from the gem!")),
            FreshGame("d", "15..22",
                      say("Keep the pencil. Mark the stones before you hop!"), "adept"),
        )),
        Stage(16, say("Oddo's challenge"), "set:1,4,5", _GEM, "track", (
            FreshGame("a", "11..15", say("My hops have changed again. Use the pencil!")),
            FreshGame("b", "17..26",
                      say("Mark the stones first. Then choose who starts."), "perfect",
                 asks_who_starts=True),
            FreshGame("c", "27..36", _LAST, asks_who_starts=True),
        ), practice=(15, "b")),
    )),
    World("goldie", say("The crown is yours. Fibo waits in the deep."), (
        Stage(17, say("The queen"), "wythoff", _GEM, "queen", (
            Win("a", "3 3", say("We both move the queen. Slide her to the gem!")),
            SafeOrTrap("b", "2 0, 1 1, 2 1, 1 2, 3 2",
                       say("If I can slide to green, it is a trap."), known="0 0, 1 0, 0 1, 0 2"),
            SafeOrTrap("c", "4 2, 4 3, 5 3, 5 4",
                       say("Further out. Green on any of her lines means a trap."),
                       known="0 0, 1 2, 2 1"),
            Reveal("d", "7 5", say("My safe squares! No slide joins any two.")),
            FreshGame("e", "6..7 3..5", say("You may now play a queen."), "novice"),
        )),
        Stage(18, say("Further out"), "wythoff", _GEM, "queen", (
            SafeOrTrap("a", "3 5, 6 4, 7 4, 8 5",
                       say("Is the queen's square safe? Follow her three lines."),
                       known="0 0, 1 2, 2 1, 5 3"),
            SafeOrTrap("b", "4 7, 8 6, 9 6, 10 6",
                       say("No two safe squares share a line. Find the next!"),
                       known="0 0, 1 2, 2 1, 3 5, 5 3, 7 4"),
            Win("c", "9 6", say("Now show me."), known="0 0, 1 2, 2 1, 3 5, 5 3, 7 4"),
            Reveal("d", "11 10", say("Here are my safe squares. See how they fan out!")),
            FreshGame("e", "9..12 5..7", say("The pencil is there, should you need it."), "adept"),
        )),
        Stage(19, say("In disguise"), "wythoff", _GEM, "marbles", (
            Win("a", "2 2", say("You may take the same from both. Pick from each pile!")),
            SafeOrTrap("b", "1 1, 2 1, 4 2, 5 3", say("Have you seen these numbers before?")),
            Win("c", "6 4", say("Think of my squares."), known="2 1, 5 3"),
            Reveal("d", "9 6", say("It is my board in disguise! Each pile is one direction.")),
            FreshGame("e", "8..9 5..7", say("No board to help you now."), "adept"),
        )),
        Stage(20, say("Goldie's challenge"), "wythoff", _GEM, "queen", (
            FreshGame("a", "6..8 3..4", say("A queen never slips."), board="marbles"),
            FreshGame("b", "10..12 5..7", _CHOOSE, "perfect", asks_who_starts=True),
            FreshGame("c", "13..16 8..10",
                      say("The last board! Use the pencil, then choose."), "perfect",
                 asks_who_starts=True),
        ), practice=(18, "a")),
    )),
    World("fibo", say("Blub… You win. Now all six of us want a turn!"), (
        Stage(21, say("Do not be greedy"), "fibonacci", _GEM, "marbles", (
            Win("a", "4", say("Take some, but not all. Then I may take double!")),
            WhoStarts("b", "5", say("Who should start with 5?")),
            Build("c", "19", (1, 2, 3, 5, 8),
                  say("Make blocks of 1 and 2. Then keep adding the last two."),
                  say("Too small! Add the last two blocks together."),
                  say("Too big! It goes 1, 2, then the last two added.")),
            Reveal("d", "10", say("Leave me 3, 5 or 8. But take less than half of that!")),
            FreshGame("e", "9..11", say("Remember, I may take double."), "novice"),
        )),
        Stage(22, say("Block by block"), "fibonacci", _GEM, "marbles", (
            Build("a", "12", (8, 3, 1),
                  say("Blocks are 1, 2, 3, 5, 8. Make the biggest that fits."),
                  _BIGGER_FITS, _NO_SUCH_BLOCK),
            Win("b", "12", say("Going straight to 8 is greedy. Which block will you take?"),
                is_grouped=True),
            Build("c", "20", (13, 5, 2), say("5 and 8 make the next block. Biggest first again!"),
                  _BIGGER_FITS, _NO_SUCH_BLOCK),
            Reveal("d", "20", say("Blub! Take the smallest block, and I cannot take one.")),
            FreshGame("e", "14..20",
                      say("Blocks are 1, 2, 3, 5, 8, 13. Find them yourself!"), "adept"),
        )),
        Stage(23, say("Out of reach"), "fibonacci", _GEM, "marbles", (
            WhoStarts("a", "13", say("This is one whole block. Who should start?")),
            Build("b", "30", (21, 8, 1), say("8 and 13 make the next block. Biggest first!"),
                  _BIGGER_FITS, _NO_SUCH_BLOCK),
            Win("c", "17", say("After each of my moves, look at the blocks again."),
                is_grouped=True),
            Reveal("d", "33", say("Whatever I break, you always get the smallest block.")),
            FreshGame("e", "22..33", say("Remember 8, 13 and 21. Into the deep we go!"), "adept"),
        )),
        Stage(24, say("Fibo's challenge"), "fibonacci", _GEM, "marbles", (
            FreshGame("a", "9..12", say("Down here, I never slip.")),
            FreshGame("b", "13..20", _CHOOSE, "perfect", asks_who_starts=True),
            FreshGame("c", "21..34", _LAST, "perfect", asks_who_starts=True),
        ), practice=(22, "b")),
    )),
)

_FINAL = Stage(25, say("The grand final"), "upto:3", _BOMB, "marbles", (
    FreshGame("a", "18..24", say("We all want a turn! Me first, me first!"), home=4),
    FreshGame("b", "35..60", say("I half remember how you beat me."), home=8),
    FreshGame("c", "2..3 4..6 5..7", say("Rematch, rematch!"), home=12),
    FreshGame("d", "17..27", say("Do you remember these hops?"), home=14),
    FreshGame("e", "9..12 5..7", say("One more dance, then."), home=20),
    FreshGame("f", "22..33", say("I am the last. Win this, and you are champion."), home=24),
), is_final=True)
# fmt: on

CAMPAIGN = Campaign(_WORLDS, _FINAL)
