"""Runs a command that listens, in a process of its own."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(*arguments, **environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "ldpc", *map(str, arguments), "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as process:
        try:
            assert process.stdout.readline().startswith(b"Serving on")
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.kill()
