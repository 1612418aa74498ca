"""What all scenes have in common."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, TypeVar

from pygame import K_ESCAPE, FRect

from nimgame.arcade.characters import FAIR
from nimgame.engine.wording import say
from nimgame.gui.paint import theme
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.paint.geometry import FINGER, Point, cut_left
from nimgame.gui.state.context import Context
from nimgame.gui.state.routes import Quit, Route, ToContinue, ToIntro, ToThinking, ToWho
from nimgame.gui.state.settings import Settings
from nimgame.gui.table.turns import finishes_in_a_frame
from nimgame.gui.widgets.button import Button, MainButton, PlayerBadge, SaveWarning, line_up
from nimgame.gui.widgets.ghost import Gesture, Ghost, pressing
from nimgame.gui.widgets.screen import Dialog, Screen

_MAIN_WIDTH = 300


class Opening:
    """The clock of an animation that plays once, as a scene opens."""

    def __init__(self, duration: float, settings: Settings) -> None:
        self.duration, self.elapsed, self._settings = duration, 0.0, settings

    def animate(self, seconds: float) -> bool:
        """Let time pass. Returns whether it was still playing."""
        before = self.elapsed
        self.elapsed = self.duration if self._settings.reduced_motion else before + seconds
        return before < self.duration

    def end(self) -> None:
        """Skip to its end."""
        self.elapsed = self.duration


class Scene(Screen):
    """One state of the window.

    `draw` paints what stays still, and is called only when the scene is stale. `draw_moving`
    paints over that, whenever `animate` reports a change.
    """

    scenery: str | None = FAIR
    """The place behind the scene, or None for the night sky."""
    largest_bounds = 1720, 1040
    """In a window that is wider or taller than this, the scene stays in the middle."""
    shows_player = True
    """Whether, on a shared device, a badge says whose games these are."""
    here: Route | None = None
    """A route to this scene, if it will do as well for another player."""
    route: Route
    """The route that led here."""
    is_first = False
    """Whether there is no screen before it, so that a browser's Back leaves the site."""
    offers_players = False
    """Whether it has the badge on any device, as the way to add a second player."""
    is_lost = False
    """Whether the last press has shown that the player does not know what to do."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.visit = context, context.visit
        self.settings, self.sounds, self.store = context.settings, context.sounds, context.store
        self.campaign, self.opening = context.campaign, Opening(0, self.settings)
        self.next: Route | None = None
        self.dialog: Dialog | None = None
        self.ghost = Ghost(context.gestures, context.learn)
        self.warning: SaveWarning | None = None
        self.badge: PlayerBadge | None = None
        if (
            self.shows_player
            and context.player
            and (context.visit.is_shared or self.offers_players)
        ):
            self.badge = PlayerBadge(context.name, context.look, self._change_player)

    def _change_player(self) -> None:
        """Ask who is playing, after a confirmation if that would leave something unfinished."""
        if self.here:
            self.go(ToWho(self.here))
            return
        name = self.context.name
        buttons = [
            MainButton(
                say("Someone else"), lambda: self.go(self.visit.change_hands()), icon="person"
            ),
            Button(say("I am {name}", name=name), self.dismiss, K_ESCAPE, "play"),
        ]
        self.ask_with(say("Who is playing?"), "", buttons)

    def _arrange(self) -> None:
        super()._arrange()
        if self.badge:
            self.badge.rect = self.frame.badge
        own = (
            widget for widget in self.widgets if not isinstance(widget, PlayerBadge | SaveWarning)
        )
        self.widgets = [*own, *filter(None, (self.badge, self.warning))]
        gesture = self.gesture if self.is_in_front else None
        self.ghost.offer(gesture._replace(insists=True) if gesture and self.is_lost else gesture)

    @property
    def title(self) -> str:
        """The window's title."""
        return say("Nim")

    @property
    def whose_turn(self) -> str:
        """While a person is to move: who, and what is left. A screen reader says it."""
        return ""

    @property
    def is_in_front(self) -> bool:
        return not (self.dialog or self.next)

    @property
    def head(self) -> FRect:
        """The frame's head, less the room of the speaker button."""
        has_button = self.speaker_button in self.widgets
        return cut_left(self.frame.head, FINGER, gap=4)[1] if has_button else self.frame.head

    @property
    def gesture(self) -> Gesture | None:
        """What the ghost hand could show now: by default, a press on the main button."""
        main = self.default
        if isinstance(main, MainButton) and main.enabled and main.icon:
            # Above the bar the hand reaches in from the right, and needs room to be seen.
            margin = 0 if main.rect.colliderect(self.frame.bar) else 50
            return pressing(main.icon, main.rect.clip(self.bounds.inflate(-2 * margin, 0)))
        return None

    def animate(self, seconds: float) -> bool:
        """Advance the animations. Returns whether any of them moved."""
        return self.opening.animate(seconds)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw whatever `animate` moves."""

    def skip(self) -> None:
        self.opening.end()

    def press(self, at: Point, clicks: int) -> None:
        self.opening.end()
        super().press(at, clicks)

    def ask_to_close(self) -> None:
        """Handle the window's close button."""
        self.go(Quit())

    def interrupt(self) -> None:
        """Handle a loss of focus, or a long suspension of the program."""

    def go(self, route: Route) -> None:
        """Ask the app to leave this scene by the route."""
        self.next = route

    def back_to(self, route: Route) -> Button:
        """Make a Back button that takes the route."""
        return Button(say("Back"), lambda: self.go(route), K_ESCAPE, "back")

    def show(self, dialog: Dialog) -> None:
        """Put a dialog in front of the scene."""
        dialog.frame, dialog.keyboard = self.frame, (self.dialog or self).keyboard
        self.dismiss()
        self.dialog = dialog
        dialog.offer_speaker(self.speaker_button.action if self.speaker_button else None)
        dialog.set_focus(dialog.focus or dialog.default)
        dialog.refresh()

    def dismiss(self) -> None:
        """Take the dialog away."""
        (self.dialog or self).let_go()
        self.dialog = None

    def ask_with(self, title: str, note: str, buttons: Sequence[Button]) -> None:
        """Show a dialog of buttons."""
        self.show(Dialog.of_buttons(title, note, buttons))

    def tell(self, title: str, note: str) -> None:
        """Show a dialog that needs no answer."""
        self.ask_with(title, note, [MainButton(say("OK"), self.dismiss, K_ESCAPE)])

    def place_bar(
        self, left: Sequence[Button], right: Sequence[Button] = (), most_in_a_row: int = 3
    ) -> FRect:
        """Line up buttons at the ends of the frame's bar. Returns the room left for a note."""
        for button in right:
            if isinstance(button, MainButton):
                button.least_width = _MAIN_WIDTH
        frame = self.frame
        if frame.is_tall and len([*left, *right]) > most_in_a_row:
            line_up(frame.bar, [], right, fills=True)
            return line_up(frame.shelf, left, fills=not any(button.icon for button in left))
        between = line_up(frame.bar, left, right)
        return frame.shelf if frame.is_tall else between

    def draw_title(self, canvas: Canvas, words: str) -> FRect:
        """Draw a title in the frame's head, and return its box."""
        head, whole = self.head, self.frame.head.w
        return canvas.text(
            words, head.midleft, theme.TITLE, room=max(240, whole / 3) + head.w - whole
        )


_Builder = TypeVar("_Builder", bound=Callable[[Context, Any], Scene])
_BUILDERS: list[tuple[type[Route], Callable[[Any], object], Callable[[Context, Any], Scene]]] = []


def opens(
    kind: type[Route], when: Callable[[Any], object] = lambda route: True
) -> Callable[[_Builder], _Builder]:
    """Decorate the scene, or the function that makes it, for routes of this kind.

    With `when`, it takes precedence over an earlier one for the routes that pass that test.
    """

    def register(builder: _Builder) -> _Builder:
        _BUILDERS.insert(0, (kind, when, builder))
        return builder

    return register


@cache
def import_scenes() -> None:
    """Import every module of this package, which registers its scenes."""
    for module in iter_modules([str(Path(__file__).parent)], f"{__package__}."):
        import_module(module.name)


def scene_for(route: Route, context: Context) -> Scene:
    """Build the route's scene or, if that is due first, the one that asks who is playing."""
    if route.shows_saved_data:
        context.store.database.reload()
    if isinstance(route, ToContinue):
        return scene_for(context.continued(route.player), context)
    route = context.visit.arrive(route)
    if (match := route.game) and not finishes_in_a_frame(match.pondering()):
        route = ToThinking(match, route)
    # The first frame is usually the menu, and does not wait for the other scenes to be imported.
    import_module(f"{__package__}.intro") if isinstance(route, ToIntro) else import_scenes()
    build = next(build for kind, when, build in _BUILDERS if type(route) is kind and when(route))
    scene = build(context, route)
    scene.route = route
    return scene
