"""Measures scenario cases a second when NLI reads, and a real server's latency and stability."""

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import product
from statistics import median

import psutil
import requests
import typer
from transformers import pipeline

from experiments.results import EXAMPLES, NLI_READS, publish
from ldpc.decider import Decider
from ldpc.models.setup import Setup
from ldpc.rules.loading import load_rule
from ldpc.runs.run import tracked
from ldpc.settings import DEFAULT_NLI
from ldpc.text.statement import statement

RULE = EXAMPLES / "heating-grant.yaml"
CLIENTS = 50
HOMES = ["I own my cottage.", "I rent a flat from the council.", "I lodge with my aunt."]
SAVINGS = ["I have no savings.", "I have £4,000 put by.", "I was a welder until last spring."]
SCENARIOS = [
    f"I am {age} years old. {home} {savings}"
    for age, home, savings in product((17, 25, 43, 58, 67, 81), HOMES, SAVINGS)
]


def seconds_each(work: Callable[[str], object], scenarios: Sequence[str]) -> list[float]:
    work("I am 30 and I keep bees.")  # This warm-up call loads the models.
    seconds = []
    for scenario in scenarios:
        started = time.monotonic()
        work(scenario)
        seconds.append(time.monotonic() - started)
    return seconds


@contextmanager
def server() -> Iterator[tuple[str, psutil.Process]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [f"--port={port}", *(f"--answerer={name}" for name in NLI_READS["answerers"])]
    with subprocess.Popen([sys.executable, "-m", "ldpc", "serve", RULE, *options]) as ldpc:
        try:
            while ldpc.poll() is None:
                with suppress(requests.ConnectionError):
                    requests.get(f"http://127.0.0.1:{port}/health", timeout=60)
                    break
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1/decide", psutil.Process(ldpc.pid)
        finally:
            ldpc.terminate()


def client(url: str, seconds: float) -> list[bool]:
    ends = time.monotonic() + seconds
    worked: list[bool] = []
    with requests.Session() as session:
        while time.monotonic() < ends:
            answers = {f"Q{n}": bool(len(worked) >> n & 1) for n in range(len(worked) % 5)}
            try:
                worked.append(session.post(url, json={"rule": RULE.stem, "answers": answers}).ok)
            except requests.RequestException:
                worked.append(False)
    return worked


def load(url: str, seconds: float) -> list[bool]:
    with ThreadPoolExecutor(CLIENTS) as pool:
        return [
            ok for each in pool.map(client, [url] * CLIENTS, [seconds] * CLIENTS) for ok in each
        ]


def main() -> None:
    file, decide = load_rule(RULE), Decider(Setup.of(NLI_READS))
    nli = pipeline("text-classification", DEFAULT_NLI, dtype="float32")
    claims = list(map(statement, file.rule.conditions.values()))
    plain = seconds_each(
        lambda told: [nli({"text": told, "text_pair": c}) for c in claims], SCENARIOS
    )
    ours = seconds_each(lambda told: decide(file.rule, file.case(told)), SCENARIOS)
    with server() as (url, process):
        served = seconds_each(
            lambda told: requests.post(
                url, json={"rule": RULE.stem, "scenario": told}
            ).raise_for_status(),
            SCENARIOS,
        )
        load(url, 5)
        before, worked = process.memory_info().rss, load(url, 60)
        grown = process.memory_info().rss - before
    figures = {
        "scenario cases a second, float32 pair by pair": len(plain) / sum(plain),
        "scenario cases a second, LDPC": len(ours) / sum(ours),
        "milliseconds for a served scenario (median)": 1000 * median(served),
        f"requests in a minute from {CLIENTS} clients": len(worked),
        "errors among them": worked.count(False),
        "megabytes that the server grew by": grown / 1e6,
    }
    with tracked("experiment", "serving") as run:
        publish(run, "serving", [{"figure": name, "value": each} for name, each in figures.items()])


if __name__ == "__main__":
    typer.run(main)
