import pytest

from tests.offline.twin import Twin


@pytest.fixture(scope="session")
def twin(tmp_path_factory):
    return Twin.build(tmp_path_factory.mktemp("twin"))
