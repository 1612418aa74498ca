"""The Setup scene."""

import re
from dataclasses import replace
from functools import partial

import pygame

from nimgame.engine.errors import NimError
from nimgame.engine.sentences import rule_sentence
from nimgame.engine.wording import say, stopped
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import cut_right, stacked
from nimgame.gui.scenes.base import Scene, opens
from nimgame.gui.scenes.dialogs import GUEST, ask_for_a_friend, follow, print_sheet
from nimgame.gui.scenes.setup_draft import CARDS, Draft, Problems
from nimgame.gui.scenes.setup_form import (
    BoardRows,
    Faces,
    Form,
    GameCards,
    OwnRuleCard,
    Row,
    SeatRows,
)
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import (
    ToGuide,
    ToIntro,
    ToInvent,
    ToPlay,
    ToSetup,
    ToShare,
    ToTeachers,
    to_match,
)
from nimgame.gui.state.story import shown_name
from nimgame.gui.widgets.base import Binding, Widget, attribute
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.match.codes import match_from, read_code
from nimgame.match.match import Match
from nimgame.match.presets import CUSTOM, OWN_RULE
from nimgame.match.setup import NOBODY, UNDECIDED, WINDOW_MARBLES, Setup, usual_first
from nimgame.players import PLAYERS, SMART
from nimgame.school.links import options_of
from nimgame.storage.schema import NAMELESS

_SPACE, _OWN_WIDTH = 10, 116
_FIRST_OFFERED = "human", "novice", "perfect"


@opens(ToSetup)
class SetupScene(Scene):
    """Edits a draft, with the advanced options under More, and starts it once it is valid."""

    def __init__(self, context: Context, route: ToSetup) -> None:
        super().__init__(context)
        setup, self._series, self._is_to_share = route.setup, route.series, route.is_to_share
        self._route = route
        self._is_shared, players = (
            context.visit.is_shared and not self._is_to_share,
            self.store.players,
        )
        setup = players.seated(
            setup.played_by(context.player) if self._is_shared else setup, context.player
        )
        self._friend = setup.ids[1] if setup.has_two_people else NOBODY
        self._friend_button = Button(
            "", partial(ask_for_a_friend, self, self._take_a_friend), icon="person"
        )
        self._labels = players.labels(context.player) if self._is_shared else {}
        # Where a name may be another child's too, people are picked and not typed.
        first, second = ("" if seat in setup.people else setup.names[seat] for seat in (0, 1))
        typed = (
            replace(setup, names=(first, second)) if self._is_shared else players.as_typed(setup)
        )
        self._draft = draft = Draft(typed, self.settings.classroom, self._is_to_share)
        self._last_good = typed
        self._cards = GameCards(Binding(lambda: draft.card, draft.change_card), CARDS)
        self._own_rule = OwnRuleCard(self._invent)
        kinds = dict.fromkeys((*PLAYERS.values(), *setup.players))
        faces = {
            (player, ""): say("A friend") if player.is_human else player.label for player in kinds
        }
        beaten = self.campaign.beaten_worlds(self.store.arcade.standing(context.player))
        for player, robot in *((SMART, world.robot) for world in beaten), draft.opponent:
            faces.setdefault((player, robot), shown_name(robot.title(), is_a_person=False))
        self._opponents, self._faces = faces, Faces(attribute(draft, "opponent"), faces)
        self._wanted = {(PLAYERS[name], "") for name in _FIRST_OFFERED}
        """The opponents on the first page. None leaves it, so that nothing jumps."""
        self._seats = SeatRows(draft)
        self._boards: dict[str, BoardRows] = {}
        self._more = Button(say("More"), self._turn_over, pygame.K_m, "sliders")
        self._back = Button(say("Back"), self._leave, pygame.K_ESCAPE, "back")
        self._paste = Button(
            say("Paste a game"), lambda: self._open(context.host.pasted()), icon="paste"
        )
        self._extra = Button(say("How to play"), self._explain, icon="book")
        self._start = MainButton(say("Start"), self._begin, icon="play")
        if self._is_to_share:
            self._extra = Button(
                say("Worksheet"), lambda: print_sheet(self, self._last_good), icon="page"
            )
            self._start = MainButton(say("Share"), self._share, icon="share")
        self.default = self._start

    @property
    def spoken(self) -> list[str]:
        setup, (player, robot) = self._last_good, self._draft.opponent
        problems = [row.problem for row in self.form.rows]
        return [
            rule_sentence(setup.rule, len(setup.piles)),
            "" if robot else player.blurb,
            *problems,
        ]

    def _invent(self) -> None:
        own, setup = OWN_RULE.setup(), self._last_good
        rules = {key: getattr(own, key) for key in ("game", "rule", "last_wins", "board")}
        first = (
            UNDECIDED
            if self._draft.lets_you_choose
            else usual_first(own.first, setup.has_two_people, self.settings.classroom)
        )
        own = replace(setup, first=first, deals_afresh=False, **rules)
        self.go(ToInvent(own, replace(self._route, setup=setup)))

    def _leave(self) -> None:
        self.go(ToTeachers() if self._is_to_share else ToIntro(self._seated()))

    def _seated(self) -> Setup:
        """The setup with its people's ids. The first of them is playing from now on."""
        players, current = self.store.players, self.context.player
        # At home, a name that is rubbed out means the nameless player.
        setup = players.seated(self._last_good, current if self._last_good.person else NAMELESS)
        if player := next(filter(None, setup.ids), None):
            self.visit.introduce(player)
        return setup

    def _with_people(self, setup: Setup) -> Setup:
        """On a shared device, the setup with the player and their friend in its people's seats."""
        ids, names = [NOBODY, NOBODY], [*setup.names]
        for seat, player in zip(setup.people, (self.context.player, self._friend), strict=False):
            ids[seat], names[seat] = player or NOBODY, self._labels.get(player or NOBODY, "")
        return replace(setup, ids=(ids[0], ids[1]), names=(names[0], names[1]))

    def _take_a_friend(self, friend: str) -> None:
        self._friend, self._labels = friend, self.store.players.labels(self.context.player)

    def _name_rows(self, setup: Setup, problems: Problems) -> list[Row]:
        if not self._is_shared:
            return [] if self._is_to_share else [self._seats.names(setup, problems)]
        self._friend_button.label = shown_name(setup.names[1]) or GUEST
        return [Row(say("Your friend"), [self._friend_button])] * setup.has_two_people

    def _explain(self) -> None:
        self.context.setup = self._seated()
        self.go(ToGuide(replace(self._route, setup=self.context.setup)))

    def _share(self) -> None:
        setup = self._last_good
        try:
            options = options_of(setup)
        except NimError as error:
            self.tell(say("That game cannot be shared"), stopped(error))
        else:
            self.go(
                ToShare(CARDS[self._draft.card].title, options, ToSetup(setup, is_to_share=True))
            )

    def _turn_over(self) -> None:
        self._more.lit ^= True

    def _begin(self) -> None:
        self.store.remember_setup(setup := self._seated())
        if self._series and (self._series.setup, self._series.setup.ids) == (setup, setup.ids):
            self._series.next_game(setup)
            self.go(ToPlay(self._series))
        else:
            self.go(ToPlay(Match(setup)))

    def _open(self, text: str | None) -> None:
        if text is None:
            return
        if re.search(r"\?\w|://", text):
            follow(self, text)
            return
        try:
            played = read_code(text, WINDOW_MARBLES)
        except NimError as error:
            self.tell(say("That is not a game"), stopped(error))
        else:
            self.go(to_match(match_from(played, self._last_good)))

    def paste(self, text: str) -> None:
        super().paste(text) if self.focus and self.focus.takes_text else self._open(text)

    def arrange(self) -> None:
        draft, page = self._draft, self.frame.page
        setup, problems = draft.read()
        setup = self._with_people(setup) if self._is_shared else setup
        self._start.enabled = not problems
        self._extra.enabled = not (problems and self._is_to_share)
        if not problems:
            self._last_good, self.here = setup, replace(self._route, setup=setup)
        is_custom = draft.card == CUSTOM.name
        if draft.card not in self._boards:
            self._boards[draft.card] = BoardRows(draft.board, CARDS[draft.card])
        board, seats = self._boards[draft.card], self._seats
        is_more, is_one_game = self._more.lit, self._route.is_one_game
        self._wanted |= {draft.opponent, (PLAYERS[CARDS[draft.card].opponent], "")}
        self._faces.labels = {
            opponent: label
            for opponent, label in self._opponents.items()
            if is_more or opponent in self._wanted
        }
        self._faces.caption, self._cards.caption = say("Opponent"), say("New game")
        self._faces.are_large = is_one_game and not is_more and page.h > 800
        first = seats.first(setup, shows_all=is_more)
        choices: list[Widget]
        if is_more:
            opponents = Row(say("Opponent"), [self._faces])
            rows = [*board.more(setup, problems), opponents, first, *seats.more(setup, problems)]
            choices = []
        else:
            rows = [*self._name_rows(setup, problems), board.marbles(setup, problems), first]
            games = [self._cards, *[self._own_rule] * self.frame.is_tall]
            choices = [self._faces] if is_one_game else [*games, self._faces]
        self.form = Form(rows, page.w)
        widths: dict[Widget, float] = {
            self._cards: page.w - (_OWN_WIDTH + 8) * (not self.frame.is_tall)
        }
        heights = [
            *(choice.height_for(widths.get(choice, page.w)) for choice in choices),
            self.form.height,
        ]
        needed = sum(heights) + _SPACE * len(choices)
        content = self.pane.holding(page, needed)
        *places, last = stacked(
            content,
            *(height + (content.h - needed) / len(heights) for height in heights),
            gap=_SPACE,
        )
        for choice, place in zip(choices, places, strict=True):
            choice.rect = place
        self.form.place(last)
        self._more.label = (
            say("Done") if self._more.lit else say("Make the rule") if is_custom else say("More")
        )
        has_extra = is_more or (self._is_to_share and not self.frame.is_tall)
        bar = [self._back, self._more, *[self._extra] * has_extra]
        bar += [self._paste] * is_more
        self._note = self.place_bar(bar, [self._start])
        if self._cards in choices and not self.frame.is_tall:
            self._cards.rect, self._own_rule.rect = cut_right(self._cards.rect, _OWN_WIDTH, gap=8)
            choices.insert(1, self._own_rule)
        self.pane.widgets = [*choices, *self.form.widgets]
        self.widgets = [*self.pane.widgets, self._start, *bar]

    def draw(self, canvas: Canvas) -> None:
        head, setup, (player, robot) = self.head, self._last_good, self._draft.opponent
        name = CARDS[self._draft.card].title if self._route.is_one_game else say("New game")
        title = self.draw_title(canvas, say("Share a game") if self._is_to_share else name)
        words = (
            player.blurb
            if not (self._more.lit or robot)
            else rule_sentence(setup.rule, len(setup.piles))
        )
        colour, note = theme.TEXT, self._note
        if not (self._start.enabled or any(row.problem for row in self.form.rows)):
            mend = say("Mend the red part under More."), say("Press Done, and mend the red box.")
            words, colour = mend[self._more.lit], theme.BAD
        if not self.frame.is_tall or self._more.lit:
            note = head.move_to(
                width=min(canvas.width(words, theme.LABEL) + 40, head.w - title.w - 16)
            )
            note.right = head.right
        if self.frame.is_tall and self._more.lit and colour is theme.TEXT:
            words = ""
        if words:
            canvas.box(note, theme.NIGHT, radius=22)
            canvas.fit(words, note.inflate(-28, -4), theme.LABEL, colour)
        with self.pane.clipping(canvas):
            self.form.draw(canvas)
        super().draw(canvas)
