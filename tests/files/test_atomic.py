"""Models, indexes and vectors are all prepared through `built_once`."""

import subprocess
import sys
from pathlib import Path

import pytest

from ldpc.files.atomic import built_once

PREPARE = """
import os, resource, signal
from pathlib import Path
from ldpc.files.atomic import built_once

def fill(folder):
    (folder / "half").write_text("written")
    {fault}
    (folder / "rest").write_bytes(bytes(5000))

signal.signal(signal.SIGINT, signal.default_int_handler)
built_once(Path("model"), fill)
"""


@pytest.mark.parametrize(
    "fault",
    [
        "signal.raise_signal(signal.SIGKILL)",
        "signal.raise_signal(signal.SIGINT)",
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))",
    ],
)
def test_a_preparation_that_is_stopped_or_has_no_room_is_done_again_from_nothing(fault):
    script = PREPARE.format(fault=fault)
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode != 0
    assert Path("model.unfinished/half").exists()
    built = built_once(Path("model"), lambda folder: (folder / "whole").touch())
    assert [file.name for file in built.iterdir()] == ["whole"]
