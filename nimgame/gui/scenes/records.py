"""Records: each player's games, accuracy, and the looks that they have won."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from nimgame.arcade import ladder
from nimgame.arcade.campaign import Campaign, World
from nimgame.arcade.characters import CHARACTERS, PEOPLE, Character
from nimgame.coach.review import Accuracy
from nimgame.engine.errors import NimError
from nimgame.engine.wording import figure, say, say_counted, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, draw_chart
from nimgame.gui.paint.geometry import (
    FINGER,
    GAP,
    around,
    columns,
    cut_left,
    cut_top,
    grid,
    stacked,
)
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.dialogs import ask_to_remove
from nimgame.gui.scenes.tricks import tricks_button
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import ToContinue, ToHandIn, ToIntro, ToRecords, ToReview
from nimgame.gui.state.story import shown_name, what_continues
from nimgame.gui.widgets.base import Binding, Widget
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.gui.widgets.choice import Choice, Menu, Rows
from nimgame.gui.widgets.screen import Pane
from nimgame.match.names import clipped, plain
from nimgame.match.presets import CUSTOM
from nimgame.players import HUMAN, PLAYERS
from nimgame.school.roster import TITLES
from nimgame.storage.history import PastGame, Tally, history_of
from nimgame.storage.rounds import best_run, collection
from nimgame.storage.store import Store

_MOST_POINTS = 40


def pooled(accuracies: Sequence[Accuracy]) -> tuple[int, list[float]]:
    """Pool games into points for the plot. Returns the games to a point, and their accuracies."""
    size = ceil(len(accuracies) / _MOST_POINTS) or 1
    pools = [accuracies[max(0, end - size) : end] for end in range(len(accuracies), 0, -size)]
    return size, [
        sum(accuracy.kept for accuracy in pool) / sum(accuracy.chances for accuracy in pool)
        for pool in pools[::-1]
    ]


def draw_plot(canvas: Canvas, rect: FRect, games_per_point: int, shares: list[float]) -> None:
    """A line from the oldest games to the latest."""
    canvas.panel(rect, say("Safe moves found"))
    if not shares:
        words = say("Play some games to see this grow.")
        canvas.fit(words, rect.inflate(-44, -80).move(0, 12), theme.LABEL, theme.QUIET)
        return
    scale = say_counted(games_per_point, "A dot a game", "{count} games a dot")
    canvas.text(
        scale, (rect.right - 22, rect.top + 28), theme.LABEL, theme.QUIET, RIGHT, rect.w * 0.4
    )
    plot = FRect(rect.left + 72, rect.top + 58, rect.width - 100, rect.height - 82)
    points = [((n + 0.5) / len(shares), share) for n, share in enumerate(shares)]
    draw_chart(canvas, plot, points, theme.CYAN, dots=len(points))


class Wardrobe(Choice[str]):
    """The player's own face, and each robot's. Those that are not beaten are locked."""

    gap, line_height = 2, 200

    def __init__(
        self, own: Character, look: Binding[str], worlds: Sequence[World], beaten: Collection[World]
    ) -> None:
        self._own, self._won = own, ["", *(world.robot for world in beaten)]
        worn = Binding(
            lambda: look.get() if look.get() in self._won else "",
            lambda robot: robot in self._won and look.put(robot),
        )
        names = {
            world.robot: CHARACTERS[world.robot].name if world in beaten else say("Locked")
            for world in worlds
        }
        super().__init__(worn, {"": say("You"), **names})
        self.caption = say("Win these faces on the ladder")

    def _neighbour(self, steps: int) -> str:
        return self._won[(self._won.index(self.value.get()) + steps) % len(self._won)]

    def _draw_cell(self, canvas: Canvas, cell: FRect, value: str, pointed_at: bool) -> None:
        if value not in self._won:
            canvas.icon("lock", cell.center, 28, theme.DISABLED)
            return
        character = CHARACTERS.get(value, self._own)
        is_worn = value == self.value.get()
        if is_worn or pointed_at:
            canvas.box(
                cell,
                theme.CHOSEN if is_worn else None,
                theme.CYAN if is_worn else theme.EDGE,
                line=2,
            )
        canvas.face(character, "won" if is_worn else "calm", cell.move(0, -16).center, cell.w)
        canvas.marble(character.marbles, 1, cell.move(0, cell.w / 2).center, 26)


_TILE_HEIGHT = 100
_STACKED = 3 * _TILE_HEIGHT + 2 * GAP, 170, 190, 220, 350
# fmt: off
MONTHS = (say("Jan"), say("Feb"), say("Mar"), say("Apr"), say("May"), say("Jun"),
          say("Jul"), say("Aug"), say("Sep"), say("Oct"), say("Nov"), say("Dec"))
# fmt: on


class Page:
    """The headline figures, beaten robots, wins by game, the plot, and recent games to open."""

    def __init__(self, store: Store, player: str, open_game: Callable[[PastGame], None]) -> None:
        history = history_of(store, player)
        won = sum(tally.won for tally in history.tallies)
        played = sum(tally.played for tally in history.tallies)
        campaign, standing = store.campaign, store.arcade.standing(player)
        look = Binding(
            partial(store.arcade.look, player), partial(store.arcade.note, player, "look")
        )
        self.wardrobe = Wardrobe(
            store.arcade.own_face(player), look, campaign.worlds, campaign.beaten_worlds(standing)
        )
        self._tiles = [
            ("trophy", _out_of(won, played), say("Games won")),
            ("heart", str(history.streak), say("In a row, best {best}", best=history.best_streak)),
            ("star", _out_of(standing.total, campaign.most_stars), say("Ladder stars")),
            (
                "gem",
                str(best_run(store, player)[0]),
                say("Best Endless run"),
            ),
            ("bomb", str(len(collection(store, player))), say("Tricks cracked")),
            ("coin", figure(store.arcade.best_score(player)), say("Best Rush")),
        ]
        self._accuracy = pooled(history.accuracies)
        self.tallies = Rows(
            say("Wins"), _with_the_ladder_as_one(history.tallies), partial(_draw_tally, campaign)
        )
        self.recent = Menu(
            say("Pick a game to look back"),
            history.recent,
            partial(_draw_game, campaign),
            open_game,
        )
        self._tile_row = self._plot = self._shelf = FRect()

    def height_for(self, width: float) -> float:
        """The least height that it needs. In a narrow frame its parts stand one under another."""
        return 660 if width > 900 else sum(_STACKED) + 4 * GAP

    def arrange(self, rect: FRect) -> None:
        """Fill the rectangle."""
        parts = stacked(rect, *_STACKED)
        if rect.w > 900:
            tiles, rest = cut_top(rect, 2 * _TILE_HEIGHT + GAP)
            upper, lower = cut_top(rest, 0.42 * rest.h)
            parts = [tiles, *columns(upper, 2, GAP), *columns(lower, 2, GAP)]
        self._tile_row, self._shelf, self._plot, self.tallies.rect, self.recent.rect = parts
        _, self.wardrobe.rect = cut_top(self._shelf.inflate(-16, -16), 40, gap=0)

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the widgets."""
        cells = grid(self._tile_row, 6, 3 if self._tile_row.w > 900 else 2, GAP)
        for (prop, number, label), cell in zip(self._tiles, cells, strict=True):
            canvas.glass(cell, theme.EDGE, radius=20)
            at, x, room = cell.move(38, 0).midleft, cell.left + 72, cell.w - 80
            canvas.star(at, 56, earned=True) if prop == "star" else canvas.prop(prop, at, 66)
            words = canvas.fit(
                label, FRect(x, cell.top + 45, room, 50), theme.LABEL, theme.QUIET, LEFT
            )
            canvas.text(number, (x, words.top - 22), theme.TITLE, theme.CYAN, room=room)
        canvas.panel(self._shelf, self.wardrobe.caption)
        draw_plot(canvas, self._plot, *self._accuracy)


def _with_the_ladder_as_one(tallies: list[Tally]) -> list[Tally]:
    """The tallies, with those of all the ladder's stages summed into one."""
    climbs = [tally for tally in tallies if tally.game == ladder.GAME]
    whole = Tally(
        ladder.GAME, "", sum(tally.won for tally in climbs), sum(tally.played for tally in climbs)
    )
    return [whole] * bool(climbs) + [tally for tally in tallies if tally not in climbs]


def _out_of(count: int, most: int) -> str:
    return say("{count:,} of {most:,}", count=count, most=most)


def _title(game: str) -> str:
    return say("Ladder") if game == ladder.GAME else TITLES.get(game, CUSTOM.title)


def _draw_tally(campaign: Campaign, canvas: Canvas, tally: Tally, rect: FRect) -> None:
    left, y = rect.midleft
    canvas.face(
        CHARACTERS.get(tally.opponent or campaign.worlds[0].robot, PEOPLE[1]),
        "calm",
        (left + 18, y),
        40,
    )
    canvas.text(_title(tally.game), (left + 44, y), theme.LABEL, room=160)
    opponent = PLAYERS[tally.opponent].label if tally.opponent in PLAYERS else tally.opponent
    canvas.text(opponent, (left + 214, y), theme.LABEL, theme.QUIET, room=92)
    won = _out_of(tally.won, tally.played)
    canvas.text(won, rect.midright, theme.STRONG, theme.CYAN, RIGHT, rect.w - 316)


def _draw_game(campaign: Campaign, canvas: Canvas, game: PastGame, rect: FRect) -> None:
    left, y = rect.midleft
    canvas.badge((left + 12, y), 26, good=game.won)
    stage = campaign.stages.get(game.stage or 0)
    title = stage.label if stage else _title(game.game)
    canvas.text(title, (left + 34, y - 12), theme.LABEL, room=rect.w - 176)
    opponent = shown_name(clipped(game.opponent_name, 14), game.opponent == HUMAN.name)
    canvas.text(opponent, (left + 34, y + 13), theme.LABEL, theme.QUIET, room=rect.w - 176)
    canvas.text(day(game.finished), rect.midright, theme.LABEL, theme.QUIET, RIGHT, 134)


def day(moment: float) -> str:
    """`5 Mar 2027`."""
    year, month, number = time.localtime(moment)[:3]
    return say("{day} {month} {year}", day=number, month=MONTHS[month - 1], year=year)


_LIST_WIDTH = 220


@opens(ToRecords)
class RecordsScene(Scene):
    """Lists the players, and shows the page of the one who is picked."""

    here = ToRecords()

    def __init__(self, context: Context, route: ToRecords) -> None:
        player = route.player
        super().__init__(context)
        self._back = self.back_to(ToIntro())
        self._continue = MainButton(
            say("Continue"), lambda: self.go(ToContinue(self._player)), icon="play"
        )
        self._delete = Button(say("Delete records"), self._ask_to_delete, icon="bin")
        self._hand = Button(say("Hand in"), self._hand_in, icon="send")
        self._list_players(player or context.player)

    def _list_players(self, wanted: str) -> None:
        self._names = names = self.store.players.labels()
        players = sorted(names, key=lambda player: plain(names[player]))
        self.players = Menu(say("Players"), players, self._draw_name, self._pick, is_a_choice=True)
        self._first_cursor = players.index(wanted) if wanted in players else 0
        self._pick(players[self._first_cursor] if players else "")

    def _pick(self, player: str) -> None:
        self._player = player
        self.page = Page(self.store, player, self._open)
        self._tricks = tricks_button(self, player, ToRecords(player))
        self._unfinished = self.store.unfinished(player) if player else None

    def _open(self, game: PastGame) -> None:
        try:
            match = game.replay(self._names[self._player])
        except NimError as error:
            self.tell(say("That game cannot be read"), stopped(error))
            return
        if match.winner is not None:
            self.go(ToReview(match, back=ToRecords(self._player)))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.store.players.delete(self._player)
            self.go(ToRecords())

        ask_to_remove(self, shown_name(self._names[self._player]), delete)

    def _hand_in(self) -> None:
        self.visit.introduce(self._player)
        self.go(ToHandIn(ToRecords()))

    def arrange(self) -> None:
        first_time = not self.players.rect
        panels: list[Widget] = [self.page.wardrobe, self.page.tallies, self.page.recent]
        frame = self.frame
        if frame.is_tall:
            listed = 20 + FINGER * min(3, len(self.players))
            whole = self.pane.holding(frame.page, listed + GAP + self.page.height_for(frame.page.w))
            self.players.rect, page = cut_top(whole, listed)
        else:
            self.players.rect, page = cut_left(frame.page, _LIST_WIDTH)
            page = self.pane.holding(page, self.page.height_for(page.w))
        self.pane.widgets = [*[self.players] * frame.is_tall, *panels]
        if not self._player:
            self.pane = Pane()
        if first_time:
            self.players.go_to(self._first_cursor)
        self.page.arrange(page)
        delete = [self._delete] * (self.visit.may_remove and not self.settings.classroom)
        # On a shared device, nobody hands in for another.
        hand = [self._hand] * (self._player == self.context.player or not self.visit.is_shared)
        resume = [self._continue] * bool(self._unfinished)
        self._note = self.place_bar([self._back, self._tricks, *delete, *hand], resume)
        shown: list[Widget] = [self.players, *panels, self._tricks, *delete, *hand, *resume]
        self.widgets = [*shown, self._back] if self._player else [self._back]

    def draw(self, canvas: Canvas) -> None:
        bounds = self.bounds
        self.draw_title(canvas, say("Records"))
        if self._player:
            with self.pane.clipping(canvas):
                self.page.draw(canvas)
            if self._unfinished:
                words = what_continues(self.campaign, self._unfinished)
                canvas.fit(words, self._note, theme.LABEL, align=RIGHT)
        else:
            panel = around(bounds.move(0, -36).center, min(700, self.frame.page.w), 250)
            canvas.glass(panel, theme.EDGE)
            for index in range(3):
                canvas.marble(index, index, bounds.move(70 * index - 70, -90).center, 58)
            canvas.text(say("No games yet"), bounds.move(0, -10).center, theme.TITLE, align=CENTRE)
            words = say("Finish a game, and it is kept here under your name.")
            canvas.fit(
                words, around(bounds.move(0, 40).center, panel.w - 40, 52), theme.LABEL, theme.QUIET
            )
        super().draw(canvas)

    def _draw_name(self, canvas: Canvas, player: str, rect: FRect) -> None:
        name = shown_name(self._names[player])
        canvas.text(name, rect.move(4, 0).midleft, theme.LABEL, room=rect.width - 8)
