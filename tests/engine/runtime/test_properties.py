"""The engine's shortcuts against the plain way of doing the same."""

import math
import operator

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import GMLError, Input, syntax
from engine.runtime.dice import Dice
from engine.runtime.geometry import overlap, touches_line, touches_point, touches_rectangle


def quick(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


NUMBERS = [0.0, 1.0, -1.0, 0.5, 0.49, 2.5, -3.5, 1e-13, 9e-14, 1 + 1e-13, 1 + 9e-14, 1 - 1e-13, 4096.0, 2.0**52 + 1]
VALUES = st.sampled_from([*NUMBERS, "", "a", "b"])
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
ARITHMETIC |= {"div": lambda a, b: float(int(a / b)), "mod": lambda a, b: a - int(a / b) * b}
LOGIC = {"&&": operator.and_, "||": operator.or_, "^^": operator.xor}
ORDERS = {"==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}
FUNCTIONS = {"abs": abs, "round": round, "floor": math.floor, "ceil": math.ceil, "sqr": lambda x: x * x}
EXPRESSIONS = st.recursive(
    VALUES.map(lambda value: (syntax.String if isinstance(value, str) else syntax.Number)(value))
    | st.sampled_from("ab").map(lambda name: syntax.Variable(None, name)),
    lambda inner: (
        st.builds(syntax.Binary, st.sampled_from([*ARITHMETIC, *LOGIC, *ORDERS]), inner, inner)
        | st.builds(syntax.Unary, st.sampled_from("!-"), inner)
        | st.builds(syntax.Call, st.sampled_from([*FUNCTIONS, "noted"]), st.tuples(inner))
    ),
    max_leaves=6,
)


def evaluate(node, variables, noted):
    match node:
        case syntax.Number() | syntax.String():
            return node.value
        case syntax.Variable():
            return variables[node.name]
        case syntax.Unary():
            operand = evaluate(node.operand, variables, noted)
            return -operand if node.op == "-" else float(not operand >= 0.5)
        case syntax.Call("noted"):
            noted.append(evaluate(node.arguments[0], variables, noted))
            return noted[-1]
        case syntax.Call():
            return float(FUNCTIONS[node.name](+evaluate(node.arguments[0], variables, noted)))
    left = evaluate(node.left, variables, noted)
    if node.op in LOGIC:
        left = left >= 0.5
        has_effect = any(isinstance(part, syntax.Call) and part.name == "noted" for part in syntax.walk(node.right))
        if not has_effect and node.op == ("||" if left else "&&"):
            return float(left)
        return float(LOGIC[node.op](left, evaluate(node.right, variables, noted) >= 0.5))
    right = evaluate(node.right, variables, noted)
    if node.op in ARITHMETIC:
        return ARITHMETIC[node.op](left, right)
    if isinstance(left, str):
        return float((left > right) - (left < right) in ORDERS[node.op])
    return float((left - right >= 1e-13) - (left - right <= -1e-13) in ORDERS[node.op])


def test_compiled_expressions_agree_with_a_plain_evaluator(make_game):
    game = make_game({"oA/step": ""})

    @quick(800)
    @given(EXPRESSIONS, VALUES, VALUES)
    def check(node, a, b):
        variables, noted, expected_noted = {"a": a, "b": b}, [], []
        run = game.compile(node, "<e>", {"noted": lambda me, other, value: noted.append(value) or value}, variables)
        try:
            expected = evaluate(node, variables, expected_noted)
        except (TypeError, ZeroDivisionError):
            with pytest.raises(GMLError):
                run()
        else:
            assert repr((run(), noted)) == repr((expected, expected_noted))  # By repr, to tell -0 from 0.

    check()


@quick(20)
@given(st.integers(-(2**31), 2**32 - 1), st.integers(0, 600))
def test_blocks_of_draws_agree_with_one_at_a_time(seed, count):
    dice = Dice()
    dice.draw()
    dice.seed = seed
    for _ in range(count):
        seed = (seed * 134775813 + 1) % 2**32
        assert dice.draw() == seed / 2**32
    assert dice.seed == seed % 2**32


SPRITES = {
    "sBlock": {},
    "sWide": {"size": [70, 5], "origin": [30, 2]},
    "sRing": {"size": [24, 24], "mask": "disk", "origin": [12, 12]},
}
OBJECTS = {"oA": {"sprite": "sBlock"}, "oB": {"parent": "oA", "sprite": "sRing"}, "oC": {"sprite": "sWide"}}
# The index wraps round at 1024.
COORDINATES = st.builds(lambda halves, far: halves / 2 + far, st.integers(-50, 70), st.sampled_from([0] * 9 + [1024]))
CHANGES = [
    *(f"instance_create(p, q, {name})" for name in [*OBJECTS, *OBJECTS]),
    *("x = p", "y = q", "image_xscale = -1.5", "image_angle = 30", "sprite_index = sWide", "sprite_index = -1"),
    *("depth = p", "instance_destroy()", "instance_deactivate_object(id)", "instance_activate_all()"),
]


def test_the_collision_index_agrees_with_a_linear_scan(make_game):
    game, variables = make_game(sprites=SPRITES, objects=OBJECTS), dict.fromkeys("pqrs", 0.0)
    start, world = game.snapshot(), game.world
    changes = [game.compile(code, variables=variables) for code in CHANGES]
    scans = {
        "collision_point(p, q, oA, 0, 0)": lambda one, p, q, r, s: touches_point(one, p, q, False),
        "collision_point(p, q, oA, 1, 0)": lambda one, p, q, r, s: touches_point(one, p, q, True),
        "collision_line(p, q, r, s, oA, 1, 0)": lambda one, *line: touches_line(one, *line, True),
        "collision_line(p, q, r, q, oA, 1, 0)": lambda one, p, q, r, s: touches_line(one, p, q, r, q, True),
        "collision_line(p, q, p, s, oA, 1, 0)": lambda one, p, q, r, s: touches_line(one, p, q, p, s, True),
        "collision_rectangle(p, q, r, s, oA, 1, 0)": lambda one, p, q, r, s: touches_rectangle(
            one, min(p, r), min(q, s), max(p, r), max(q, s), True
        ),
    }
    queries = {text: game.compile(text, variables=variables) for text in scans}
    is_free = game.compile("!collision_point(p, q, oA, 0, 0)", variables=variables)
    meets = game.compile("instance_place(x, y, oA)")

    @quick(60)
    @given(
        st.lists(st.tuples(st.sampled_from(changes), st.integers(0, 9), *[COORDINATES] * 4), min_size=8, max_size=25)
    )
    def check(steps):
        game.restore(start)
        for change, who, *place in steps:
            variables.update(zip("pqrs", place, strict=True))
            everyone = game.instances()
            me = everyone[who % len(everyone)] if everyone else None
            change(me)
            if who == 0:
                game.step()
            world.grid.refresh()
            listed = [one for one in world.population.each(world.kinds[0].family) if one.mask]
            for text, touches in scans.items():
                assert queries[text]() == next((one.id for one in listed if touches(one, *place)), -4), text
            assert is_free() == all(not touches_point(one, *place[:2], False) for one in listed)
            if me and me.live:
                assert meets(me) == next((one.id for one in listed if overlap(me, one)), -4)

    check()


def test_regions_and_object_lists_agree_with_a_linear_scan(make_game):
    game, variables = make_game(sprites=SPRITES, objects=OBJECTS), dict.fromkeys("pq", 0.0)
    game.compile("repeat (30) instance_create(random(200) - 80, random(200) - 80, choose(oA, oB, oC))")()
    start, population = game.snapshot(), game.world.population
    codes = [
        *CHANGES,
        "instance_deactivate_all(false)",
        *["instance_deactivate_region(p, q, 20, 20, false, false)"] * 5,
    ]
    changes = [game.compile(code, variables=variables) for code in codes]
    activate = game.compile("instance_activate_region(p, q, 30, 20, true)", variables=variables)

    @quick(60)
    @given(st.lists(st.tuples(st.sampled_from(changes), st.integers(0, 29), *[COORDINATES] * 2), min_size=8))
    def check(steps):
        game.restore(start)
        for change, who, p, q in steps:
            variables.update(p=q, q=p)
            everyone = game.instances()
            change(everyone[who % len(everyone)])
            if who % 3 == 0:
                game.step()
            game.world.grid.refresh()
            expected = population.active + [
                one
                for one in population.asleep
                if q <= one.bottom and q + 20 >= one.top and p <= one.right and p + 30 >= one.left
            ]
            variables.update(p=p, q=q)
            activate()
            assert population.active == expected
            for family in population.families.values():
                awake = [one for one in family.members if not one.asleep]
                assert population.listed(family) == sorted(awake, key=lambda one: one.rank)

    check()


@pytest.mark.parametrize("probed", [False, True])
@pytest.mark.parametrize("roll", ["die(1, 6)", "die(-2, 4)", "die(3, 1)", "part(6)"])
def test_a_compared_roll_agrees_with_its_value_on_both_sides_of_each_edge(make_game, probed, roll):
    tests = [f"{op} {constant}" for op in ("==", "!=", "<", "<=", ">", ">=") for constant in (-2, 1, 2.5, 3, 6, 7)]
    code = {f"direct{n}": f"return {roll} {test}" for n, test in enumerate(tests)}
    code |= {f"held{n}": f"var v; v = {roll}; return v {test}" for n, test in enumerate(tests)}
    die = "sides = argument1 - argument0 + 1; return floor(random(sides)) + argument0"
    game = make_game(code | {"die": die, "part": "return random(argument0)"}, probed=probed)
    edges = {(2**32 * k // sides + near) % 2**32 for sides in (7, 12) for k in range(sides) for near in (-1, 0, 1)}
    for n, test in enumerate(tests):
        direct, held = game.compile(f"direct{n}()"), game.compile(f"held{n}()")
        for drawn in edges:
            results = []
            for snippet in direct, held:
                game.seed = (drawn - 1) * pow(134775813, -1, 2**32)
                results.append((snippet(), game.seed))
            assert results[0] == results[1], (test, drawn)


BUSY = {
    "oC/create": "global.log = ''; n = 0",
    "oC/step": """
        n += 1; global.seen[n mod 5] = random(9)
        if (random(2) < 1) with (instance_create(random(60), random(60), choose(oA, oB))) depth = floor(random(3))
        if (keyboard_check(ord('A'))) instance_deactivate_region(0, 0, 30, 60, true, true)
        if (keyboard_check_released(ord('A'))) instance_activate_all()
        if (keyboard_check_pressed(ord('B'))) room_restart()
        f = file_text_open_write(string(n mod 3)); file_text_write_string(f, global.log); file_text_close(f)
        tile_add(0, 0, 0, 1, 1, n, n, 5); highscore_add('n', n)
    """,
    "oA/create": "alarm[0] = 1 + random(12); if (random(2) < 1) { speed = 3; direction = random(360) }",
    "oA/alarm_0": "instance_destroy()",
    "oA/step": "global.log += string(id mod 10) + string(xprevious)",
    "oA/collision_oB": "global.log += 'hit'; if (random(4) < 1) x += 9",
}


def state(game):
    world = game.world
    instances = [
        (one.id, one.live, game.box(one), one.image_index, one.alarms, one.elements()) for one in game.instances()
    ]
    return game.frame, game.seed, instances, world.globals.elements(), world.host, world.tiles


def test_a_resumed_run_ends_as_a_straight_one(make_game):
    objects = OBJECTS | {"oC": {"persistent": True}}
    tables = {"sprites": SPRITES, "objects": objects, "rooms": {"r": {"instances": [["oC", 0, 0]]}}}
    straight, resumed = make_game(BUSY, **tables), make_game(BUSY, probed=True, **tables)
    inputs = st.lists(
        st.builds(Input, st.sampled_from(["press", "release"]), st.sampled_from([65, 65, 66])), max_size=1
    )

    @quick(40)
    @given(st.integers(0, 2**32 - 1), st.lists(inputs, min_size=20, max_size=30), st.integers(0, 19))
    def check(seed, frames, parting):
        straight.start(seed)
        for number, frame in enumerate(frames):
            if number == parting:
                snapshot = straight.snapshot()
            straight.step(frame)
        for _ in range(2):  # Playing on must not change the snapshot.
            resumed.restore(snapshot)
            for frame in frames[parting:]:
                resumed.step(frame)
            assert state(resumed) == state(straight)

    check()
