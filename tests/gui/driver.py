"""Works the window as a person would: by posting real events, and reading what is drawn."""

import time
from contextlib import contextmanager, nullcontext
from functools import partial
from math import copysign
from unittest.mock import patch

import pygame

from nimgame.cli.opening import opened_by
from nimgame.engine.rules.base import PlacedMove
from nimgame.engine.wording import shown
from nimgame.gui.app import App
from nimgame.gui.board.groups import Picture
from nimgame.gui.hosts.browser import Browser
from nimgame.gui.hosts.desktop import Desktop
from nimgame.gui.paint.canvas import Canvas
from nimgame.gui.renderer import Renderer
from nimgame.gui.scenes.machine import MachineScene
from nimgame.gui.scenes.play import Play
from nimgame.gui.scenes.puzzle import PuzzleScene
from nimgame.gui.scenes.thinking import Thinking
from nimgame.gui.state.routes import Opened, ToIntro
from nimgame.gui.widgets.choice import Choice, Cycler
from nimgame.storage.file import Disk, data_file
from nimgame.storage.store import Store
from tests import brute_force
from tests.matches import make_setup

_DRAW = Renderer.draw


def skip_drawing(renderer, surface, scene, toast):
    """Stands in for `Renderer.draw`. `Driver.drawn` still draws."""
    scene.stale = (scene.dialog or scene).stale = renderer.is_launching = False


def spots_of(board):
    """Where each pile's marbles lie, in the order of taking."""
    spots, view = board.spots(), board.view
    return [[spots[marble] for marble in view.in_order(pile)] for pile in range(len(view.rows))]


def frames_of(board):
    """The groups that are drawn, each with its spots."""
    return [*Picture(board.layout, board.view).frames()]


def groups_of(board):
    """Each pile's groups, as ranges of their marbles' numbers."""
    groups = [group.marbles for group in board.view.markup.now.groups]
    return [
        [range(own[0].number, own[0].number + len(own)) for own in groups if own[0].pile == pile]
        for pile in range(len(board.view.rows))
    ]


class Bench(Desktop):
    """The desktop, with a window that is open already, and perhaps a store."""

    # The same on every system. Else a posted QUIT would only ask, on a Mac, and the test hang.
    has_mac_keys = False

    def __init__(self, window, store=None):
        self._window, self.store = window, store or Store(Disk(data_file()))
        self.files = {}

    def hand_over(self, name, content):
        self.files[name] = content
        return ""

    def open_window(self):
        return self._window


class Touched(Bench):
    least_scale, can_quit = Browser.least_scale, False


class Driver:
    """One app. Places are in layout units; time passes only when asked to."""

    uses_a_finger = False
    reads_on = True
    """Whether `settle` presses on through a demonstration, or stops wherever its words wait."""

    def __init__(self, window, route, store=None, classroom=False, host=Bench, language=""):
        pygame.event.clear()
        host = host(window, store)
        opened = route
        if not isinstance(route, Opened):
            setup = getattr(route, "setup", None)
            opened = Opened(route, classroom, language, True, setup.person if setup else "")
        self.app = App(host, opened, partial(opened_by, store=host.store))
        self.sounds = []
        self.app.frame(0)
        self.app.sounds.play = self.sounds.append

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def match(self):
        return self.scene.match

    @property
    def position(self):
        return self.scene.table.picker.selection.position

    @property
    def selected(self):
        return self.scene.table.picker.selection.move

    @property
    def table(self):
        return self.scene.table

    def post(self, kind, **attributes):
        if kind == pygame.KEYDOWN:
            attributes = {"unicode": "", **attributes}
        pygame.event.post(pygame.Event(kind, attributes))

    def wait(self, seconds=0.0):
        return self.app.frame(seconds)

    def settle(self):
        """Wait until the window waits for a person."""
        for _ in range(2000):
            drew = self.wait(5)
            scene = self.scene
            if isinstance(scene, Thinking):
                continue
            if isinstance(scene, Play) and not scene.match.setup.players[1].is_built_in:
                # It thinks in another process, in real time.
                time.sleep(0.005)
            table = getattr(scene, "table", None)
            if table and table.demo and self.reads_on and not (drew or scene.dialog):
                scene.skip()
                continue
            is_due = isinstance(scene, Play | MachineScene | PuzzleScene) and (
                table.announcement or not scene.is_waiting()
            )
            if table and table.demo:
                is_due = self.reads_on or table.demo.beat.leads_on
            if not drew and (scene.dialog or not is_due):
                return self
        raise AssertionError("the window never came to rest")

    def resize(self, size):
        self.app.window.size = size
        # A real window takes a moment.
        for _ in range(1000):
            self.wait()
            if self.app.renderer.size == size:
                return self
        raise AssertionError(f"the window never became {size}")

    def _position(self, at):
        window = self.app.window
        points = self.app.renderer.scale * window.size[0] / window.get_surface().width
        return round(at[0] * points), round(at[1] * points)

    def point(self, at):
        self.post(pygame.MOUSEMOTION, pos=self._position(at), touch=self.uses_a_finger)
        return self.wait()

    def down(self, at, button=1, clicks=1):
        if clicks == 1:
            # No time passes between a test's clicks, but only the quick ones are double.
            self.app._repeats.update(1)
        pointer = {"pos": self._position(at), "touch": self.uses_a_finger}
        self.post(pygame.MOUSEMOTION, **pointer)
        self.post(pygame.MOUSEBUTTONDOWN, **pointer, button=button, clicks=clicks)

    def up(self, at, button=1):
        pointer = {"pos": self._position(at), "touch": self.uses_a_finger}
        self.post(pygame.MOUSEBUTTONUP, **pointer, button=button, clicks=1)
        self.wait()

    def click(self, at, button=1, clicks=1):
        self.down(at, button, clicks)
        self.up(at, button)

    def double_click(self, at, seconds_between=0.3):
        self.click(at)
        for _ in range(round(60 * seconds_between)):
            self.wait(1 / 60)
        self.click(at, clicks=2)

    def drag(self, start, *points):
        self.down(start)
        for at in points:
            self.point(at)
        self.up(points[-1])

    def wheel(self, at, steps, flipped=False):
        """Turn the wheel, with the stray button events that come with it."""
        self.down(at, button=4 if steps > 0 else 5)
        self.post(pygame.MOUSEWHEEL, x=0, y=steps, flipped=flipped)
        self.up(at, button=4 if steps > 0 else 5)

    def key(self, *names):
        """Press keys such as `return` or `ctrl+a`."""
        for name in names:
            *modifiers, name = name.split("+")
            mod = sum(getattr(pygame, f"KMOD_L{word.upper()}") for word in modifiers)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=pygame.key.key_code(name), mod=mod, scancode=0)
            self.wait()

    def type(self, text):
        for character in text:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=ord(character.lower()[0]), mod=0, scancode=0, unicode=character)
            if self.app._translator.is_typing:
                self.post(pygame.TEXTINPUT, text=character)
        self.wait()

    def button(self, label):
        widgets = self.app.front.widgets
        (found,) = [widget for widget in widgets if getattr(widget, "label", "") == label]
        return found

    def press(self, *labels):
        """Click the buttons or options with these labels, pausing to look at each new screen."""
        for label in labels:
            front = self.app.front
            self.click(self.reach(lambda label=label: self._target(label)))
            if self.app.front is not front:
                self.wait(0.4)

    def reach(self, find):
        """The middle of what `find` gives, a widget and a rectangle, once dragged into view."""
        pane = self.app.front.pane
        for _ in range(40):
            widget, rect = find()
            if widget not in pane.widgets or pane.view.inflate(0, -20).collidepoint(rect.center):
                return rect.center
            start = pane.view.left + 2, pane.view.centery
            self.down(start)
            for units in 20, 140:
                self.point(end := (start[0], start[1] + copysign(units, start[1] - rect.centery)))
            self.up(end)
        raise AssertionError("it never came into view")

    def _target(self, label):
        cells = [
            (widget, cell)
            for widget in self.app.front.widgets
            if isinstance(widget, Choice) and not isinstance(widget, Cycler)
            for text, cell in zip(widget.labels.values(), widget.cells(), strict=False)
            if text == label
        ]
        return cells[0] if cells else (self.button(label), self.button(label).rect)

    def row(self, label):
        """The widgets of a row in Setup, after turning to its page."""
        if label not in [row.label for row in self.scene.form.rows]:
            self.click(self.scene._more.rect.center)
        (row,) = [row for row in self.scene.form.rows if row.label == label]
        return row.widgets

    def cycle(self, cycler, label):
        """Click a cycler's forward arrow until it shows the label."""
        for _ in cycler.labels:
            if cycler.labels[cycler.value.get()] == label:
                return
            self.click(cycler.cells()[1].center)
        raise AssertionError(f"no {label} to be had")

    def fill(self, field, text):
        with self.unwatched():
            self.click(self.reach(lambda: (field, field.rect)))
            self.key("ctrl+a", "backspace")
            self.type(text)

    def play_as(self, name):
        """Be this player in the scenes that follow, as if the name had been typed in Setup."""
        self.scene.context.visit.introduce(self.app.store.players.find_or_add(name))
        return self

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.post(pygame.DROPCOMPLETE)
        return self.settle()

    def pick(self, words):
        """Click the row of a dialog's list that has these words."""
        place = self.app.front._top.rect
        box = next(box for text, box in self.drawn() if words in text and place.contains(box))
        self.click(box.center)
        return self.settle()

    def become(self, name):
        """From a scene with the badge, come back as this player, who may be new."""
        self.press("Not me")
        if name in [getattr(it, "label", "") for it in self.scene.widgets]:
            self.press(name)
        else:
            self.press("plus")
            self.type(name)
            self.press("OK")
        return self.settle()

    def paste(self, text, button="Paste"):
        self.app.host.copy(text)
        self.press(button)
        return self.settle()

    def marble(self, pile, take):
        """Where to click to take this many from the pile."""
        board = self.scene.table.board
        return spots_of(board)[pile][board.view.piles[pile] - take][:2]

    def place(self, *piles):
        """Where a stone or a square is."""
        return self.scene.table.board.places[piles][:2]

    def note(self, *numbers):
        """Press these numbers of the notebook, which is opened if need be."""
        self.press(*["Notebook"] * (not self.table.open_notebook))
        for number in numbers:
            self.click(self.table.notebook.cells()[number].center)
        return self

    def take(self, move):
        """Click where to land, or a marble in each pile of the move; and Take, if that is asked."""
        board, selection = self.table.board, self.table.picker.selection
        is_placed = brute_force.is_placed(self.position.rule)
        if board.is_places:
            self.click(self.place(*self.position.play(move).piles))
        elif is_placed and move[2] > 1:
            marbles = board.view.pick(PlacedMove(move)).marbles
            self.drag(*(board.spots()[marble][:2] for marble in marbles))
        elif is_placed:
            self.click(board.aim(PlacedMove(move)))
        for pile, take in enumerate(() if board.is_places or is_placed else move):
            if take:
                self.click(self.marble(pile, take))
        main = self.scene._taking.main
        if self.table.picker.selection is selection and main in self.scene.widgets:
            self.click(main.rect.center)

    def answer(self, right):
        """In Rush, wait for the board and make a winning move or a losing one."""
        while not self.scene.table.picker.selection:
            self.wait(0.5)
            if self.scene.table.announcement:
                self.click(self.scene.table.board.rect.center)
        position = self.position
        self.take(
            next(it for it in position.legal_moves() if position.play(it).is_winning() != right)
        )
        self.wait(2)
        self.wait(2)

    @contextmanager
    def unwatched(self):
        """Skip the drawing, which is most of the time that a long game takes."""
        with patch.object(Renderer, "draw", skip_drawing):
            yield
        self.scene.stale = True
        self.wait()

    def play_out(self, watched=False):
        """Play by mouse, as well as possible, until GameOver."""
        with nullcontext() if watched else self.unwatched():
            while isinstance(self.settle().scene, Play):
                position = self.match.position
                if self.match.is_undecided:
                    self.click(self.scene._choice[not position.is_winning()].rect.center)
                    continue
                move = position.winning_move() or next(position.legal_moves())
                self.take(move)
                assert self.match.turns[-1][1:3] == (move, position)

    def drawn(self, toast=True):
        """Each piece of text in front, with its box, from a fresh drawing."""
        found, draw_text, veil = [], Canvas.text, Canvas.veil

        def text(canvas, words, *arguments, **keywords):
            box = draw_text(canvas, words, *arguments, **keywords)
            clip = [edge / canvas.scale for edge in canvas.surface.get_clip()]
            scrolls = canvas.surface.get_clip() != canvas.surface.get_rect()
            # What has been scrolled partly out of view cannot be judged.
            if words and (not scrolls or clip[1] <= box.top <= box.bottom <= clip[1] + clip[3]):
                # A rule's picture may be drawn on a canvas of another scale.
                zoom = canvas.scale / self.app.renderer.scale
                seen = [edge * zoom for edge in (box.clip(clip) if scrolls else box)]
                found.append((shown(words), pygame.FRect(seen)))
            return box

        def hide_the_scene(canvas):
            found.clear()
            veil(canvas)

        with patch.multiple(Canvas, text=text, veil=hide_the_scene):
            surface = self.app.window.get_surface()
            is_drawn = False
            while not is_drawn:
                found.clear()
                self.scene.stale = True
                is_drawn = _DRAW(self.app.renderer, surface, self.scene, toast and self.app.toast)
        return found

    def sees(self, *phrases):
        seen = " ".join(words for words, _ in self.drawn())
        return all(phrase in seen for phrase in phrases)

    def elements(self):
        """What a screen reader would be given, with groups followed by their parts."""
        self.drawn()
        entries = self.app.front.elements(self.app.renderer.front)
        return [it for _, element in entries for it in (element, *element.children)]

    def names(self):
        return [shown(it.name) for it in self.elements()]

    def picture(self):
        return self.app.window.get_surface().copy()


def restarted(game):
    game.app.store.database.flush()
    return Driver(game.app.window, ToIntro(make_setup())).settle()
