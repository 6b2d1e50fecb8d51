import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ldpc import Interview
from tests.support.samples import EXAMPLES

RULE, SCENARIO = EXAMPLES / "heating-grant.yaml", "I own my home."


@pytest.mark.skipif(not shutil.which("strace"), reason="Install strace.")
def test_a_run_on_prepared_models_opens_no_connection(monkeypatch):
    Interview.load(RULE, SCENARIO, answerers=["nli"])
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,execve", "-o", "calls"]
    ask = ["-m", "ldpc", "ask", RULE, "--scenario", SCENARIO, "--answerer", "nli"]
    subprocess.run([*trace, sys.executable, *ask], check=True)
    calls = Path("calls").read_text()
    assert "execve" in calls
    assert not re.findall("connect.*AF_INET.*", calls)
