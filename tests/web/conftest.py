import socket
import threading

import pytest
import uvicorn

from ldpc import LDPC
from ldpc.web.app import create_app
from ldpc.web.library import Library
from tests.support.samples import EXAMPLES


@pytest.fixture
def serve(server):
    running = []

    def start(token=None, path=EXAMPLES / "heating-grant.yaml", **config):
        program = LDPC(lm=server.lm, config=config)
        app = create_app(program, Library(path), token)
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
