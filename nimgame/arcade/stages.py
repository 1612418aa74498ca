"""The ladder's worlds and stages, as data. Each step adds one thing to those before it."""

from nimgame.arcade.steps import (
    Build,
    Game,
    Reveal,
    SafeOrTrap,
    Stage,
    Survey,
    WhoStarts,
    Win,
    World,
)

_BOMB, _GEM = False, True
_CHOOSE = "Look hard, and choose who starts."
_LAST = "The last board! Who starts?"
_BIGGER_FITS, _NO_SUCH_BLOCK = "A bigger one fits. Try again!", "No block has that size. Try again!"

# fmt: off
WORLDS = (
    World("pip", "You beat me for real! Go and find Hemi.", (
        Stage(1, "Grab the gem", "upto:2", _GEM, "marbles", (
            Win("2", "Click the gem. Then click it again!"),
            Win("4", "We take turns. Can you get the gem?"),
            Win("5", "And now?"),
            Reveal("5", "Oh no! Leave me a full tray of 3, and I am stuck."),
            Game("7..8", "Now a real game!", "random"),
        )),
        Stage(2, "Pip's trays", "upto:3", _GEM, "marbles", (
            Win("6", "My hands have grown! Now we may take 3."),
            SafeOrTrap("2, 5, 7, 8", "A safe number wins for you. A trap lets me win!",
                       shown="3, 4"),
            Build("14", (4, 4, 4), "Make trays as big as the smallest safe number.",
                  "Hee! I could take all of those.", "Too big! Look at the safe numbers.",
                  known="4, 8"),
            Reveal("14", "You found my trays of 4! Full trays are safe."),
            Game("13..19", "Now a real game. Can you picture the trays?", "novice"),
        )),
        Stage(3, "The bomb", "upto:3", _BOMB, "marbles", (
            Win("3", "Careful, that is a bomb! Make me take it."),
            SafeOrTrap("1, 4, 5, 8, 9", "With a bomb, which numbers are safe to leave?"),
            WhoStarts("9", "This time, you choose. Who should start?", known="1, 5, 9"),
            Reveal("15", "Yes! Put the bomb aside, and then make trays of 4."),
            Game("14..20", "Keep the bomb for me, if you can.", "adept"),
        )),
        Stage(4, "Pip's challenge", "upto:3", _BOMB, "marbles", (
            Game("10..12", "Beat me on three boards! No hints, and I never slip."),
            Game("13..19", _CHOOSE, asks_who_starts=True),
            Game("21..28", _LAST, asks_who_starts=True),
        ), practice=(3, 1)),
    )),
    World("hemi", "I am beaten, and not by half! Bitsy is next.", (
        Stage(5, "Go halves", "half", _BOMB, "marbles", (
            Win("5", "Take up to half the pile. Leave me the bomb."),
            SafeOrTrap("2, 3, 4, 5, 6, 7", "If I can get to a safe number, it is a trap.",
                       known="1"),
            Win("9", "Use what you found!", known="1, 3, 7"),
            Reveal("9", "Count to the end of each row. There are your 1, 3 and 7!"),
            Game("10..14", "Here is a fresh pile.", "novice"),
        )),
        Stage(6, "Doubling rows", "half", _BOMB, "marbles", (
            SafeOrTrap("8, 11, 14, 15", "If I can get down to 7, it is a trap.", known="1, 3, 7"),
            Build("20", (1, 2, 4, 8), "Make a row of 1. Then double it, again and again.",
                  "Too short! Double the last row.", "Too long! Start with 1, and just double."),
            Win("21", "Look at the rows. What will you take?", is_grouped=True),
            Reveal("22", "My secret is out. Full rows are safe!"),
            Game("17..29", "No rows this time. Can you see them anyway?", "adept"),
        )),
        Stage(7, "A tall pile", "half", _BOMB, "marbles", (
            Build("36", (1, 2, 4, 8, 16), "Build my rows again. Go one row further!",
                  "Too short! Double the last row.", "Too long! Start with 1, and just double."),
            WhoStarts("31", "Who should start here?"),
            Reveal("70", "1, 3, 7, 15, 31, 63. Double it, and add 1!"),
            Game("35..60", "Mind you do not get lost in it.", "adept"),
        )),
        Stage(8, "Hemi's challenge", "half", _BOMB, "marbles", (
            Game("17..29", "No more half measures. I shall not slip once."),
            Game("31..45", _CHOOSE, asks_who_starts=True),
            Game("63..90", _LAST, asks_who_starts=True),
        ), practice=(6, 2)),
    )),
    World("bitsy", "Beaten, beaten! Oddo waits in the cave.", (
        Stage(9, "Copycat", "any", _GEM, "marbles", (
            Win("1 2", "Take any number, from just one pile. The very last becomes the gem!"),
            SafeOrTrap("1 1, 1 3, 2 2, 2 3, 3 3", "Which are safe to leave? Which, which?"),
            Win("3 5", "Now win this one!"),
            Reveal("4 6", "Copycat, copycat! Equal piles are safe."),
            Game("4..6 7..9", "Copy me if you can!", "novice"),
        )),
        Stage(10, "Bundles", "any", _GEM, "marbles", (
            Build("7", (1, 2, 4), "Make a bundle of 1. Then double it, and double again!",
                  "Too small! Double the last bundle.", "Too big! Start with 1, and just double."),
            Build("6", (4, 2), "Bundles are 4, 2 or 1. Always make the biggest that fits.",
                  _BIGGER_FITS, "Bundles are only 4, 2 or 1."),
            SafeOrTrap("1 2 2, 1 2 3, 1 4 4, 2 4 6", "Three piles, three! Look for twins: two "
                       "bundles of the same size.", is_grouped=True),
            Reveal("1 4 5", "Twins, twins! It is safe when every bundle has a twin."),
            Game("1..3 4 4", "Think in bundles. Take what has no twin!", "novice"),
        )),
        Stage(11, "Twins for all", "any", _GEM, "marbles", (
            SafeOrTrap("2 2 2 0, 2 2 2 2, 1 3 3 0, 1 3 3 1", "Twins come in twos. A third one is "
                       "lonely!", is_grouped=True),
            Win("1 3 4", "Two bundles have no twin. Shrink the bigger to match the smaller!",
                is_grouped=True),
            Win("2 3 6", "Take from the pile with the lonely 4. Leave twins for the others!",
                is_grouped=True),
            Reveal("3 4 6", "You know it all. The biggest lonely bundle mends the rest."),
            Game("1..3 4..5 5..6", "No bundles now. Can you make them in your head?", "adept"),
        )),
        Stage(12, "Bitsy's challenge", "any", _GEM, "marbles", (
            Game("4..6 7..9", "No slips, no slips! Not from me."),
            Game("1..3 4..5 6..7", _CHOOSE, asks_who_starts=True),
            Game("1..3 3..5 5..6 7", _LAST, asks_who_starts=True),
        ), practice=(11, 1)),
    )),
    World("oddo", "You can crack any rule! Goldie expects you.", (
        Stage(13, "Stepping stones", "set:1,3,4", _GEM, "track", (
            Win("4", "We both move this marble. Click a stone to hop!"),
            SafeOrTrap("1, 2, 3, 4, 5, 6, 7, 8, 9", "If I can hop to a green stone, it is a trap.",
                       known="0"),
            Win("10", "Now hop along the safe ones.", known="0, 2, 7, 9"),
            Reveal("10", "How odd! A stone is safe if no hop reaches another."),
            Game("12..13", "A longer track. Off you hop!", "novice"),
        )),
        Stage(14, "Round again", "set:1,3,4", _GEM, "track", (
            SafeOrTrap("10, 11, 12, 13, 14, 15, 16", "Carry on. Does it look familiar?",
                       known="0, 1, 2, 3, 4, 5, 6, 7, 8, 9"),
            WhoStarts("21", "The green stones make a pattern. Who should start?",
                      known="0, 2, 7, 9, 14, 16"),
            Reveal("24", "Caught! My safe stones come round every 7."),
            Game("17..27", "The pattern goes on and on.", "adept"),
        )),
        Stage(15, "Your own pencil", "set:1,2,6", _GEM, "track", (
            Win("6", "New hops! Look at the sign."),
            Survey("8", "Here is my pencil. Mark every stone, working up from 0."),
            Reveal("17", "It works for any hops. Work up from the gem!"),
            Game("15..22", "Keep the pencil. Mark the stones before you hop!", "adept"),
        )),
        Stage(16, "Oddo's challenge", "set:1,4,5", _GEM, "track", (
            Game("11..15", "My hops have changed again. Use the pencil!"),
            Game("17..26", "Mark the stones first. Then choose who starts.", "perfect",
                 asks_who_starts=True),
            Game("27..36", _LAST, asks_who_starts=True),
        ), practice=(15, 1)),
    )),
    World("goldie", "The crown is yours. Fibo waits in the deep.", (
        Stage(17, "The queen", "wythoff", _GEM, "queen", (
            Win("3 3", "We both move the queen. Slide her to the gem!"),
            SafeOrTrap("2 0, 1 1, 2 1, 1 2, 3 2", "If I can slide to green, it is a trap.",
                       known="0 0, 1 0, 0 1, 0 2"),
            SafeOrTrap("4 2, 4 3, 5 3, 5 4", "Further out. Green on any of her lines means a trap.",
                       known="0 0, 1 2, 2 1"),
            Reveal("7 5", "My safe squares! No slide joins any two."),
            Game("6..7 3..5", "You may now play a queen.", "novice"),
        )),
        Stage(18, "Further out", "wythoff", _GEM, "queen", (
            SafeOrTrap("3 5, 6 4, 7 4, 8 5", "Is the queen's square safe? Follow her three lines.",
                       known="0 0, 1 2, 2 1, 5 3"),
            SafeOrTrap("4 7, 8 6, 9 6, 10 6", "No two safe squares share a line. Find the next!",
                       known="0 0, 1 2, 2 1, 3 5, 5 3, 7 4"),
            Win("9 6", "Now show me.", known="0 0, 1 2, 2 1, 3 5, 5 3, 7 4"),
            Reveal("11 10", "Here are my safe squares. See how they fan out!"),
            Game("9..12 5..7", "The pencil is there, should you need it.", "adept"),
        )),
        Stage(19, "In disguise", "wythoff", _GEM, "marbles", (
            Win("2 2", "You may take the same from both. Click in each pile!"),
            SafeOrTrap("1 1, 2 1, 4 2, 5 3", "Have you seen these numbers before?"),
            Win("6 4", "Think of my squares.", known="2 1, 5 3"),
            Reveal("9 6", "It is my board in disguise! Each pile is one direction."),
            Game("8..9 5..7", "No board to help you now.", "adept"),
        )),
        Stage(20, "Goldie's challenge", "wythoff", _GEM, "queen", (
            Game("6..8 3..4", "A queen never slips.", board="marbles"),
            Game("10..12 5..7", _CHOOSE, "perfect", asks_who_starts=True),
            Game("13..16 8..10", "The last board! Use the pencil, then choose.", "perfect",
                 asks_who_starts=True),
        ), practice=(18, 0)),
    )),
    World("fibo", "Blub… You win. Now all six of us want a turn!", (
        Stage(21, "Do not be greedy", "fibonacci", _GEM, "marbles", (
            Win("4", "Take some, but not all. Then I may take double!"),
            WhoStarts("5", "Who should start with 5?"),
            Build("19", (1, 2, 3, 5, 8), "Make blocks of 1 and 2. Then keep adding the last two.",
                  "Too small! Add the last two blocks together.",
                  "Too big! It goes 1, 2, then the last two added."),
            Reveal("10", "Leave me 3, 5 or 8. But take less than half of that!"),
            Game("9..11", "Remember, I may take double.", "novice"),
        )),
        Stage(22, "Block by block", "fibonacci", _GEM, "marbles", (
            Build("12", (8, 3, 1), "Blocks are 1, 2, 3, 5, 8. Make the biggest that fits.",
                  _BIGGER_FITS, _NO_SUCH_BLOCK),
            Win("12", "Going straight to 8 is greedy. Which block will you take?", is_grouped=True),
            Build("20", (13, 5, 2), "5 and 8 make the next block. Biggest first again!",
                  _BIGGER_FITS, _NO_SUCH_BLOCK),
            Reveal("20", "Blub! Take the smallest block, and I cannot take one."),
            Game("14..20", "Blocks are 1, 2, 3, 5, 8, 13. Find them yourself!", "adept"),
        )),
        Stage(23, "Out of reach", "fibonacci", _GEM, "marbles", (
            WhoStarts("13", "This is one whole block. Who should start?"),
            Build("30", (21, 8, 1), "8 and 13 make the next block. Biggest first!",
                  _BIGGER_FITS, _NO_SUCH_BLOCK),
            Win("17", "After each of my moves, look at the blocks again.", is_grouped=True),
            Reveal("33", "Whatever I break, you always get the smallest block."),
            Game("22..33", "Remember 8, 13 and 21. Into the deep we go!", "adept"),
        )),
        Stage(24, "Fibo's challenge", "fibonacci", _GEM, "marbles", (
            Game("9..12", "Down here, I never slip."),
            Game("13..20", _CHOOSE, "perfect", asks_who_starts=True),
            Game("21..34", _LAST, "perfect", asks_who_starts=True),
        ), practice=(22, 1)),
    )),
)

FINALE = Stage(25, "The grand final", "upto:3", _BOMB, "marbles", (
    Game("18..24", "We all want a turn! Me first, me first!", home=4),
    Game("35..60", "I half remember how you beat me.", home=8),
    Game("2..3 4..6 5..7", "Rematch, rematch!", home=12),
    Game("17..27", "Do you remember these hops?", home=14),
    Game("9..12 5..7", "One more dance, then.", home=20),
    Game("22..33", "I am the last. Win this, and you are champion.", home=24),
))
# fmt: on
