"""Playing the ladder by mouse."""

from nimgame.gui.scenes.routes import ToStage
from tests.brute_force import can_win, legal_moves, winning_moves


def at_stage(game, number, step=0, name="Sam"):
    store = game.app.store.arcade
    store.keep_progress(name, number, store.progress(name, number)._replace(step=step))
    game.scene.go(ToStage(number, name))
    return game.settle()


def labels(game):
    return [it.label for it in game.app.front.widgets if getattr(it, "label", "") and it.enabled]


def answer(game, is_right=True):
    """Give one answer to whatever is asked, by search. A survey is one answer."""
    scene, position = game.scene, game.scene.table.position
    if "I start" in labels(game):
        game.press("I start" if can_win(position) == is_right else f"{scene.table.rival} starts")
    elif game.scene_name == "JudgePuzzle":
        is_safe = can_win(position) != is_right
        game.press("Safe: you win" if is_safe else f"Trap: {game.table.rival} wins")
    elif game.scene_name == "SurveyPuzzle":
        for place in scene.table.board.every_place:
            is_safe = not can_win(type(position)(place, position.rule, position.last_wins))
            while scene.table.pencil.marks.get(place) != (is_safe == (is_right or place != (3,))):
                game.click(game.place(*place))
        game.press("Done")
    elif game.scene_name == "BuildPuzzle":
        game.take((scene._step.sizes[scene._made] + (not is_right),))
    else:
        right = winning_moves(position)
        game.take(min(right if is_right else set(legal_moves(position)) - right or right))
    return game.settle()


def finish_step(game, look=lambda game: None, is_right=True):
    """Answer until the puzzle is solved, or the game is over."""
    for _ in range(100):
        look(game)
        if game.scene_name == "StageOver" or getattr(game.scene, "is_solved", False):
            return game
        answer(game, is_right)
    raise AssertionError("the step never ended")


def go_on(game):
    game.press(game.scene.default.label)
    return game.settle()
