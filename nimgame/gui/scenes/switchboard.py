"""The scene that each route leads to."""

from nimgame.arcade.ladder import rung_of
from nimgame.gui.scenes import routes
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.game_over.scene import GameOver
from nimgame.gui.scenes.guide import Guide
from nimgame.gui.scenes.intro import Intro
from nimgame.gui.scenes.ladder.result import StageOver
from nimgame.gui.scenes.ladder.scene import LadderScene
from nimgame.gui.scenes.ladder.stage import StagePlay
from nimgame.gui.scenes.play.lesson import Lesson
from nimgame.gui.scenes.play.retry import Retry
from nimgame.gui.scenes.play.scene import Play
from nimgame.gui.scenes.records.scene import RecordsScene
from nimgame.gui.scenes.rush.lobby import Lobby
from nimgame.gui.scenes.rush.scene import RushScene
from nimgame.gui.scenes.setup.scene import SetupScene
from nimgame.gui.shared import Shared

# Another window may have changed what these show.
_SHOW_SAVED_DATA = routes.ToContinue, routes.ToRecords, routes.ToLadder, routes.ToLobby


def scene_for(route: routes.Route, shared: Shared) -> Scene | None:
    """A fresh scene, or None to quit."""
    if isinstance(route, _SHOW_SAVED_DATA):
        shared.store.database.reload()
    match route:
        case routes.ToIntro(setup):
            shared.setup = setup or shared.setup
            return Intro(shared)
        case routes.ToSetup(setup, series):
            return SetupScene(shared, setup, series)
        case routes.ToPlay(match):
            rung = rung_of(match.setup.game)
            return StagePlay(shared, match, rung) if rung else Play(shared, match)
        case routes.ToContinue(name):
            saved = shared.store.unfinished(name)
            return scene_for(routes.to_match(saved) if saved else routes.ToIntro(), shared)
        case routes.ToGameOver(match):
            rung = rung_of(match.setup.game)
            return StageOver(shared, route, rung) if rung else GameOver(shared, route)
        case routes.ToRetry():
            return Retry(shared, route)
        case routes.ToGuide():
            return Guide(shared)
        case routes.ToLesson(step):
            return Lesson(shared, step)
        case routes.ToRecords(name):
            return RecordsScene(shared, name)
        case routes.ToLadder(name):
            return LadderScene(shared, name)
        case routes.ToRush(name):
            return RushScene(shared, name)
        case routes.ToLobby():
            return Lobby(shared, route)
        case routes.Quit():
            return None
