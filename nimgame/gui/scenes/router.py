"""The scene that each route leads to. All but the main menu are in `other_scenes`, for speed."""

from importlib import import_module

from nimgame.gui.context import Context
from nimgame.gui.scenes import routes
from nimgame.gui.scenes.base import Scene
from nimgame.gui.scenes.intro import Intro
from nimgame.match.boards import BOARDS


def import_scenes() -> None:
    """Import all the others now, so that no change of scene waits for that."""
    import_module("nimgame.gui.scenes.other_scenes")
    for board in BOARDS:
        import_module(f"nimgame.gui.board.{board}")


def scene_for(route: routes.Route, context: Context) -> Scene | None:
    """A fresh scene, or None to quit."""
    if isinstance(route, routes.ToContinue):
        context.store.database.reload()
        saved = context.store.unfinished(route.name)
        route = routes.to_match(saved) if saved else routes.ToIntro()
    if isinstance(route, routes.ToIntro):
        context.setup = route.setup or context.setup
        return Intro(context, route.problem)
    from nimgame.gui.scenes.other_scenes import other_scene

    return other_scene(route, context)
