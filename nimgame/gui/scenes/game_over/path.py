"""The result of a game on a board of places."""

from pygame import FRect

from nimgame.engine.wording import say, spaced
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.scenes.game_over.scene import GameOver
from nimgame.gui.scenes.routes import ToGameOver
from nimgame.gui.table.insight import with_path
from nimgame.gui.table.room import room_in
from nimgame.gui.table.signs import Caption, Header
from nimgame.gui.table.table import Table


class PathOver(GameOver):
    """The board stays, with the path that the piece took, for a class to talk about."""

    def __init__(self, context: Context, route: ToGameOver) -> None:
        super().__init__(context, route)
        menu = self._bar.pop(-3)
        self.table = self.centrepiece = table = Table(self, context, menu)
        table.lay(self.match.deal.start, self.match.setup.board)
        table.position, table.cast = self.match.position, self.cast
        for seat in 0, 1:
            self.cast.react(seat, self.mood(seat), self.speech)

    @property
    def speaker_place(self) -> FRect:
        return super(GameOver, self).speaker_place

    def arrange(self) -> None:
        table, match = self.table, self.match
        table.show(room_in(self.frame), dress=lambda view: with_path(view, match.turns))
        score = Caption(
            say("Score: {first} to {second}", first=match.score[0], second=match.score[1])
        )
        headline = Caption(self.headline, theme.SEAT_COLOURS[self.winner])
        scores = [score] * (not (match.deal.borrowed_moves or self.frame.is_tall))
        table.label(Header(headline, scores), Caption(spaced(self._lines)))
        table.offer(self._bar, [self._main])

    def draw(self, canvas: Canvas) -> None:
        super(GameOver, self).draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        self.table.draw_moving(canvas)
        self.cast.draw_prize(canvas, self.match.turns[-1].seat, self.match.setup.last_wins)
