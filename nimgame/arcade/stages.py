"""The ladder's worlds and stages, as data. Saved stars go by stage number, so keep the order."""

from typing import NamedTuple


class Stage(NamedTuple):
    """A game that adds one idea. Its title and talk must not give the idea away."""

    title: str
    rule: str
    piles: str
    last_wins: bool
    opponent: str
    talk: str
    """What the robot says first, which points at what is new."""
    idea: str
    asks_who_starts: bool = False


class World(NamedTuple):
    """Four stages, and the robot that plays them."""

    robot: str
    theme: str
    colour: tuple[int, int, int]
    on_winning: str
    on_losing: str
    on_losing_the_world: str
    stages: tuple[Stage, ...]


_LOSES, _WINS = False, True

# fmt: off
WORLDS = (
    World(
        "Pip", "Small takes", (120, 226, 120),
        "I won? I won! Can we go again?",
        "Well done! I have another one for you.",
        "You beat me for real! Go and show Hemi.",
        (
            Stage("One or two", "upto:2", "4..8", _WINS, "random",
                  "Hello! I only take a few at a time. My hands are tiny.",
                  "Leave 3, and Pip cannot take them all, but you can take the rest. "
                  "To be sure of that, leave 6 first."),
            Stage("One, two or three", "upto:3", "9..18", _WINS, "novice",
                  "I have been practising. I can hold three now!",
                  "Whatever Pip takes, you can make the round come to 4. So leave 4, 8, 12 or 16."),
            Stage("The hot marble", "upto:3", "10..20", _LOSES, "adept",
                  "Careful! This time nobody wants the last marble.",
                  "Put one marble aside for Pip, and play for the rest: leave 1, 5, 9, 13 or 17."),
            Stage("After you", "upto:4", "21..36", _LOSES, "perfect",
                  "I have learned the trick. You may even say who starts.",
                  "Takes of up to 4 make groups of 5. If the pile is already whole groups and 1 "
                  "more, let Pip start. If not, start yourself.", asks_who_starts=True),
        ),
    ),
    World(
        "Hemi", "Half the pile", (255, 176, 59),
        "That was not half bad. It was not half good, either.",
        "Hm. I was only half trying.",
        "I am in two minds, and both are beaten. Bitsy is next.",
        (
            Stage("Go halves", "half", "4..14", _LOSES, "novice",
                  "I do everything by halves. It is more than enough.",
                  "From 3, Hemi must leave 2, and you leave 1. From 7, Hemi cannot reach 3, but "
                  "then you can. So leave 7 or 3."),
            Stage("A taller pile", "half", "16..45", _LOSES, "adept",
                  "More marbles, same rule. How far ahead can you see?",
                  "Climb down the ladder 31, 15, 7, 3, 1. Each rung is double the next, plus 1."),
            Stage("Upside down", "half", "12..40", _WINS, "adept",
                  "Let us turn it over: now the last marble wins.",
                  "Now the last marble wins, so the ladder starts from 2: leave 2, 5, 11 or 23."),
            Stage("The whole heap", "half", "56..100", _LOSES, "perfect",
                  "No more half measures. I shall not slip once.",
                  "Get on the ladder with your very first move, at 63 or 31. One step off, and "
                  "Hemi takes your place."),
        ),
    ),
    World(
        "Bitsy", "Rows", (255, 130, 190),
        "Everything evens out in the end. For me.",
        "One bit of luck. It will not carry.",
        "You have counted me out. Oddo awaits you.",
        (
            Stage("Two rows", "any", "3..8 4..10", _WINS, "novice",
                  "Two rows! I do like things that come in twos.",
                  "Make the rows equal. Then copy each of Bitsy's moves in the other row."),
            Stage("A twist at the end", "any", "4..9 5..10", _LOSES, "adept",
                  "The same two rows, but now the last marble loses.",
                  "Keep the rows equal, until Bitsy cuts one to 1 or 0. Then stop copying, and "
                  "leave just one marble."),
            Stage("Three rows", "any", "1..3 4..6 5..7", _WINS, "adept",
                  "A third row. Your old trick will not stretch that far.",
                  "Split each row into 4s, 2s and 1s, largest first. Leave an even number of each "
                  "size."),
            Stage("Marienbad", "any", "1..3 2..5 4..7 5..7", _LOSES, "perfect",
                  "There are 10 kinds of player. Which kind are you?",
                  "If every size is even already, let Bitsy start. Keep them even, until only one "
                  "row is above 1: then leave an odd number of single marbles.",
                  asks_who_starts=True),
        ),
    ),
    World(
        "Oddo", "Odd takes", (176, 140, 255),
        "How odd. How wonderfully odd.",
        "That was not supposed to be allowed.",
        "You found every pattern. Goldie will be harder.",
        (
            Stage("Never three", "set:1,2,4", "10..23", _WINS, "novice",
                  "Some numbers I like, and the rest I do not allow.",
                  "No take is a multiple of 3. So leave a multiple of 3, and Oddo never can."),
            Stage("Never two", "set:1,3,4", "11..27", _WINS, "adept",
                  "Three is back in favour. Two is not speaking to me.",
                  "Work up from 0. A number is safe if no take reaches a safe one: 0, 2, 7, 9, 14, "
                  "16. The pattern repeats every 7."),
            Stage("Left on the table", "set:2,3", "12..28", _LOSES, "adept",
                  "I never take just one. Some may be left behind.",
                  "A lone marble cannot be taken, so it is the last move that loses. Leave 2 or 3, "
                  "then the same every 5: 7 or 8, 12 or 13."),
            Stage("Double trouble", "set:1,3,4", "13..20 14..21", _WINS, "perfect",
                  "Two piles of my favourite game. And I have stopped guessing.",
                  "Count off 7s. What is over, from 0 to 6, gives a pile the value 0, 1, 0, 1, 2, "
                  "3 or 2. Leave the two piles with the same value."),
        ),
    ),
    World(
        "Goldie", "Wythoff", (255, 224, 102),
        "Perfectly proportioned, if I say so myself.",
        "A fluke. Fetch me a larger board.",
        "A golden game. Only Fibo stands above you now.",
        (
            Stage("Both at once", "wythoff", "1..2 3..8", _WINS, "novice",
                  "One pile, the other, or both alike. Proportion is everything.",
                  "Leave 1 and 2. Whatever Goldie takes from those, you can take all the rest."),
            Stage("Mind the gap", "wythoff", "4..7 8..12", _WINS, "adept",
                  "Larger piles. The beautiful pairs are rare, you know.",
                  "There is one safe pair for each gap between the piles: (1, 2), (3, 5), (4, 7), "
                  "(6, 10). Taking from both keeps the gap."),
            Stage("Fool's gold", "wythoff", "4..8 9..13", _LOSES, "adept",
                  "All that glitters is not gold: the last marble loses.",
                  "Only the end changes. Aim for (3, 5) and (4, 7) as before, but finish on (2, 2) "
                  "or a single marble."),
            Stage("The golden ratio", "wythoff", "8..14 15..24", _WINS, "perfect",
                  "I know every golden pair by heart. Who shall begin?",
                  "Multiply the gap by 1.618 and round down. If that is the smaller pile, the pair "
                  "is safe: (9, 15), (11, 18), (12, 20), (14, 23).", asks_who_starts=True),
        ),
    ),
    World(
        "Fibo", "Fibonacci", (255, 128, 96),
        "One win, and one more, and two, and three, and five…",
        "Enjoy it. I come back twice as strong.",
        "Nobody is left above you. The ladder is yours.",
        (
            Stage("Do not be greedy", "fibonacci", "4..11", _WINS, "novice",
                  "Whatever you take, I may take double. Do be generous.",
                  "Take a third or more, and Fibo takes the rest. Take less, to leave 3, 5 or 8."),
            Stage("Piece by piece", "fibonacci", "17..33", _WINS, "adept",
                  "A large pile is only some small ones, added up.",
                  "Split the pile into Fibonacci numbers, largest first, as in 20 = 13 + 5 + 2. "
                  "Take the smallest part."),
            Stage("One to spare", "fibonacci", "20..40", _LOSES, "adept",
                  "Once more, and this time the last marble loses.",
                  "Put one marble aside for Fibo. Split the rest into Fibonacci numbers, and take "
                  "the smallest part."),
            Stage("Moore and more", "moore:2", "2..5 3..6 3..7 5..7 5..7", _WINS, "perfect",
                  "Forget my old game. Two rows at once, and no mercy.",
                  "Split each row into 4s, 2s and 1s. With two rows to a move, it is threes "
                  "that count: leave 0 or 3 of each size.", asks_who_starts=True),
        ),
    ),
)
# fmt: on
