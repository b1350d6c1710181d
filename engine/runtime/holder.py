"""Where variables live. `a` is `a[0]`, so element 0 is kept with the scalars and only the rest is an array."""

from engine.errors import GMLError
from engine.runtime.limits import MAX_ARRAY, Budget, exceeded
from engine.runtime.values import Value

ROW = 32000
"""`a[i, j]` has the key `i * ROW + j`."""

NO_ARRAYS: dict[str, dict[int, Value]] = {}
"""Shared by every holder until it writes an element; always empty."""
_WHOLE = {float(index): index for index in range(256)}
_ROW_STARTS = {row: index * ROW for row, index in _WHOLE.items()}


class Holder:
    """An instance's variables, the globals, or one call's local arrays."""

    __slots__ = ("arrays", "variables")

    def __init__(self) -> None:
        self.variables: dict[str, Value] = {}
        self.arrays = NO_ARRAYS

    def elements(self) -> dict[str, dict[int, Value]]:
        """Every element that was written, by name and key. A scalar is one element with key 0."""
        found: dict[str, dict[int, Value]] = {name: {0: value} for name, value in self.variables.items()}
        for name, array in self.arrays.items():
            found.setdefault(name, {}).update(array)
        return found

    def find(self, name: str, key: int) -> Value | None:
        """An element that was never written reads 0 if it is the first, or a later one of its row exists."""
        array = self.arrays.get(name)
        if key == 0:
            return self.variables.get(name, None if array is None else 0.0)
        if array is None:
            return None
        if key in array:
            return array[key]
        row_end = key - key % ROW + ROW
        return 0.0 if any(key < later < row_end for later in array) else None


def element_key(row: float, column: float) -> int:
    i, j = round(row), round(column)
    if 0 <= i < ROW and 0 <= j < ROW:
        return i * ROW + j
    raise GMLError(f"array index [{row:g}, {column:g}] is not between 0 and {ROW - 1}")


def element_name(name: str, key: int) -> str:
    row, column = divmod(key, ROW)
    return f"{name}[{row},{column}]" if row else f"{name}[{column}]" if column else name


def read_at(holder: Holder, name: str, row: float, column: float) -> Value:
    """Hot: small whole indices are looked up, which is cheaper than rounding them."""
    try:
        key = _ROW_STARTS[row] + _WHOLE[column]
        return holder.arrays[name][key] if key else holder.variables[name]
    except KeyError:
        key = element_key(row, column)
    value = holder.find(name, key)
    if value is None:
        raise GMLError(f"unknown variable {element_name(name, key)}")
    return value


def write_element(budget: Budget, holder: Holder, name: str, key: int, value: Value) -> None:
    if key == 0:
        holder.variables[name] = value
    elif (array := holder.arrays.get(name)) is not None:
        if key not in array:
            budget.add_element()
        array[key] = value
        if len(array) > MAX_ARRAY:
            exceeded(MAX_ARRAY, f"elements in the array {name}")
    else:
        budget.add_element()
        holder.arrays = {**holder.arrays, name: {key: value}}


def copy_arrays(arrays: dict[str, dict[int, Value]]) -> dict[str, dict[int, Value]]:
    return {name: array.copy() for name, array in arrays.items()} if arrays else NO_ARRAYS
