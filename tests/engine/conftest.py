import pytest

from engine import Game, load_program


@pytest.fixture
def make_game(make_project):
    """A started game, from `make_project`'s arguments. Its scripts and events can call `say(value)`."""

    def make(code=None, probed=False, seed=0, **tables):
        say = "if (variable_global_exists('said')) global.said += ' '; else global.said = '';"
        project = make_project({**(code or {}), "say": f"{say} global.said += string(argument0)"}, **tables)
        game = Game(load_program(project), probed)
        game.start(seed)
        return game

    return make


@pytest.fixture
def said():
    """What a game has said since it was last asked."""

    def take(game):
        return game.world.globals.variables.pop("said", "")

    return take
