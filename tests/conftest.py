import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings

from ldpc.cli import main
from ldpc.errors import warn_once
from ldpc.settings import DEFAULT_NLI
from tests.support.samples import SMALL_LM
from tests.support.server import ScriptedServer

os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test sees another's replies or warnings, or the developer's ldpc.toml."""
    warn_once.cache_clear()
    monkeypatch.setenv("LDPC_CACHE_DIR", str(tmp_path / "cache"))
    for name in ("LDPC_LM", "LDPC_API_KEY", "LDPC_TOKEN", "MLFLOW_TRACKING_URI"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ldpc.models.routing.DEFAULT_LM", SMALL_LM)  # The default is 6 GB.
    monkeypatch.setattr("ldpc.models.setup.DEFAULT_VOTER", DEFAULT_NLI)


@pytest.fixture(autouse=True, scope="session")
def _migrated_once():
    """MLflow takes seconds to migrate a new database, so later tests get a copy of the first."""
    from mlflow.store.db import utils

    migrate, empty = utils._initialize_tables, sqlite3.connect(":memory:", check_same_thread=False)

    def initialize(engine):
        with closing(sqlite3.connect(engine.url.database)) as database:
            if utils._has_mlflow_tables(engine):  # A stored database is really migrated.
                migrate(engine)
            elif empty.execute("SELECT * FROM sqlite_master").fetchone():
                empty.backup(database)
            else:
                migrate(engine)
                database.backup(empty)

    with closing(empty), patch.object(utils, "_initialize_tables", initialize):
        yield


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    import torch

    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("No CUDA device.")
    return request.param


@pytest.fixture
def new_server():
    servers = []

    def start():
        servers.append(ScriptedServer())
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(new_server):
    return new_server()


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr("dspy.clients.execution._delay", lambda error, attempt: 0)


@pytest.fixture
def sharc_folder():
    if not (folder := os.environ.get("SHARC_DIR")):
        folder = Path(__file__).parents[2] / "shared/data/sharc"
    if not Path(folder).is_dir():
        pytest.skip("Set SHARC_DIR to a folder with ShARC's files.")
    return Path(folder)


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def ldpc(monkeypatch, capsys):
    """Runs the command in this process, where the models are already loaded."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ldpc", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit:
            main()
        return Ran(exit.value.code, *capsys.readouterr())

    return run
