import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from ldpc import LDPC
from ldpc.web.app import create_app
from ldpc.web.gate import Access
from ldpc.web.library import Library
from ldpc.web.service import Service
from tests.support.samples import EXAMPLES

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Install Chromium.")
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=CHROMIUM))
        browser.close()


@pytest.fixture
def page(browser):
    """No test may cause a script error, or a request to anywhere but its own server."""
    page, faults, fetched = browser.new_context().new_page(), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: fetched.append(request.url))
    yield page
    page.context.close()
    assert faults == []
    assert all(url.startswith(("http://127.0.0.1:", "blob:")) for url in fetched)


@pytest.fixture
def serve(server):
    running = []

    def start(
        token=None,
        path=EXAMPLES / "heating-grant.yaml",
        cache=False,
        public=False,
        log=None,
        **config,
    ):
        program = LDPC(lm=server.lm, config=config)
        app = create_app(
            Service(program, Library(path), log), Access(token, public, cache), "Ward help"
        )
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
