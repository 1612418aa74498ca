"""Starting the window and running its loop."""

from unittest.mock import Mock

import pygame
import pytest

from nimgame import cli
from nimgame.gui.app import App


@pytest.mark.parametrize(("arguments", "scene"), [([], "Intro"), (["play"], "Play")])
def test_each_command_opens_its_scene(window, monkeypatch, arguments, scene):
    opened = []
    monkeypatch.setattr("nimgame.gui.window.open_window", lambda: window)
    monkeypatch.setattr(App, "run", lambda app: opened.append(type(app.scene).__name__))
    assert (cli.main(arguments), opened) == (0, [scene])
    assert window.minimum_size == (800, 450)


def test_the_loop_starts_the_sound_and_slows_down_once_nothing_moves(intro, monkeypatch):
    rates = []

    def tick(rate):
        rates.append(rate)
        if len(rates) == 10:
            intro.post(pygame.QUIT)
        return 500

    monkeypatch.setattr(pygame, "Clock", lambda: Mock(tick=tick))
    intro.app.speaker.start = Mock()
    intro.app.run()
    assert (rates[1], rates[9], intro.app.speaker.start.call_count) == (60, 24, 1)
