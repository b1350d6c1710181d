"""A worker's share of trying a release: the engine's side of some replays, and the port's run of each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from engine import Replay, format_replay, parse_replay
from verifier.game.gamefile import cache_folder
from verifier.language.experiment import Case, Experiment
from verifier.language.observation import Observation
from verifier.port.agreed_frames import AgreedFrames
from verifier.port.lockstep import PortReplay, try_port
from verifier.port.on_engine import draws_or_sounds, lines_new_in, measure_on_engine, watched_calls
from verifier.port.played import played_runs
from verifier.port.port_run import PortRun, SpanResult, observation_from_json, observation_to_json
from verifier.port.prefixes import begins_with
from verifier.port.process import Port
from verifier.port.span import Span
from verifier.port.witnesses import why_unfit
from verifier.runs.player import TaskPlayer
from verifier.runs.replay_window import ReplayWindow
from verifier.support.cache import Cache, code_digest, digest
from verifier.verdicts import Agreement

_A_LEVEL = 300  # frames, roughly

PlayedCase = tuple[Experiment, Case, ReplayWindow | None]


@dataclass(frozen=True, slots=True)
class PortJob:
    """A cited replay or a witness, if `given`, and cases whose replays are found by playing them."""

    name: str
    given: PortReplay | None = None
    played: list[PlayedCase] = field(default_factory=list)

    @property
    def frames(self) -> int:
        """A guess, to share the work out by."""
        return (self.given.replay.frames if self.given else 0) + _A_LEVEL * len(self.played)

    @property
    def digest(self) -> str:
        given = self.given and [format_replay(self.given.replay), [_span_key(span) for span in self.given.spans]]
        return digest(self.name, given, [(experiment.key, case) for experiment, case, _ in self.played])


@dataclass(frozen=True, slots=True)
class PortPlayer(TaskPlayer):
    """With no `port`, only the engine's side is worked out. `name` names the game.

    `code` is set for another machine, and names this code.
    """

    port: Port | None = None
    use_cache: bool = True
    name: str = ""
    code: str = ""

    def __call__(self, job: PortJob) -> list[PortRun] | None:  # type: ignore[override]
        """None on a machine that has not the same runner, or not this code."""
        if self.code and (self.code != code_digest("port") or (self.port and not self.port.is_here())):
            return None
        return list(_Work(self, job).runs())


class _Work:
    def __init__(self, player: PortPlayer, job: PortJob) -> None:
        self.player, self.job = player, job
        self.cache = Cache(cache_folder()) if player.use_cache else None
        self.game = digest(player.name, code_digest("port"))
        self.on_engine: dict[int, Observation] = {}  # by the span's id

    def runs(self) -> Iterator[PortRun]:
        player = self.player
        for one in self._replays():
            agreement, measures = Agreement(one.name, one.replay.frames), dict[int, Any]()
            if player.port:
                agreed = AgreedFrames(self.cache, self.game, one.replay, one.level)
                agreement, measures = try_port(player, replace(player.port, game=player.game.resolve()), one, agreed)
            spans = [
                SpanResult(span.experiment.key, span.case, span.variables, span.witness, self._unseen(span.experiment))
                for span in one.spans
            ]
            spans = [
                replace(result, engine=self.on_engine.get(id(span)), measure=measures.get(place))
                for place, (span, result) in enumerate(zip(one.spans, spans, strict=True))
            ]
            differs = agreement.first_frame
            suspects = {} if differs is None else lines_new_in(player.loaded, one.replay, differs)
            yield PortRun(agreement, tuple(spans), suspects=suspects)

    def _replays(self) -> list[PortReplay]:
        """A replay that another begins with is measured on that other."""
        given = self.job.given
        replays = [replace(given, spans=list(given.spans))] if given else []
        if given:
            self._measure_witness(given)
        found = [run for case in self.job.played for run in self._played(*case)]
        for replay, span in sorted(found, key=lambda run: -run[0].frames):
            home = next((one for one in replays if begins_with(one.replay, replay)), None)
            if home is None:
                level = span.experiment.level
                name = f"{'level' if level else 'keys'} {digest(format_replay(replay))[:8]}"
                replays.append(home := PortReplay(name, replay, level=level.format if level else None))
            home.spans.append(span)
        return replays

    def _measure_witness(self, given: PortReplay) -> None:
        text, wanted = digest(format_replay(given.replay)), dict[str, list[Span]]()
        for span in (span for span in given.spans if span.witness):
            key = digest("witness", self.game, text, _span_key(span))
            if reason := why_unfit(span):
                self.on_engine[id(span)] = Observation(missing=reason)
            elif self.cache and (known := self.cache.get(key)):
                self.on_engine[id(span)] = observation_from_json(known)
            else:
                wanted.setdefault(key, []).append(span)
        if wanted:
            measured = measure_on_engine(self.player.loaded, given.replay, [spans[0] for spans in wanted.values()])
            for (key, spans), observation in zip(wanted.items(), measured, strict=True):
                self.on_engine |= dict.fromkeys(map(id, spans), observation)
                if self.cache:
                    self.cache.put(key, observation_to_json(observation))

    def _played(self, experiment: Experiment, case: Case, window: ReplayWindow | None) -> Iterator[tuple[Replay, Span]]:
        def play() -> list[Any]:
            runs = played_runs(self.player.loaded, experiment, case, window)
            return [[format_replay(replay), span.to_json(), observation_to_json(one)] for replay, span, one in runs]

        for text, data, observation in self._cached(play, "played", experiment.key, case, window and window.digest):
            span = Span.from_json(experiment, case, data)
            self.on_engine[id(span)] = observation_from_json(observation)
            yield parse_replay(text, "level"), span

    def _unseen(self, experiment: Experiment) -> str:
        def is_unseen(name: str) -> bool:
            return draws_or_sounds(self.player.loaded.index, name)

        names = watched_calls(experiment)
        return next((name for name in names if self._cached(partial(is_unseen, name), "unseen", name)), "")

    def _cached(self, work: Callable[[], Any], *parts: object) -> Any:
        key = digest(self.game, *parts)
        found = self.cache.get(key) if self.cache else None
        if found is None:
            found = work()
            if self.cache:
                self.cache.put(key, found)
        return found


def _span_key(span: Span) -> str:
    return digest(span.measured.key, span.case, span.to_json())
