"""An OpenAI-compatible server on loopback whose replies a test scripts, to force a path."""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import log

CONDITIONS = ["Are you 18 or over?", "Do you own your home?", "Do you rent from the council?"]


@dataclass
class Raw:
    """A whole HTTP reply, where a string would be only the message's content."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    pause: float = 0
    """Seconds between the body's bytes."""


DROPPED = Raw(None)
"""The connection is closed with no reply."""


def completion(content, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": content}
    return Raw({"choices": [{"message": message, "finish_reason": finish_reason}], **fields})


def listed(questions):
    return "\n".join(f"Q{index}: {question}" for index, question in enumerate(questions))


def stage_of(body):
    """Known by the fields of the last message, since optimizers rewrite the instructions."""
    last = body["messages"][-1]["content"]
    if last.startswith("Known:"):
        return "decompose.fact"
    if "\nChoices:" in last and "\nLimit:" not in last:
        return "quantity.fact"
    if re.match(r"(?s)\w+: .*\nCondition:|Scenario:\n", last):
        return "quantity" if "\nLimit:" in last else "answer"
    if "\nPassage:" in last:
        return "bearing"
    if not last.startswith("Policy:"):
        return "other"
    if "Irrelevant" in body["messages"][0]["content"]:
        return "direct"
    if "\nCase:" in last:
        return "verify"
    if "\nCandidate:" in last:
        return "filter"
    if body.get("grammar") == 'root ::= "yes" | "no"':
        return "relevance"
    return "formulate" if "\nConditions:" in last else "decompose"


def yes_or_no(chance):
    """A reply of the likelier word, with the probabilities that give a yes this chance."""
    pairs = sorted([("yes", chance), ("no", 1 - chance)], key=lambda pair: -pair[1])
    rivals = [{"token": word, "logprob": log(p)} for word, p in pairs]
    reply = completion(rivals[0]["token"])
    reply.body["choices"][0]["logprobs"] = {"content": [rivals[0] | {"top_logprobs": rivals}]}
    return reply


def read_literally(body):
    """Says yes to "Do you own a dog?" only if the scenario has the words "I own a dog"."""
    fields = re.search(r"(?s)Scenario:(.*)\nCondition: (.*?)\?", body["messages"][-1]["content"])
    claim = re.sub("^Do you", "I", fields[2]).replace("your", "my")
    return f"Fact: It is read literally.\nAnswer: {'yes' if claim in fields[1] else 'unknown'}"


class ScriptedServer:
    """`replies[stage]` is a reply, a list of them to give in turn, or a function of the request."""

    def __init__(self):
        self.replies = {
            "decompose": listed(CONDITIONS),
            "filter": "yes",
            "formulate": "Q0 and (Q1 or Q2)",
            "direct": "Yes",
            "relevance": "yes",
            "bearing": "requirement",
            "verify": yes_or_no(0.5),
            "answer": read_literally,
            "quantity": "none",
            "quantity.fact": "none",
            "decompose.fact": "none",
        }
        self.models = [{"id": "scripted"}]
        self.before_models = []
        self.requests = []
        self.headers = []
        self.stopped = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.lm = f"scripted@{self.url}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    def asked(self, stage):
        return [body for body in self.requests if stage_of(body) == stage]

    def stop(self):
        self.stopped.set()
        self._http.shutdown()
        self._http.server_close()

    def reply_to(self, body):
        self.requests.append(body)
        reply = self.replies[stage_of(body)]
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        if callable(reply):
            reply = reply(body)
        return reply if isinstance(reply, Raw) else completion(reply)


def _handler(server):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            faults = server.before_models
            self.send(faults.pop() if faults else Raw({"data": server.models}))

        def do_POST(self):
            server.headers.append(self.headers)
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            found = self.path == "/v1/chat/completions"
            self.send(server.reply_to(body) if found else Raw("no such route", 404))

        def send(self, reply):
            if reply is DROPPED:
                return
            data = json.dumps(reply.body).encode()
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(data), **reply.headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            for piece in (bytes([byte]) for byte in data) if reply.pause else [data]:
                if server.stopped.wait(reply.pause):
                    return
                with suppress(ConnectionError):  # The client may have stopped waiting.
                    self.wfile.write(piece)

        def log_message(self, *args):
            pass

    return Handler
