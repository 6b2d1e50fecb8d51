import socket
import threading

import pytest
import uvicorn

from ldpc import LDPC
from ldpc.web.app import create_app, served_rules
from tests.support.samples import EXAMPLES


@pytest.fixture
def serve(server):
    running = []

    def start(token=None, handbook=""):
        app = create_app(LDPC(lm=server.lm), served_rules(EXAMPLES), token, handbook)
        listener = socket.create_server(("127.0.0.1", 0))
        web = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        thread = threading.Thread(target=web.run, args=[[listener]])
        thread.start()
        running.append((web, thread))
        return f"http://127.0.0.1:{listener.getsockname()[1]}"

    yield start
    for web, thread in running:
        web.should_exit = True
        thread.join()
