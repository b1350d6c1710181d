"""The pytest plugin under its earlier name, for `-p verifier.pytest_plugin`."""

from pytest_wikiproof import pytest_addoption, pytest_collect_file

__all__ = ["pytest_addoption", "pytest_collect_file"]
