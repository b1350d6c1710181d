from tests.replay.conftest import toy

__all__ = ["toy"]
