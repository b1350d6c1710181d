"""What each task gave on the unchanged game and which lines it ran, so that a change elsewhere need not be played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verifier.language.observation import Observation, Row, lines_within, pack_lines
from verifier.runs.live import Job, Runner
from verifier.runs.player import TaskPlayer
from verifier.runs.task import Measured, Task
from verifier.support.cache import Cache, code_digest, digest
from verifier.support.workers import WorkerDied, run_jobs


@dataclass(frozen=True, slots=True)
class Reach:
    """`game` is the identity of the unchanged game."""

    cache: Cache
    game: str

    def runner(self, workers: int | None) -> Runner:
        """For an observer of the unchanged game: notes each task that it plays."""

        def run(player: TaskPlayer, jobs: list[Job]) -> Iterator[tuple[int, list[list[Measured]] | WorkerDied]]:
            for index, results in run_jobs(player, jobs, workers):
                if not isinstance(results, WorkerDied) and player.identity == self.game:
                    for task, measured in zip(jobs[index], results, strict=True):
                        self.note(player, task, measured)
                yield index, results

        return run

    def note(
        self, player: TaskPlayer, task: Task, results: Sequence[Measured], unless: tuple[str, int] = ("", 0)
    ) -> None:
        """A task on a changed game counts too, `unless` it ran the changed line."""
        game = player.loaded.game
        for turn, (member, measured) in enumerate(zip(task.members, results, strict=True)):
            # The lines of a search's other probes, and of seeds that a `require` turned away, are not kept.
            choosy = bool(member.search) or any(step.verb == "require" for step in member.steps)
            choosy = choosy or (bool(member.rolls) and player.identity != self.game)
            if measured.broke or choosy or (len(member.cases) == 1 and not member.seeds):
                continue
            ran = game.program.lines_of(measured.traces.coverage.to_bytes(len(game.coverage()), "little"))
            if unless[1] not in ran.get(unless[0], ()):
                kept = Observation(tuple(measured.rows), ran={path: pack_lines(lines) for path, lines in ran.items()})
                self.cache.put(self._key(task, turn), kept.to_json())

    def rows_without(self, task: Task, path: str, line: int) -> tuple[Row, ...] | None:
        """The rows of a task of one claim, if it is known not to run the line."""
        kept = self.cache.get(self._key(task, 0))
        if kept is None or lines_within(kept.get("ran", {}).get(path, ""), line, line):
            return None
        return Observation.from_json(kept).rows

    def _key(self, task: Task, turn: int) -> str:
        window = task.replay_window and task.replay_window.digest
        place = task.members[turn].key, task.cases[turn], task.seeds.start, window
        return digest("reach", self.game, code_digest(), *place)
