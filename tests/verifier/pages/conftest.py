import pytest

from tests.verifier.pages.samples import write_checkout


@pytest.fixture(scope="session")
def moth_checkout(tmp_path_factory):
    return write_checkout(tmp_path_factory.mktemp("checkout"))
