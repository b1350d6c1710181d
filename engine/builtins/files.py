"""Text files. They live in memory: no path here ever reaches the disk."""

from fnmatch import fnmatchcase

from engine.builtins.registry import action, fallible_query, query
from engine.runtime.limits import MAX_RESOURCES, MAX_STRING, exceeded
from engine.runtime.state import OpenFile
from engine.runtime.values import fail
from engine.runtime.world import World

_HANDLES = 32
_MAX_FILE = 4 * MAX_STRING


def _path(name: str) -> str:
    return name.replace("\\", "/")


def _open(world: World, file: OpenFile) -> float:
    for handle in range(1, _HANDLES + 1):
        if handle not in world.host.handles:
            world.host.handles[handle] = file
            return float(handle)
    exceeded(_HANDLES, "open files")


def _reading(world: World, handle: float) -> OpenFile:
    file = world.host.handles.get(round(handle))
    return file if file and file.path is None else fail(f"file {handle:g} is not open for reading")


@action
def file_text_open_read(world: World, name: str) -> float:
    text = world.host.files.get(_path(name))
    return -1.0 if text is None else _open(world, OpenFile(text=text))


@action
def file_text_open_write(world: World, name: str) -> float:
    world.host.files[_path(name)] = ""
    if len(world.host.files) > MAX_RESOURCES:
        exceeded(MAX_RESOURCES, "files")
    return _open(world, OpenFile(path=_path(name)))


@action
def file_text_close(world: World, handle: float) -> float:
    world.host.handles.pop(round(handle), None)
    return 0.0


@action
def file_text_write_string(world: World, handle: float, text: str) -> float:
    file, files = world.host.handles.get(round(handle)), world.host.files
    if file is None or file.path is None:
        fail(f"file {handle:g} is not open for writing")
    files[file.path] = files.get(file.path, "") + world.budget.string(text)
    if len(files[file.path]) > _MAX_FILE:
        exceeded(_MAX_FILE, "bytes in a file")
    return 0.0


@action
def file_text_writeln(world: World, handle: float) -> float:
    return file_text_write_string(world, handle, "\r\n")


@action
def file_text_read_string(world: World, handle: float) -> str:
    file = _reading(world, handle)
    end = file.text.find("\n", file.position)
    line = file.text[file.position :] if end < 0 else file.text[file.position : end].removesuffix("\r")
    file.position += len(line)
    return world.budget.string(line)


@action
def file_text_readln(world: World, handle: float) -> float:
    file = _reading(world, handle)
    file.position = file.text.find("\n", file.position) + 1 or len(file.text)
    return 0.0


@fallible_query
def file_text_eof(world: World, handle: float) -> float:
    file = _reading(world, handle)
    return float(file.position >= len(file.text))


@query
def file_exists(world: World, name: str) -> float:
    return float(_path(name) in world.host.files)


@action
def file_delete(world: World, name: str) -> float:
    world.host.files.pop(_path(name), None)
    return 0.0


@action
def file_find_first(world: World, mask: str, attributes: float) -> str:
    folder, _, pattern = _path(mask).rpartition("/")
    pattern = pattern.lower().replace("[", "[[]")
    names = [name for parent, _, name in (path.rpartition("/") for path in world.host.files) if parent == folder]
    world.host.found_files = sorted((name for name in names if fnmatchcase(name.lower(), pattern)), key=str.upper)
    return file_find_next(world)


@action
def file_find_next(world: World) -> str:
    return world.host.found_files.pop(0) if world.host.found_files else ""


@action
def file_find_close(world: World) -> float:
    world.host.found_files.clear()
    return 0.0
