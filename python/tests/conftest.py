import os
import tempfile

import pytest

# The engine reads this on its first request. Child processes inherit it, and so share the cache.
_home = tempfile.TemporaryDirectory()
os.environ["WORDWRIGHT_HOME"] = _home.name


def pytest_unconfigure():
    _home.cleanup()


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
