"""The MCP server. An agent leads the interview, and logic gives the verdict."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import ToolAnnotations
from pydantic import BaseModel, ValidationError
from starlette.types import ASGIApp

from ldpc.decision import Amount, Condition, Decision, Fact, Verdict
from ldpc.errors import LDPCError
from ldpc.files.caches import OFF_DISK
from ldpc.guarding import Guarded
from ldpc.web.gate import Access, Gate
from ldpc.web.schemas import DecideRequest, GuardRequest, ScreenRequest, ServedRule
from ldpc.web.service import Caller, Service

_INSTRUCTIONS = """These tools decide eligibility by reviewed rules. Never decide it yourself.
Call `screen` or `decide` with all that the person has said. While a result has `ask`, put that
question to the person, and call again with every answer so far, each under its question's `id`."""
_AGENT = Caller(is_staff=False)
"""An agent speaks for the person, so it has the public's rights."""

Answers = dict[str, str | int | float | bool | list[Any] | None]


class Question(BaseModel):
    id: str
    question: str
    answer_with: str

    @classmethod
    def of(cls, asked: Condition | Fact | None) -> "Question | None":
        if not asked:
            return None
        form = "yes or no"
        if isinstance(asked, Fact):
            kind = "the number of members" if asked.type == "list" else asked.type
            form = f"{kind} ({asked.terms})" if asked.terms else kind
        return cls(id=asked.id, question=asked.question, answer_with=f"{form}, or unknown")


class Outcome(BaseModel):
    verdict: Verdict
    ask: Question | None
    follow_up: str | None
    reasons: list[str]
    amounts: list[Amount]
    to_confirm: list[str]
    """The questions whose answers were read from the scenario, and that the verdict rests on."""
    referral: str | None
    next: str | None
    warnings: list[str]

    @classmethod
    def of(cls, decision: Decision) -> "Outcome":
        return cls(
            ask=Question.of(decision.asking),
            reasons=decision.reasons,
            to_confirm=[decision.questions[id].question for id in decision.unconfirmed],
            **{name: each for name, each in decision if name in cls.model_fields},
        )


class Outcomes(BaseModel):
    decisions: dict[str, Outcome]
    not_in_force: dict[str, str]
    ask: Question | None
    follow_up: str | None


def tools(service: Service, *, cache: bool = False) -> MCPServer:
    server = MCPServer(
        "ldpc", instructions=_INSTRUCTIONS, version=version("ldpc-policy"), log_level="WARNING"
    )
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @contextmanager
    def serving() -> Iterator[None]:
        OFF_DISK.set(not cache)
        try:
            yield
        except (LDPCError, ValidationError) as error:
            raise ToolError(_AGENT.told_of(error)) from error

    @tool
    def list_rules() -> list[ServedRule]:
        """List the rules, each with the question that it answers."""
        return service.rules(_AGENT)

    @tool
    def decide(rule: str, answers: Answers | None = None, scenario: str = "") -> Outcome:
        """Decide a case by one rule. `scenario` is the person's own words, and is optional."""
        with serving():
            body = DecideRequest.model_validate(
                {"rule": rule, "answers": answers or {}, "scenario": scenario}
            )
            return Outcome.of(service.decide(body, _AGENT))

    @tool
    def screen(answers: Answers | None = None, scenario: str = "") -> Outcomes:
        """Decide a person's case by every rule, and find the question that would settle most."""
        with serving():
            body = ScreenRequest.model_validate({"answers": answers or {}, "scenario": scenario})
            result = service.screen(body, _AGENT)
        decisions = {
            name: Outcome.of(each).model_copy(update={"ask": None})
            for name, each in result.decisions.items()
        }
        return Outcomes(
            decisions=decisions,
            not_in_force=result.not_in_force,
            ask=Question.of(result.asking),
            follow_up=result.follow_up,
        )

    @tool
    def check_claim(rule: str, messages: list[dict[str, Any]]) -> Guarded:
        """Check the assistant's last turn against a rule. Each has a `role` and `content`."""
        with serving():
            result = service.guard(GuardRequest(rule=rule, messages=messages), _AGENT)
        return result.model_copy(update={"decision": None})

    return server


def over_http(server: MCPServer, access: Access) -> ASGIApp:
    """The gate checks the token and the host, in place of the SDK."""
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = server.streamable_http_app(
        stateless_http=True, json_response=True, transport_security=unchecked
    )
    return Gate(app, access)
