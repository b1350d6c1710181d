"""Spelunky's words for behaviour, played on the real game."""

import pytest

from engine import load_program
from verifier.claims.library import Library
from verifier.claims.schema import RunSpec
from verifier.game.profile import BUNDLED
from verifier.runs.run import LoadedGame
from verifier.runs.task import Task, play_task

ROOM = "1111111111\n1000000001\n1000000001\n10@N000001\n1111111111"
HANGING = "1111111111\n10N0000001\n1000000001\n1000000001\n10@0000001\n1111111111"
IN_A_WALL = [{"wait": "3"}, {"do": "oKind.x = 16; oKind.y = 64"}, "start", {"wait": "3"}]

# The subject, its level, keys or steps, and conditions that must all hold.
CASES = {
    "a whipped snake": ("oSnake", ROOM.replace("@N0", "@N1"), "whip", "dies(); hurt(); goes(); not stunned()"),
    "a whipped caveman": (
        "oCaveman",
        ROOM,
        "whip, wait 300",
        "hurt(); not dies(); not goes(); moves(up); grounded(); not always(grounded());"
        "within(20, stunned()); steps(when(hurt()), when(not stunned())) > 200",
    ),
    "a whipped damsel": ("oDamsel", ROOM, "wait 5, whip", "moves(up); not hurt(); not dies()"),
    "a thrown damsel": (
        "oDamsel",
        ROOM,
        "right 6, wait 9, lift, throw, wait 20",
        "held(); never(held() and stunned()); stunned(); touches(player); not dies()",
    ),
    "a rock": ("oRock", ROOM, "wait 20, start, wait 9", "stays(); always(grounded()); not held(); not goes()"),
    "a falling spider": (
        "oSpiderHang",
        HANGING.replace("10N00", "1000N"),
        "right 20, wait 9",
        "goes(); not dies(); not hurt(); appears(oSpider)",
    ),
    "a bat's bite": (
        "oBat",
        HANGING,
        "wait until hurt(player), wait 40",
        "hurt(player); not dies(player); touches(player); moves(down); not stays(); not hurt()",
    ),
    "a bat over water": (
        "oBat",
        "1111111\n1N00001\n1000001\n1wwww11\n111@111\n1111111",
        "wait 90",
        "over(oWater); not over(oLava)",
    ),
    "a walking snake": ("oSnake", ROOM.replace("@N0", "@1N"), "wait 300", "turns(); moves(left); not moves(up)"),
    "the player": (
        "oPlayer1",
        ROOM.replace("N", "0"),
        "wait 9, start, left 3, jump, wait 20",
        "turns(); moves(up); now(grounded()); never(grounded() and moves(up)); not stunned(); not hurt()",
    ),
    "the player's bomb": ("oPlayer1", ROOM.replace("N", "0"), "wait 5, down+bomb 1, wait 200", "hurt(); dies()"),
    **{
        f"{kind} in a wall": (kind, ROOM.replace("@N00", "@00N"), IN_A_WALL, "dies(); hurt(); goes()")
        for kind in ("oBat", "oSnake", "oCaveman", "oDamsel")
    },
}


@pytest.fixture(scope="module")
def loaded():
    return {}


@pytest.mark.parametrize("case", CASES)
def test_words(real_game, loaded, case):
    subject, level, play, conditions = CASES[case]
    library = Library((BUNDLED / "claims",))
    if not loaded:
        loaded["game"] = LoadedGame(load_program(real_game), library.profile)
    texts = [text.strip() for text in conditions.split(";")]
    spec = {"level": level, "measure": {f"m{number}": text for number, text in enumerate(texts)}}
    if "N" in level:
        spec["tiles"] = {"N": subject}
    if isinstance(play, str):
        spec["keys"] = play
    else:
        spec["steps"] = [{"do": step["do"].replace("oKind", subject)} if "do" in step else step for step in play]
    names = {"player": "oPlayer1"}
    experiment = library.scenes().experiment(RunSpec.model_validate(spec), subject, names)
    (result,) = play_task(loaded["game"], Task((experiment,), ({},)))
    assert result.broke == ""
    assert dict(zip(texts, result.rows[0].values.values(), strict=True)) == dict.fromkeys(texts, 1)
