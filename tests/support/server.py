"""An OpenAI-compatible server on loopback whose replies a test scripts, to force a path."""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import log

from ldpc.signatures.probe import PROBE, RIGHT

_TELLING_FIELDS = {
    "Limit": "quantity",
    "Condition": "answer.condition",
    "Today": "answer",
    "Passage": "bearing",
    "Case": "answer.opinion",
    "Candidate": "filter",
    "Asked": "encode",
    "Message": "claim",
}
_OTHER_FIELDS = "Policy|Question|Conditions|Facts|Scenario|Earlier answers|Already asked|Choices"
_OTHER_FIELDS += "|Shared facts|Before it"
_LABELS = "|".join([*_TELLING_FIELDS, _OTHER_FIELDS, "Arithmetic|Correction|Hint"])

CONDITIONS = ["Are you 18 or over?", "Do you own your home?", "Do you rent from the council?"]
ENCODED = """\
facts:
  age: {question: "How old are you?", type: age}
conditions:
  adult: {question: "Are you 18 or over?", when: age >= 18}
  owner: {question: "Do you own your home?"}
formula: adult and owner
tests:
  - {answers: {age: 17}, expect: no}"""


@dataclass
class Raw:
    """A whole HTTP reply, where a string would be only the message's content."""

    body: object
    status: int = 200
    headers: dict = dataclass_field(default_factory=dict)
    pause: float = 0
    """Seconds between the body's bytes."""


DROPPED = Raw(None)
"""The connection is closed with no reply."""


def completion(content, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": content}
    return Raw({"choices": [{"message": message, "finish_reason": finish_reason}], **fields})


def listed(questions, quote=None):
    """Makes a reply of `decompose`. By default each condition quotes the policy's first word."""
    questions = list(questions)

    def reply(body):
        first = re.search(r"[^\W_]+(?:[.,]\d+)*", field(body, "Policy"))[0]
        conditions = [{"quote": quote or first, "question": each} for each in questions]
        return json.dumps({"conditions": conditions})

    return reply


def readings(*found, other_matter=""):
    """Makes a reply of `answer`, from triples of an id, its evidence and its value."""
    listed = [dict(zip(("id", "evidence", "value"), each, strict=True)) for each in found]
    return json.dumps({"other_matter": other_matter, "readings": listed})


def last(body):
    return body["messages"][-1]["content"]


def field(body, label):
    """Finds an input's text in a request."""
    found = re.search(rf"(?s)(?:^|\n\n){label}:\s(.*?)(?=\n\n(?:{_LABELS}):|\Z)", last(body))
    return found[1] if found else ""


def conditions_in(body, label="Conditions"):
    return dict(line.split(": ", 1) for line in field(body, label).splitlines())


def stage_of(body):
    """Known by the fields of the last message, since optimizers rewrite the instructions."""
    has = set(re.findall(rf"(?:^|\n\n)({_LABELS}):", last(body)))
    if field(body, "Policy") == PROBE["policy"]:
        return "probe"
    for label, stage in _TELLING_FIELDS.items():
        if label in has:
            return stage
    if "Policy" not in has:
        return "decompose.facts" if has - {"Correction"} == {"Conditions"} else "other"
    instructions = body["messages"][0]["content"]
    if "Irrelevant" in instructions:
        return "direct"
    if "QuotedCondition" in instructions or "quote" in str(body.get("response_format")):
        return "decompose"
    return "relevance" if "Your reply: yes or no" in instructions else "formulate"


def said(answer, **chances):
    """A reply of `answer.condition` with token probabilities, as vLLM and llama.cpp give them."""
    top = [{"token": f" {word}", "logprob": log(each)} for word, each in chances.items()]
    tokens = [
        {"token": " no", "logprob": -0.1, "top_logprobs": []},
        {"token": f" {answer}", "logprob": log(chances[answer]), "top_logprobs": top},
    ]
    message = {"content": f"Fact: They have no doubt.\nAnswer: {answer}"}
    return Raw({"choices": [{"message": message, "logprobs": {"content": tokens}}]})


def yes_or_no(chance):
    """A reply of the likelier word, with the probabilities that give a yes this chance."""
    pairs = sorted([("yes", chance), ("no", 1 - chance)], key=lambda pair: -pair[1])
    rivals = [{"token": word, "logprob": log(p)} for word, p in pairs]
    reply = completion(rivals[0]["token"])
    reply.body["choices"][0]["logprobs"] = {"content": [rivals[0] | {"top_logprobs": rivals}]}
    return reply


def bears_if_it_has(*words):
    """Makes a reply of `bearing`."""
    return lambda body: (
        "requirement" if any(each in field(body, "Passage") for each in words) else "procedure"
    )


def claim(question):
    return re.sub("^Do you", "I", question).replace("your", "my").rstrip("?")


def read_literally(body):
    """Says yes to "Do you own a dog?" only if the scenario has the words "I own a dog"."""
    scenario = field(body, "Scenario")
    if condition := field(body, "Condition"):
        answer = "yes" if claim(condition) in scenario else "unknown"
        return f"Fact: It is read literally.\nAnswer: {answer}"
    claims = {id: claim(question) for id, question in conditions_in(body).items()}
    return readings(*((id, each, "yes") for id, each in claims.items() if each in scenario))


def as_a_large_model(body):
    known = (id for id, answer in RIGHT.items() if answer != "unknown")
    return readings(*((id, "I was born", RIGHT[id]) for id in known))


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
            "answer": read_literally,
            "answer.condition": read_literally,
            "answer.opinion": "yes",
            "quantity": "none",
            "decompose.facts": '{"facts": []}',
            "encode": ENCODED,
            "claim": "none",
            "probe": as_a_large_model,
        }
        self.probes = []
        """The requests that test whether it needs aids. They are not among `requests`."""
        self.models = [{"id": "scripted"}]
        self.before_models = []
        self.requests = []
        self.headers = []
        self.stopped = threading.Event()
        ThreadingHTTPServer.request_queue_size = 128
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.lm = f"scripted@{self.url}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    def needs_aids(self):
        """Makes it fail the test that tells a large model from a small one."""
        self.replies["probe"] = readings()
        return self

    def asked(self, stage):
        return [body for body in self.requests if stage_of(body) == stage]

    def stop(self):
        self.stopped.set()
        self._http.shutdown()
        self._http.server_close()

    def reply_to(self, body):
        (self.probes if stage_of(body) == "probe" else self.requests).append(body)
        reply = self.replies[stage_of(body)]
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        while callable(reply):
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
