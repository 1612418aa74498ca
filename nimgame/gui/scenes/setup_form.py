"""Setup's widgets: the form, the cards and faces to choose from, and the rows that edit a draft."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from nimgame.arcade.characters import CHARACTERS, PEOPLE, PLAIN_ROBOT, Character
from nimgame.engine.rules import FAMILIES, WORDS, read_rule
from nimgame.engine.rules.base import PlacedMove
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import say, say_counted, spaced
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, Canvas, paragraph_height
from nimgame.gui.paint.geometry import FINGER, Point, around, cut_left
from nimgame.gui.scenes.setup_draft import BoardDraft, Draft, Problems, stepping
from nimgame.gui.state.story import shown_name
from nimgame.gui.widgets.base import Binding, Widget, attribute, item
from nimgame.gui.widgets.button import Button, Tick
from nimgame.gui.widgets.choice import Cards, Choice, Counter, Cycler
from nimgame.gui.widgets.field import Field, Stepper
from nimgame.match.names import clipped
from nimgame.match.presets import CUSTOM, OWN_RULE, Preset
from nimgame.match.setup import BOARDS, MOST_PILES, UNDECIDED, WINDOW_MARBLES, Setup
from nimgame.players import PLAYERS, Player

_RIM, _SPACE, _LABEL_WIDTH, _LINE = 20, 8, 156, 24
_MOST_STRETCH = 1.8


class Row(NamedTuple):
    """A label and its widgets, with any problem to show under them."""

    label: str
    widgets: list[Widget]
    problem: str = ""


def _lines(widgets: list[Widget], width: float) -> list[list[Widget]]:
    """The widgets in lines that fit the width."""
    lines = [widgets[:1]]
    for widget in widgets[1:]:
        fits = sum(widget.width + _SPACE for widget in lines[-1]) + widget.width <= width
        lines[-1].append(widget) if fits else lines.append([widget])
    return lines


class Form:
    """Each label stands left of its widgets or, in a narrow form, above them."""

    def __init__(self, rows: list[Row], width: float) -> None:
        self.rows, self.widgets = rows, [widget for row in rows for widget in row.widgets]
        for row in rows:
            for widget in row.widgets:
                like = [other for other in row.widgets if type(other) is type(widget)]
                widget.caption = spaced([row.label, *[like.index(widget) + 1] * (len(like) > 1)])
        self.height = self.place(FRect(0, 0, width, 0), spare=0)
        """The least that it needs."""

    def place(self, rect: FRect, spare: float | None = None) -> float:
        """Fill the rectangle. Returns where the last row ends."""
        spare = min(20, (rect.h - self.height) / len(self.rows)) if spare is None else spare
        is_narrow, self.rect = rect.w < 700, rect
        left, y = rect.left + _RIM + _LABEL_WIDTH * (not is_narrow), rect.top + 14
        width, self._words = rect.right - _RIM - left, []
        for row in self.rows:
            label = FRect(rect.left + _RIM, y, _LABEL_WIDTH - 8, FINGER)
            if is_narrow:
                label.size, y = (width, _LINE), y + _LINE + 6
            for line in _lines(row.widgets, width):
                wanted = sum(widget.width for widget in line)
                stretch, x = (width - _SPACE * (len(line) - 1)) / wanted, left
                for widget in line:
                    wide = widget.width * (stretch if is_narrow else min(stretch, _MOST_STRETCH))
                    widget.rect = FRect(x, y, wide, widget.height_for(wide))
                    x += wide + _SPACE
                y = max(widget.rect.bottom for widget in line) + _SPACE
            problem = FRect(left + 24, y - _SPACE - 2, width - 24, 0)
            problem.height = paragraph_height(row.problem, theme.LABEL, problem.w)
            self._words.append((label, problem))
            # A problem of one line has room already, so that nothing jumps as it comes and goes.
            y += max(problem.h - 12, 4 if is_narrow else 17) + spare
        return y + 4

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        canvas.glass(self.rect, theme.EDGE, radius=20)
        for row, (label, problem) in zip(self.rows, self._words, strict=True):
            canvas.fit(row.label, label, theme.LABEL, theme.QUIET, LEFT)
            if row.problem:
                canvas.icon("cross", problem.move(-14, 15).topleft, 16, theme.BAD)
                canvas.paragraph(row.problem, problem, theme.LABEL, theme.BAD)


_SEATS, _PROPS = ("p1", "p2"), {"coin": "coin", "winnable": "trophy"}
Opponent = tuple[Player, str]
"""A kind of player and, for a robot of the ladder, its name."""


def face_of(player: Player, robot: str, seat: int) -> Character:
    """The character that stands for this opponent."""
    return PEOPLE[seat] if player.is_human else CHARACTERS.get(robot or player.name, PLAIN_ROBOT)


class Starters(Choice[str]):
    """Who starts: each player's face, and a sign for each other way to decide."""

    faces: Sequence[Character] = PEOPLE

    @property
    def _cell_width(self) -> float:
        return super()._cell_width + 48

    def _draw_label(self, canvas: Canvas, cell: FRect, value: str) -> None:
        sign, rest = cut_left(cell, 54, gap=-6)
        if value in _SEATS:
            canvas.face(self.faces[_SEATS.index(value)], "calm", sign.center, 48)
        elif value in _PROPS:
            canvas.prop(_PROPS[value], sign.center, 38)
        else:
            canvas.icon("eye" if value == UNDECIDED else "again", sign.center, 30, theme.CYAN)
        super()._draw_label(canvas, rest, value)


class Faces(Cards[Opponent]):
    """The choice of opponent, as a card with a face for each."""

    line_height = 112
    are_large = False

    @property
    def _cell_width(self) -> float:
        return 180 if self.are_large else 87

    def _draw_label(self, canvas: Canvas, cell: FRect, value: Opponent) -> None:
        mood = "won" if value == self.value.get() else "calm"
        size = min(cell.h - 40, cell.w - 8)
        canvas.face(face_of(*value, seat=1), mood, cell.move(0, -16).center, size)
        at = cell.move(0, -20).midbottom
        canvas.text(self.labels[value], at, theme.STRONG, theme.TEXT, CENTRE, cell.w - 4)


class GameCards(Cards[str]):
    """A card for each preset, with a picture of a move in it."""

    line_height = 138

    def __init__(self, value: Binding[str], games: Mapping[str, Preset]) -> None:
        super().__init__(value, {key: game.title for key, game in games.items()})
        self._games = games

    @property
    def _cell_width(self) -> float:
        return 114

    def _draw_label(self, canvas: Canvas, cell: FRect, value: str) -> None:
        self.draw_game(canvas, cell, self._games[value])

    @staticmethod
    def draw_game(canvas: Canvas, cell: FRect, preset: Preset) -> None:
        """Draw a game's picture and title."""
        rule, centre = read_rule(preset.rule), cell.move(0, -26).center
        if rule.is_a_ring:
            _draw_daisy(canvas, centre, *preset.picture[0])
        elif rule.move_type is PlacedMove:
            _draw_row(canvas, centre, *preset.picture[0])
        else:
            _draw_picture(canvas, centre, cell.width - 10, preset.picture)
        canvas.fit(preset.title, around(cell.move(0, -30).midbottom, cell.w - 8, 54), theme.STRONG)


class OwnRuleCard(Button):
    """It lies beside the games' cards, but leads to a screen of its own."""

    def __init__(self, action: Callable[[], None]) -> None:
        super().__init__(OWN_RULE.title, action, icon="pencil")

    def _draw_label(self, canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
        if rect.h < GameCards.line_height:
            super()._draw_label(canvas, rect, colour)
        else:
            GameCards.draw_game(
                canvas, around(rect.center, rect.w, GameCards.line_height), OWN_RULE
            )


def _draw_row(canvas: Canvas, centre: Point, size: int, taken: int) -> None:
    """A row with its third marble taken or, if none is, split before that."""
    pitch, (x, y) = 19, centre
    lefts = [
        pitch * (n - (size - 1) / 2) + (0 if taken else 4 if n > 1 else -4) for n in range(size)
    ]
    for swirl, left in enumerate(lefts):
        canvas.marble(0, swirl, (x + left, y), pitch - 2)
    if taken:
        canvas.rings([(x + lefts[2], y)], pitch - 2, theme.WHITE, line=2, gap=2)
    else:
        canvas.line((x - pitch / 2, y - 20), (x - pitch / 2, y + 20), theme.WHITE, 3)


def _draw_daisy(canvas: Canvas, centre: Point, petals: int, taken: int) -> None:
    places = [Vector2(0, -27).rotate(360 * n / petals) + centre for n in range(petals)]
    canvas.dot(centre, 24, theme.GOLD)
    for swirl, (x, y) in enumerate(places):
        canvas.marble(0 if swirl < taken else theme.PETAL_HUE, swirl, (x, y), 18)


def _draw_picture(
    canvas: Canvas, centre: tuple[float, float], room: float, piles: tuple[tuple[int, int], ...]
) -> None:
    """The piles as rows, one alone in rows of four, with a ring around each marble taken."""
    length = 4 if len(piles) == 1 else max(size for size, _ in piles)
    rows = [
        (colour, range(start, min(start + length, size)), size - taken)
        for colour, (size, taken) in enumerate(piles)
        for start in range(0, size, length)
    ]
    pitch = min((27, 27, 23, 18)[len(rows) - 1], room // length)
    for row, (colour, indices, kept) in enumerate(rows):
        y = centre[1] + (row - (len(rows) - 1) / 2) * pitch
        places = {
            n: (centre[0] + (n % length - (len(indices) - 1) / 2) * pitch, y) for n in indices
        }
        for index, at in places.items():
            canvas.marble(colour, index + row, at, pitch - 5)
        taken = [at for index, at in places.items() if index >= kept]
        canvas.rings(taken, pitch - 5, theme.WHITE, line=1.5, gap=1.5)


ENDINGS = {False: say("Loses: a bomb"), True: say("Wins: a gem")}
_LONGEST_NAME_ON_A_BUTTON = 10


def _names(setup: Setup) -> list[str]:
    seats = zip(setup.filled_names, setup.players, strict=True)
    return [shown_name(clipped(name), player.is_human) for name, player in seats]


def _mark(fields: list[Field], kind: str, problems: Problems, first: int = 0) -> str:
    """Mark the bad fields, and return the problem to show: the focused field's before another's."""
    found = []
    for index, field in enumerate(fields, first):
        problem = problems.get((kind, index)) or problems.get((kind, -1), "")
        field.bad = bool(problem)
        found.append((field.bad, field.focused, -index, problem))
    return max(found)[-1]


class SeatRows:
    """What all cards share: the names, who starts, who plays for player 1, and the seed."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        kinds = {player: player.title for player in (*PLAYERS.values(), *draft.players)}
        self._kind = Cycler(item(draft.players, 0), kinds)
        self._names = [Field(item(draft.names, seat)) for seat in (0, 1)]
        self._first = Starters(attribute(draft, "first"), {})
        self._wanted = set[str]()
        """The ways to start that are on the first page. None leaves it, so that nothing jumps."""
        self._seed = Field(attribute(draft, "seed"), say("Leave empty for a new deal"))
        self._deals = Tick(say("Same deals"), attribute(draft, "same_deals"))

    def _name_row(self, label: str, seats: list[int], setup: Setup, problems: Problems) -> Row:
        for seat in seats:
            self._names[seat].placeholder = _names(setup)[seat]
        fields = [self._names[seat] for seat in seats]
        return Row(label, [*fields], _mark(fields, "name", problems, seats[0]))

    def names(self, setup: Setup, problems: Problems) -> Row:
        """Your name, and a friend's."""
        if setup.has_two_people:
            return self._name_row(say("Your names"), [0, 1], setup, problems)
        return self._name_row(say("Your name"), [int(setup.players[1].is_human)], setup, problems)

    def first(self, setup: Setup, shows_all: bool) -> Row:
        """Who starts: all the ways to settle that, or the plain ones and this game's own."""
        names = _names(setup)
        first, second = (
            names
            if max(map(len, names)) <= _LONGEST_NAME_ON_A_BUTTON
            else (say("Player 1"), say("Player 2"))
        )
        is_you = setup.players[0].is_human and not setup.players[1].is_human
        draft, labels = self._draft, {"p1": say("You") if is_you else first, "p2": second}
        if draft.lets_you_choose:
            labels[UNDECIDED] = say("You choose")
        self._wanted |= {*labels, draft.usual_first(), draft.first}
        labels |= {"coin": say("Toss a coin"), "turns": say("By turns")}
        self._first.faces = [
            face_of(setup.players[0], "", 0),
            face_of(setup.players[1], setup.robot, 1),
        ]
        if draft.offers_winnable:
            labels["winnable"] = (
                say("Best for you") if is_you else say("Best for {name}", name=first)
            )
        self._first.labels = {
            way: label for way, label in labels.items() if shows_all or way in self._wanted
        }
        return Row(say("Who starts"), [self._first])

    def more(self, setup: Setup, problems: Problems) -> list[Row]:
        """The advanced options."""
        robot = self._name_row(
            say("Robot's name"), [int(not setup.players[1].is_human)], setup, problems
        )
        return [
            Row(say("Player 1"), [self._kind]),
            *[robot] * (not setup.has_two_people),
            Row(say("Seed"), [self._seed, self._deals], _mark([self._seed], "seed", problems)),
        ]


class BoardRows:
    """One card's rule, piles, ending and board."""

    def __init__(self, board: BoardDraft, preset: Preset) -> None:
        self._board, self._custom = board, preset is CUSTOM
        self._may_be_random = board.random or not preset.setup().fixed_start
        self._shown_as = Choice(
            attribute(board, "shown_as"),
            {name: board_kind.title for name, board_kind in BOARDS.items()},
        )
        titles = {name: WORDS[family].title for name, family in FAMILIES.items()}
        self._family = Cycler(Binding(lambda: board.family, board.change_family), titles)
        counts = {
            count: say_counted(count, "{count} pile", "{count} piles")
            for count in range(1, MOST_PILES + 1)
        }
        self._pile_count = Counter(attribute(board, "wanted_piles"), counts)
        self._random: Choice[bool] = Choice(attribute(board, "random"), {})
        self._sizes: list[Field] = [
            Stepper(board.size(pile), stepping(WINDOW_MARBLES)) for pile in range(MOST_PILES)
        ]
        self._keeps = Tick(say("Same every game"), attribute(board, "keeps_piles"))
        self._ending = Choice(attribute(board, "last_wins"), ENDINGS)
        self._numbers: dict[str, list[Field]] = {
            name: [
                Stepper(item(board.numbers[name], index), stepping(family.parameter.largest))
                for index in range(family.parameter.most_numbers)
            ]
            for name, family in FAMILIES.items()
            if family.parameter
        }
        number_count = Binding(
            lambda: board.number_counts[board.family],
            lambda count: board.number_counts.update({board.family: count}),
        )
        self._number_count = Counter(number_count, {})
        self._mixture = Field(attribute(board, "mixture"))

    def marbles(self, setup: Setup, problems: Problems) -> Row:
        """The piles, at random or as chosen."""
        board, ranges = self._board, self._board.random_piles(setup.rule)
        low = min(pile.low for pile in ranges)
        high = max(pile.high for pile in ranges)
        self._random.labels = {
            True: say("Any, {low} to {high}", low=low, high=high),
            False: say("Choose"),
        }
        sizes = [] if board.random else self._sizes[: board.pile_count]
        problem = _mark(sizes, "size", problems) if sizes else problems.get(("size", -1), "")
        widgets = [self._random, *sizes] if self._may_be_random else [*sizes, self._keeps]
        return Row(say("Marbles"), widgets, problem)

    def more(self, setup: Setup, problems: Problems) -> list[Row]:
        """The rule of a custom game, the ending and the board."""
        return [
            *(self._rule_rows(setup, problems) if self._custom else []),
            Row(
                say("Last move") if strands_marbles(setup.rule) else say("Last marble"),
                [self._ending],
            ),
            Row(say("Board"), [self._shown_as], problems.get(("board", 0), "")),
        ]

    def _rule_rows(self, setup: Setup, problems: Problems) -> list[Row]:
        rule = setup.rule
        rows = [
            Row(
                say("Rule"), [self._family] if rule.pile_count else [self._family, self._pile_count]
            )
        ]
        if self._board.is_a_mixture:
            rows.append(
                Row(say("Rules"), [self._mixture], _mark([self._mixture], "mixture", problems))
            )
        elif parameter := rule.parameter:
            fields = self._numbers[rule.name][: self._board.number_counts[rule.name]]
            widgets: list[Widget] = [*fields]
            several = parameter.most_numbers > 1
            if several:
                counts = range(1, parameter.most_numbers + 1)
                self._number_count.labels = {
                    count: say_counted(count, "{count} number", "{count} numbers")
                    for count in counts
                }
                widgets.insert(0, self._number_count)
            problem = _mark(fields, "number", problems)
            rows.append(Row(WORDS[type(rule)].parameter, widgets, problem))
        return rows
