"""Refuses a claim whose staging writes what it measures, or calls the code that it cites."""

from collections.abc import Collection, Iterable, Iterator

from engine import InputError, syntax
from verifier.language import gml
from verifier.language.checks import measured
from verifier.language.experiment import Experiment, Step
from verifier.language.registry import INSTANCES, function_of


def check_staging(experiment: Experiment, cites: Collection[str]) -> None:
    everything = list(_code(experiment, experiment.steps))
    paths = {citation.partition(":")[0] for citation in cites}
    for script in sorted(gml.calls(everything)):
        if f"scripts/{script}.gml" in paths:
            raise InputError(f"staging calls {script}, which the sentence cites; let the game call it")
    start = max((n for n, step in enumerate(experiment.steps) if step.verb == "start"), default=0)
    written, since_start = _written(everything), _written(_code(experiment, experiment.steps[start:]))
    for name, text in experiment.measures.items():
        for variable, since in _reads(gml.expression(text), experiment):
            if clash := _clash(variable, since_start if since else written):
                raise InputError(
                    f"staging writes {clash}, which `{name}` measures; "
                    "measure the game's own write(), or a change() after a `start` step"
                )


def _code(experiment: Experiment, steps: Iterable[Step]) -> Iterator[syntax.Node]:
    waiting = [node for step in steps for node in gml.step_code(step)]
    seen: set[str] = set()
    while waiting:
        yield (node := waiting.pop())
        new = gml.calls([node]) & experiment.functions.keys() - seen
        seen |= new
        waiting += [gml.code(experiment.functions[name]) for name in new]


def _written(nodes: Iterable[syntax.Node]) -> set[tuple[str, str]]:
    return set().union(*map(_writes, nodes))


@gml.once_a_node
def _writes(whole: syntax.Node) -> set[tuple[str, str]]:
    """(owner, name) of each write to the game's state. The owner is as spelt, so two spellings are two owners."""
    found: set[tuple[str, str]] = set()

    def visit(node: syntax.Node, owner: str) -> None:
        if isinstance(node, syntax.Assign) and (node.target.base or owner):
            found.add((gml.bare(node.target.base) or owner, node.target.name))
        for child in syntax.children(node):
            visit(child, gml.bare(node.target) if isinstance(node, syntax.With) else owner)

    visit(whole, "")
    return found


def _reads(node: syntax.Node, experiment: Experiment) -> Iterator[tuple[syntax.Variable, bool]]:
    """The state that a measure reads, and whether only its course since `start` counts."""
    function = function_of(node, experiment.functions)
    if isinstance(node, syntax.Variable) or (function and any(one.kind.form != "value" for one in function.parameters)):
        since = function is not None and function.family is not INSTANCES and function.name != "now"
        yield from ((variable, since) for variable in measured(node, experiment.functions))
        return
    for child in syntax.children(node):
        yield from _reads(child, experiment)
    if isinstance(node, syntax.Call) and node.name in experiment.functions:
        yield from _reads(gml.code(experiment.functions[node.name]), experiment)


def _clash(variable: syntax.Variable, written: Collection[tuple[str, str]]) -> str:
    owner = gml.bare(variable.base)
    return f"{owner}.{variable.name}" if owner and (owner, variable.name) in written else ""
