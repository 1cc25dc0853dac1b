import os
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tabletop.storage.database import Database


@pytest.fixture
def reports():
    return []


@pytest.fixture
def database(home, reports):
    with closing(Database(home / "games.sqlite3", reports.append)) as opened:
        yield opened


@pytest.fixture
def other(tmp_path):
    """Another computer's."""
    with closing(Database(tmp_path / "other" / "games.sqlite3")) as opened:
        yield opened


@pytest.fixture
def read_only():
    """A folder, and a context in which nothing in it can be written."""
    if os.name != "posix":
        pytest.skip("a folder's permissions are set differently here")

    @contextmanager
    def locked():
        for path in (folder, *folder.iterdir()):
            path.chmod(0o555)
        root = os.geteuid() == 0  # Whom permissions do not stop.
        if root:
            os.seteuid(65534)
        try:
            yield
        finally:
            if root:
                os.seteuid(0)
            for path in (folder, *folder.iterdir()):
                path.chmod(0o755)

    with TemporaryDirectory() as name:
        folder = Path(name)
        yield folder, locked
