import pytest
from hypothesis import settings
from synthetic import corpus

import whowrote

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHOWROTE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def known():
    return corpus(12, 6)


@pytest.fixture(scope="session")
def unknown():
    return corpus(12, [50, 51])


@pytest.fixture(scope="session")
def learning(known):
    return whowrote.learn(known)
