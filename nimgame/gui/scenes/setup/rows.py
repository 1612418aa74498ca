"""The widgets of the two panels, and which of them show."""

from nimgame.engine.rules import FAMILIES, WORDS
from nimgame.engine.sentences import strands_marbles
from nimgame.engine.wording import say_counted
from nimgame.gui.scenes.setup.draft import BoardDraft, Draft, Problems, stepping
from nimgame.gui.scenes.setup.form import Row
from nimgame.gui.widgets.base import Binding, Widget, attribute, item
from nimgame.gui.widgets.choice import Choice, Counter, Cycler
from nimgame.gui.widgets.field import Field, Stepper
from nimgame.match.piles import MOST_PILES, WINDOW_MARBLES
from nimgame.match.setup import Setup
from nimgame.players import PLAYERS

_LONGEST_NAME_ON_A_BUTTON = 10


def _mark(fields: list[Field], kind: str, problems: Problems, first: int = 0) -> str:
    """Mark the bad fields, and return the problem to show: the focused field's before another's."""
    found = []
    for index, field in enumerate(fields, first):
        problem = problems.get((kind, index)) or problems.get((kind, -1), "")
        field.bad = bool(problem)
        found.append((field.bad, field.focused, -index, problem))
    return max(found)[-1]


class PlayerRows:
    """Each seat's kind and name, and who goes first."""

    def __init__(self, draft: Draft) -> None:
        kinds = {player: player.title for player in (*PLAYERS.values(), *draft.players)}
        self._kinds = [Cycler(item(draft.players, seat), kinds) for seat in (0, 1)]
        self._names = [Field(item(draft.names, seat)) for seat in (0, 1)]
        self._first: Choice[str] = Choice(attribute(draft, "first"), {})
        self._winnable = {"winnable": "Winnable"} if draft.offers_winnable else {}

    def rows(self, setup: Setup, problems: Problems) -> list[Row]:
        """The rows for the draft as it stands."""
        names, rows = setup.shown_names, []
        for seat, (kind, name) in enumerate(zip(self._kinds, self._names, strict=True)):
            name.placeholder = names[seat]
            problem = _mark([name], "name", problems, seat)
            rows.append(Row(f"Player {seat + 1}", [kind, name], problem))
        fit = max(map(len, names)) <= _LONGEST_NAME_ON_A_BUTTON
        first, second = names if fit else ("Player 1", "Player 2")
        self._first.labels = {
            "coin": "Coin toss",
            "p1": first,
            "p2": second,
            "turns": "By turns",
            **self._winnable,
        }
        hint = {
            "coin": "A coin is tossed for each game.",
            "turns": f"{first} starts the first game, {second} the second, and so on.",
            "winnable": f"{first} gets the side that can force a win.",
        }.get(setup.first, "")
        return [*rows, Row("Goes first", [self._first], hint=hint)]


class BoardRows:
    """One card's rule, piles and ending, and the seed."""

    def __init__(self, board: BoardDraft, seed: Field, deals: Widget, custom: bool) -> None:
        self._board, self._seed, self._deals, self._custom = board, seed, deals, custom
        titles = {name: WORDS[family].title for name, family in FAMILIES.items()}
        self._family = Cycler(Binding(lambda: board.family, board.change_family), titles)
        counts = {
            count: say_counted(count, "1 pile", "{count} piles")
            for count in range(1, MOST_PILES + 1)
        }
        self._pile_count = Counter(attribute(board, "wanted_piles"), counts)
        self._random: Choice[bool] = Choice(attribute(board, "random"), {})
        self._sizes: list[Field] = [
            Stepper(item(board.sizes, pile), stepping(WINDOW_MARBLES)) for pile in range(MOST_PILES)
        ]
        self._ending = Choice(attribute(board, "last_wins"), {False: "Loses", True: "Wins"})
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

    def rows(self, setup: Setup, problems: Problems) -> list[Row]:
        """The rows for the draft as it stands."""
        board = self._board
        rows = self._rule_rows(setup, problems) if self._custom else []
        ranges = board.random_piles(setup.rule)
        low, high = min(pile.low for pile in ranges), max(pile.high for pile in ranges)
        self._random.labels = {True: f"Random, {low} to {high}", False: "Choose"}
        rows.append(Row("Marbles", [self._random]))
        if not board.random:
            sizes = self._sizes[: board.pile_count]
            label = "In the pile" if len(sizes) == 1 else "In each pile"
            rows.append(Row(label, [*sizes], _mark(sizes, "size", problems)))
        rows.append(
            Row("Last move" if strands_marbles(setup.rule) else "Last marble", [self._ending])
        )
        hint = "With Same deals, one large seed gives everyone the same games."
        return [
            *rows,
            Row("Seed", [self._seed, self._deals], _mark([self._seed], "seed", problems), hint),
        ]

    def _rule_rows(self, setup: Setup, problems: Problems) -> list[Row]:
        rule = setup.rule
        rows = [
            Row("Rule", [self._family] if rule.pile_count else [self._family, self._pile_count])
        ]
        if parameter := rule.parameter:
            fields = self._numbers[rule.name][: self._board.number_counts[rule.name]]
            widgets: list[Widget] = [*fields]
            several = parameter.most_numbers > 1
            if several:
                counts = range(1, parameter.most_numbers + 1)
                self._number_count.labels = {
                    count: say_counted(count, "1 number", "{count} numbers") for count in counts
                }
                widgets.insert(0, self._number_count)
            problem = _mark(fields, "number", problems)
            rows.append(
                Row(
                    WORDS[type(rule)].parameter,
                    widgets,
                    problem,
                    first_width=150 if several else None,
                )
            )
        return rows
