"""A round of Endless or Today: its mode of Play, and the slip after a game that is lost."""

from functools import partial

import pygame

from nimgame.arcade.endless import GAME, Round
from nimgame.arcade.tricks import Kind
from nimgame.coach.pages import pages_for
from nimgame.engine.rules.base import NO_MOVE
from nimgame.engine.wording import say
from nimgame.gui.board.view import Cues
from nimgame.gui.paint import theme
from nimgame.gui.scenes.base import opens
from nimgame.gui.scenes.modes import Mode
from nimgame.gui.scenes.table_scene import TableScene
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Exit, Route, ToCracked, ToIntro, ToRoundLost
from nimgame.gui.state.story import mistake_in, story_of
from nimgame.gui.table.cast import cast_of
from nimgame.gui.table.signs import Caption, Header, RoundSign, room_in
from nimgame.gui.table.table import Display
from nimgame.gui.table.trick_picture import secret_of
from nimgame.gui.widgets.button import Button, MainButton
from nimgame.storage.rounds import SavedRun, collection


class RoundMode(Mode):
    """Studying is free, and the real game has no help. It is saved with its round at every move."""

    is_saved = offers_help = False
    has_small_games = True
    standing: RoundSign
    game = GAME
    """What the records call it."""

    def __init__(
        self, context: Context, saved: SavedRun, round_: Round, here: Route, then: Route
    ) -> None:
        """`here` leads to this round, whatever has become of it, and `then` on from a win."""
        super().__init__(context, saved.game(round_.number) or round_.deal(saved.seed, self.game))
        context.visit.seat(self.match)
        self._saved, self.round, self._here, self._then = saved, round_, here, then
        self._is_new = round_.trick not in collection(context.store, context.player)
        self.standing = self.sign(round_)
        if self.match.is_undecided and round_.trick.kind is Kind.NUMBERS:
            context.open_pages.add(pages_for(self.match.position)[0].name)

    def sign(self, round_: Round) -> RoundSign:
        """The sign beside the rule, when the round stands like this."""
        return RoundSign(say("Board {number}", number=round_.losses + 1))

    def prize(self) -> str:
        """What a win brings beside the trick, as `ToCracked` names it."""
        return ""

    @property
    def way_here(self) -> Route:
        return self._here

    @property
    def largest_trial(self) -> int:
        # In larger games, or during the real one, the robot could be asked for every move.
        pile, *others = self.match.position.piles
        return pile // 2 if self.match.is_undecided and not others else 0

    def footnote(self) -> str:
        return say("It is saved at every move.")

    def caption(self) -> Caption | None:
        trick, tip = self.round.trick, say("Look for the trick in a small game. It costs nothing.")
        if trick.kind is Kind.NUMBERS:
            tip = say("Find the numbers that are safe to leave. Then say who starts.")
        elif trick.kind is Kind.SHADOWS and not self.context.settings.classroom:
            # Nobody would guess the aim, and the values are still to be found.
            tip = secret_of(trick)
        return Caption(tip) if self.match.is_undecided else None

    def greeting(self) -> str | None:
        if not self.match.is_undecided:
            return None
        if self.round.trick.kind is Kind.SHADOWS:
            return say("Each pile plays like a number. Work those out in the notebook.")
        return say("Take your time. Then say who starts: one side can always win.")

    def exits(self) -> list[Exit]:
        return [Exit(say("Back"), self._then), Exit(say("Main menu"), ToIntro())]

    def overtaken(self) -> Route | None:
        # There is no undo, which a second window must not bring back.
        self.context.store.database.reload()
        saved, match = self._saved.game(self.round.number), self.match
        is_the_same = saved and (saved.deal, saved.moves) == (match.deal, match.moves)
        return None if is_the_same else self._here

    def changed(self) -> None:
        self._saved.keep(self.round, self.match)

    def result(self, winner: int) -> Route:
        if winner:
            return ToRoundLost(self.match, self._here, *self.sign(self.round.after(self.match)))
        return ToCracked(self.round.trick.name, self._then, self._is_new, self.prize())


@opens(ToRoundLost)
class RoundLost(TableScene):
    """Shows the one mistake that lost the game, and what would have won, and any wrong note."""

    def __init__(self, context: Context, route: ToRoundLost) -> None:
        super().__init__(context)
        match, table, go_on = route.match, self.table, partial(self.go, route.then)
        self.sounds.play("loss")
        self.menu = Button(say("Skip"), go_on, pygame.K_ESCAPE, "repeat")
        label = say("Next") if route.hearts == 0 else say("New board")
        self._next = MainButton(label, go_on, icon="again")
        self._sign = RoundSign(route.label, route.hearts)
        before, better, words = mistake_in(match)
        title, ending = say("Your mistake"), [Caption(story_of(match), theme.QUIET)]
        if self.settings.classroom:
            before, better, words, title = match.position, None, "", say("Not this time")
        self._header, self._words = (
            Header(Caption(title, theme.BAD), ending),
            Caption(words, theme.GOLD),
        )
        cast = cast_of(match, context)
        cast.react(0, "thinking")
        cast.react(1, "won", cast.characters[1].on_winning[0])
        self.scenery = cast.characters[1].scenery
        table.lay(match.deal.start, cast=cast, moves=match.moves)
        table.hand_out_a_tool(note_taker=context.player)
        if table.notebook and not self.settings.classroom:
            table.notebook.correct()
        self._display = Display(before, cues=Cues(gold=better or NO_MOVE), offers_tool=False)

    def arrange(self) -> None:
        self.table.show(room_in(self.frame), self._display)
        self.table.label(self._header, self._words, self._sign)
        self.offer(right=[self._next])
