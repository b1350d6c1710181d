"""The names, commands and flags of release 0.1.0, listed in `public_names.json`, all still exist."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from verifier.cli import main

RELEASED = json.loads(Path(__file__).with_name("public_names.json").read_text("utf-8"))


@pytest.mark.parametrize("package", RELEASED["names"])
def test_a_package_keeps_its_names(package):
    module, names = import_module(package), RELEASED["names"][package].split()
    assert [name for name in names if name not in module.__all__ or not hasattr(module, name)] == []


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_keeps_its_flags(command):
    flags = {flag for option in main.get_command(None, command).params for flag in option.opts + option.secondary_opts}
    assert set(RELEASED["commands"][command].split()) <= flags
