"""The characters, as data. What they say never depends on who is winning, until it is over."""

from typing import NamedTuple

FAIR = "fair"


class Character(NamedTuple):
    """A drawing, its colour and its home, and a few things that only it would say."""

    figure: str
    colour: tuple[int, int, int]
    greetings: tuple[str, ...] = ("Hello! Let us play.", "Ready when you are.", "Here we go!")
    on_winning: tuple[str, ...] = ("I won! Shall we go again?", "That one is mine!")
    on_losing: tuple[str, ...] = ("Well played!", "You got me. Good game!")
    manner: tuple[str, ...] = ()
    """What it says as it moves, beside what anyone might."""
    scenery: str = FAIR


# fmt: off
PEOPLE = Character("person_0", (64, 214, 255)), Character("person_1", (255, 176, 59))
PLAIN_ROBOT = Character("computer", (170, 185, 215))
CHARACTERS = {it.figure: it for it in (
    Character("random", (255, 150, 120),
              ("Wheee! I never plan a thing.", "Eeny, meeny, miny… hello!"),
              ("I won? How did that happen?", "Lucky me!"),
              ("Oops! That was fun.", "Boing. You win!"),
              ("Eeny, meeny, miny, mo!", "These look tasty.", "No idea why. Just because!")),
    Character("novice", (150, 225, 200),
              ("I only learned this yesterday.", "Will you play with me?"),
              ("I did it! I really did it!", "Look, I won!"),
              ("You are so good at this.", "Teach me that!"),
              ("Am I doing it right?", "I counted on my fingers.", "Ooh, they are shiny.")),
    Character("adept", (255, 190, 90),
              ("Warmed up? I am!", "Game on!"),
              ("What a finish! Rematch?", "My training paid off."),
              ("Great game. You earned it!", "Back to training for me."),
              ("Keep up!", "I have been practising that.", "Nice and steady.")),
    Character("smart", (130, 190, 255),
              ("I have read the whole book.", "Class is in session."),
              ("Just as the book says.", "There is a trick. Can you find it?"),
              ("Top marks for you!", "So you know the trick too."),
              ("One moment. I am counting.", "Do take notes.", "Most interesting.")),
    Character("perfect", (225, 230, 250),
              ("I never slip. Do you?", "You may try."),
              ("As I expected.", "I can be beaten. Look for the trick."),
              ("Not one slip. I bow to you.", "Perfectly done."),
              ("Precisely so.", "No more, no less.", "I have thought of everything.")),
    Character("mystery", (190, 150, 255),
              ("Am I smart, or just guessing?", "Guess what is under my hood."),
              ("Did you guess what I was?", "Now you know my secret!"),
              ("You saw right through me!", "Unmasked, and beaten!"),
              ("A plan? Or a guess?", "I am not telling.", "Who knows why I did that?")),
    Character("pip", (120, 226, 120),
              ("Hello, I am Pip! My hands are tiny.", "You came back! Hooray!"),
              ("I won, I won! Can we go again?", "Hee hee! One more try?"),
              ("Well done! You are growing fast.", "Oh, my leaves! You won."),
              ("Just a few for me.", "Hee hee!", "That tickles my leaves."), "pip"),
    Character("hemi", (255, 176, 59),
              ("I am Hemi. I do everything by halves.", "I am only half awake."),
              ("That was not half bad. Try again!", "And I was only half trying."),
              ("Hm. I half expected that.", "Both my halves are beaten."),
              ("Half a moment…", "I am in two minds.", "Yawn. Half done."), "hemi"),
    Character("bitsy", (255, 130, 190),
              ("Bitsy here! Bitsy here!", "Hello, hello! I love twins."),
              ("Mine, mine! Again, again?", "Beep beep! I win, I win."),
              ("Oh no, oh no! You won.", "Clever, clever!"),
              ("Beep, beep!", "My turn, my turn!", "Snap, snap!"), "bitsy"),
    Character("oddo", (176, 140, 255),
              ("I am Oddo. Mind the stones!", "Goodbye! I mean, hello."),
              ("How odd. How wonderfully odd.", "Splash! In you go."),
              ("How very odd. You won!", "My pegs are all in a twist."),
              ("Hippity hop!", "Odd, is it not?", "I like that number. Today."), "oddo"),
    Character("goldie", (255, 224, 102),
              ("I am Queen Goldie. You may bow.", "Welcome to my palace."),
              ("We are amused. Try again.", "The crown stays with me."),
              ("We are not amused. Well done.", "A golden game. I bow to you."),
              ("Make way for the queen!", "How graceful of me.", "Do wipe your feet."), "goldie"),
    Character("fibo", (255, 128, 96),
              ("I am Fibo. I grow and grow.", "Come down into the deep."),
              ("One win, and two, and three, and five…", "The tide is mine."),
              ("Blub. Back into my shell.", "You have outgrown me!"),
              ("Blub, blub.", "Round and round I go.", "Bigger and bigger…"), "fibo"),
)}
# fmt: on
