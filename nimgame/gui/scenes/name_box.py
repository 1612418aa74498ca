"""The field in which the arcade's player says who they are."""

from nimgame.engine.reading import BadValue
from nimgame.engine.wording import say
from nimgame.gui import theme
from nimgame.gui.context import Context
from nimgame.gui.frame import Frame, cut_right
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.story import shown_name
from nimgame.gui.widgets.base import attribute
from nimgame.gui.widgets.field import Field
from nimgame.match.setup import DEFAULT_NAME, read_name


class NameBox(Field):
    """Sits at the top right. A name that is too long is kept, with the reason beside it."""

    def __init__(self, context: Context, name: str | None = None) -> None:
        self.typed = context.player if name is None else name * (name != DEFAULT_NAME)
        super().__init__(attribute(self, "typed"), shown_name(DEFAULT_NAME))
        self._context, self.name, self._problem = context, DEFAULT_NAME, ""

    def arrange(self, frame: Frame) -> None:
        """Take its place, and read the name."""
        self._beside, self.rect = cut_right(frame.head, 190 if frame.is_tall else 260, gap=0)
        self._has_label = not frame.is_tall
        try:
            self.name, self._problem = read_name(self.typed) or DEFAULT_NAME, ""
        except BadValue as error:
            self._problem = error.reason
        self.bad = bool(self._problem)

    def remember(self) -> None:
        """Have the name filled in from now on, here and in Setup."""
        if not self.bad:
            self._context.introduce(read_name(self.typed))

    def draw(self, canvas: Canvas) -> None:
        words, colour = (self._problem, theme.BAD) if self.bad else (say("Playing as"), theme.QUIET)
        if self.bad or self._has_label:
            width = min(canvas.width(words, theme.LABEL) + 28, self._beside.w)
            _, plate = cut_right(self._beside, width, gap=0)
            canvas.box(plate.union(self.rect), theme.NIGHT)
            canvas.fit(words, plate.inflate(-20, -4), theme.LABEL, colour)
        super().draw(canvas)
