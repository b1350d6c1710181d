"""The room's instances, in the orders that decide whose event runs first and whom a query finds."""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter

from engine.errors import GMLError
from engine.runtime.grid import Grid
from engine.runtime.instance import Instance
from engine.runtime.kinds import COLLISION, Event, Family, Kind
from engine.runtime.limits import MAX_INSTANCES, Budget, exceeded
from engine.runtime.sleepers import Sleepers
from engine.runtime.values import ALL, OTHER, SELF

BY_RANK = attrgetter("rank")
ANY_COLLISION = (COLLISION, -1)
_BY_INDEX = attrgetter("index")
_BY_DEPTH = attrgetter("depth")


class Population:
    """`active` and `asleep` are the runner's two arrays.

    The runner rebuilds its object lists in the active array's order whenever instances leave or join it. Here a
    rebuild drops only the lists whose members changed; one is sorted out of its family when someone asks for it.
    `present` has, for each event, the kinds in the room that handle it, in ascending number.
    """

    __slots__ = (
        "_has_dead", "_listed", "_occupied", "active", "asleep", "budget", "by_id", "families", "grid", "next_rank",
        "present", "resorted", "sleepers",
    )  # fmt: skip

    def __init__(self, kinds: Mapping[float, Kind], grid: Grid, budget: Budget) -> None:
        self.families = {float(number): kind.family for number, kind in kinds.items()}
        self.grid, self.budget = grid, budget
        self.active: list[Instance] = []
        self.asleep: dict[Instance, None] = {}
        self.by_id: dict[float, Instance] = {}
        self.present: defaultdict[Event, list[Kind]] = defaultdict(list)
        self.next_rank = 0
        self.resorted = False
        self._has_dead = False
        self._occupied: set[Kind] = set()
        self._listed: set[Family] = set()
        self.sleepers = Sleepers(grid)

    def clear(self) -> None:
        for kind in self._occupied:
            for family in kind.families:
                family.members.clear()
        for family in self._listed:
            family.items = family.head = None
        self.active, self.asleep, self._listed = [], {}, set()
        self.sleepers.forget()
        self.by_id.clear()
        self.present.clear()
        self._occupied.clear()
        self.grid.clear()
        self.next_rank, self.resorted, self._has_dead = 0, False, False

    def keep(self) -> Callable[[], None]:
        """A function that puts a cleared population back as it is now, with these very instances."""
        active, asleep, by_id = self.active.copy(), self.asleep.copy(), self.by_id.copy()
        members = {family: family.members.copy() for kind in self._occupied for family in kind.families}
        present = {event: kinds.copy() for event, kinds in self.present.items()}
        columns = [column.copy() for column in self.grid.columns]
        occupied, counters = self._occupied.copy(), (self.next_rank, self.resorted, self._has_dead)

        def put_back() -> None:
            self.active, self.asleep, self.by_id = active.copy(), asleep.copy(), by_id.copy()
            for family, kept in members.items():
                family.members = kept.copy()
            self.present.update({event: kinds.copy() for event, kinds in present.items()})
            self.grid.columns = [column.copy() for column in columns]
            self._occupied = occupied.copy()
            self.next_rank, self.resorted, self._has_dead = counters

        return put_back

    def add(self, instance: Instance) -> None:
        kind = instance.kind
        if not kind.exact.members:
            self._occupied.add(kind)
            for event in _events(kind):
                insort(self.present[event], kind, key=_BY_INDEX)
        for family in kind.families:
            family.members[instance] = None
            if family.items is not None:
                family.items.append(instance)
        self.active.append(instance)
        self.by_id[instance.id] = instance
        self.grid.stale.append(instance)
        instance.rank = self.next_rank = self.next_rank + 1
        if len(self.by_id) > MAX_INSTANCES:
            exceeded(MAX_INSTANCES, "instances")

    def kill(self, instance: Instance) -> None:
        instance.dead = instance.doomed = self._has_dead = True
        instance.live = False
        for family in instance.kind.families:
            family.head = None

    def clean_up(self) -> list[Instance]:
        """Takes the destroyed out of the active array, and returns them."""
        if not self._has_dead:
            return []
        self._has_dead = False
        gone = [instance for instance in self.active if instance.dead]
        self.grid.refresh()
        for instance in gone:
            kind = instance.kind
            self.grid.remove(instance)
            if self.by_id.get(instance.id) is instance:
                del self.by_id[instance.id]
            for family in kind.families:
                del family.members[instance]
            if not kind.exact.members:
                self._occupied.remove(kind)
                for event in _events(kind):
                    self.present[event].remove(kind)
        if gone:
            self.active = [instance for instance in self.active if not instance.dead]
            self._rebuild(gone)
        return gone

    def sort_by_depth(self) -> None:
        """The object lists keep their order until the next rebuild."""
        self.active.sort(key=_BY_DEPTH, reverse=True)
        self.resorted = True

    def deactivate(self, leaving: list[Instance]) -> None:
        """`leaving` is in the active array's order."""
        if not leaving:
            return
        asleep, rank = self.asleep, self.next_rank
        for instance in leaving:
            instance.asleep = True
            instance.live = False
            instance.rank = rank = rank + 1
            asleep[instance] = None
        self.next_rank = rank
        self.active = [instance for instance in self.active if not instance.asleep]
        self._rebuild(leaving)

    def activate(self, returning: list[Instance]) -> None:
        """`returning` is in the deactivated array's order."""
        if not returning:
            return
        asleep, rank = self.asleep, self.next_rank
        self._rebuild(returning)
        for instance in returning:
            instance.asleep = False
            instance.rank = rank = rank + 1
            del asleep[instance]
            if instance.dead:
                self._has_dead = True
            else:
                instance.live = True
        self.next_rank = rank
        self.active += returning

    def _rebuild(self, changed: list[Instance]) -> None:
        for kind in {instance.kind for instance in changed}:
            for family in kind.families:
                if family.items is not None:
                    family.items = family.head = None
                    self._listed.remove(family)
        if self.resorted:
            self.resorted = False
            for rank, instance in enumerate(self.active):
                instance.rank = rank
            for family in self._listed:
                if family.items and len(family.items) > 1:
                    family.items.sort(key=BY_RANK)
                    family.head = None

    def listed(self, family: Family) -> list[Instance]:
        """The family's object list, destroyed instances included."""
        items = family.items
        if items is None:
            items = family.items = []
            for instance in family.members:
                if not instance.asleep:
                    items.append(instance)
            if len(items) > 1:
                items.sort(key=BY_RANK)
            self._listed.add(family)
        return items

    def each(self, family: Family) -> Iterable[Instance]:
        items = family.items
        if items is None:
            if len(family.members) < 2:  # Lists are dropped on most frames, and most have no order to work out.
                for instance in family.members:
                    if instance.live:
                        return (instance,)
                return ()
            items = self.listed(family)
        if len(items) > 1:
            return self.walk(family, items)
        return (items[0],) if items and items[0].live else ()

    def walk(self, family: Family, items: list[Instance]) -> Iterator[Instance]:
        """By index, over whatever the list has become, up to the length that it began with."""
        self.budget.spend(len(items))
        for index in range(len(items)):
            if family.items is not items:
                items = self.listed(family)
            try:
                instance = items[index]
            except IndexError:
                return
            if instance.live:
                yield instance

    def everyone(self) -> Iterator[Instance]:
        self.budget.spend(len(self.active))
        for index in range(len(self.active)):
            if index < len(self.active) and self.active[index].live:
                yield self.active[index]

    def first(self, family: Family) -> Instance:
        """What `object.name` reads from."""
        for instance in self.listed(family):
            if instance.live:
                family.head = instance
                return instance
        raise GMLError(f"there is no active instance of {family.name}")

    def targets(self, target: float, me: Instance, other: Instance) -> Iterable[Instance]:
        """The instances that a real stands for: an id, an object, self, other or all."""
        instance = self.by_id.get(target)
        if instance is not None:
            return (instance,) if instance.live else ()
        family = self.families.get(target)
        if family is not None:
            return self.each(family)
        whole = round(target)
        if whole != target:
            return self.targets(whole, me, other)
        return (me,) if whole == SELF else (other,) if whole == OTHER else self.everyone() if whole == ALL else ()


def any_live(family: Family) -> bool:
    for instance in family.members:  # noqa: SIM110  A generator is slower.
        if instance.live:
            return True
    return False


def _events(kind: Kind) -> Iterable[Event]:
    return [*kind.handlers, ANY_COLLISION] if kind.later_partners else kind.handlers
