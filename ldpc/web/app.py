"""The routes. The server keeps nothing about a case between requests."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from ldpc.case import Case
from ldpc.decision import Decision
from ldpc.errors import InputError, LDPCError, SetupError
from ldpc.program import LDPC
from ldpc.rules.loading import sound_rule
from ldpc.rules.notes import Notes
from ldpc.rules.reading import open_rule
from ldpc.rules.writing import as_yaml, rewritten
from ldpc.web.guard import Guard, Queue
from ldpc.web.library import Library, ServedFile
from ldpc.web.schemas import (
    CheckRequest,
    DecideRequest,
    DraftRequest,
    RuleView,
    ServedRule,
    WriteRequest,
)

MAX_DRAFTS = 16
MAX_SCENARIOS = 50
_PAGE = Path(__file__).parent / "page"
_OWN_FILES_ONLY = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'"
}

T = TypeVar("T")


def create_app(
    program: LDPC, library: Library, token: str | None = None, *, cache: bool = False
) -> FastAPI:
    """Only the library's own rules read the program's records. With `cache`, replies go to disk."""
    settings, staff = program.settings, program.decider
    program = program.on(
        program.setup.replacing(settings=settings.model_copy(update={"records": None}))
    )
    app = FastAPI(title="LDPC", version=version("ldpc-policy"), redoc_url=None)
    app.add_middleware(Guard, token=token, off_disk=not cache)
    app.add_exception_handler(LDPCError, _as_reply)
    app.add_exception_handler(RequestValidationError, _malformed)
    app.mount("/page", StaticFiles(directory=_PAGE))
    drafts, threads = Queue(MAX_DRAFTS), CapacityLimiter(MAX_DRAFTS)
    readers = CapacityLimiter(program.settings.concurrency)

    async def drafting(work: Callable[[], T]) -> T:
        """Run LM work on separate threads, so that decisions by a rule never wait for it."""
        with drafts.place():
            return await to_thread.run_sync(work, limiter=threads)

    def served(name: str) -> ServedFile:
        if not (found := library.rule(name)):
            raise HTTPException(404, f"No rule is called {name!r}. GET /v1/rules lists them.")
        return found

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html", headers=_OWN_FILES_ONLY)

    @app.get("/health")
    async def health() -> dict[str, object]:
        offers = {
            "handbook": library.has_handbook,
            "records": bool(settings.records),
            "as_of": settings.as_of,
        }
        return {"status": "ok"} | {name: each for name, each in offers.items() if each}

    @app.post("/v1/decide")
    async def decide_case(body: DecideRequest) -> Decision:
        history = [*body.history, *body.answers.items()]
        if [body.policy or body.question, body.rule, body.rule_text].count(None) != 2:
            raise InputError("Give one of: `policy` with `question`, `rule`, or `rule_text`.")
        if body.subject and not body.rule:
            raise InputError("Only the server's own rules can look a person up. Leave the id out.")

        def by_rule() -> Decision:
            text = body.rule_text or ""
            file = served(body.rule).file if body.rule else sound_rule(text, "The rule")
            return (staff if body.rule else program.decider)(
                file.rule, file.case(body.scenario, history, body.subject)
            )

        def by_policy() -> Decision:
            policy = body.policy or library.handbook()
            return program.decide(Case.of(policy, body.question, body.scenario, history))

        if body.rule is None and body.rule_text is None:
            decision = await drafting(by_policy)
        else:
            # Scenarios wait their turn for the LM apart, and never hold up plain answers.
            decision = await to_thread.run_sync(by_rule, limiter=readers if body.scenario else None)
        return decision.model_copy(update={"id": body.id})

    @app.post("/v1/rules")
    async def draft_rule(body: DraftRequest) -> RuleView:
        def draft() -> RuleView:
            policy = body.policy or library.handbook()
            text = as_yaml(program.draft_for_review(policy, body.question, facts=body.facts))
            return RuleView.of(text, list(Notes.of(text).doubts))

        return await drafting(draft)

    @app.post("/v1/rules/check")
    def check_rule(body: CheckRequest) -> RuleView:
        return RuleView.of(body.rule_text)

    @app.post("/v1/rules/write")
    async def write_rule(body: WriteRequest) -> RuleView:
        def write() -> RuleView:
            view = RuleView.of(text := rewritten(body.document, body.notes))
            if body.read_scenarios:
                file = open_rule(text, "The rule")
                if sum(bool(test.scenario) for test in file.tests) > MAX_SCENARIOS:
                    raise InputError(
                        f"Over {MAX_SCENARIOS} tests have a scenario. Use `ldpc rule check`."
                    )
                view.verdicts = [program.decider.verdict_of(test, file) for test in file.tests]
            return view

        return await to_thread.run_sync(write, limiter=readers if body.read_scenarios else None)

    @app.get("/v1/rules")
    def list_rules() -> list[ServedRule]:
        return [
            ServedRule(name=n, question=each.file.question) for n, each in library.rules().items()
        ]

    @app.get("/v1/rules/{name}")
    def get_rule(name: str) -> RuleView:
        return RuleView.of(served(name).text)

    return app


async def _as_reply(request: Request, error: Exception) -> JSONResponse:
    callers_fault = isinstance(error, InputError) and not isinstance(error, SetupError)
    return JSONResponse({"detail": str(error)}, 422 if callers_fault else 502)


async def _malformed(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()[:10])
    advice = "Send a JSON object as /docs describes, with `Content-Type: application/json`."
    return JSONResponse({"detail": " ".join([*faults, advice])}, 422)
