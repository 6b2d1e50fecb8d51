"""The routes. The server keeps nothing about a case between requests."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from ldpc import errors
from ldpc.decision import Decision
from ldpc.guarding import Guarded
from ldpc.web import editing
from ldpc.web.gate import Access, Gate, Queue, Ration, needs_token
from ldpc.web.library import UnknownRuleError
from ldpc.web.schemas import (
    CheckRequest,
    DecideRequest,
    DraftRequest,
    GuardRequest,
    ScreenReply,
    ScreenRequest,
    ServedRule,
    WriteRequest,
)
from ldpc.web.service import Caller, Service, StaffOnlyError, is_callers_fault
from ldpc.web.views import RuleView

MAX_DRAFTS = 16
_PAGE = Path(__file__).parent / "page"
_OWN_FILES_ONLY = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'"
}

T = TypeVar("T")


def create_app(service: Service, access: Access, title: str = "LDPC") -> FastAPI:
    app = FastAPI(title="LDPC", version=version("ldpc-policy"), redoc_url=None)
    app.add_middleware(Gate, access=access)
    app.add_exception_handler(errors.LDPCError, _as_reply)
    app.add_exception_handler(RequestValidationError, _malformed)
    app.mount("/page", StaticFiles(directory=_PAGE))
    drafts, threads = Queue(MAX_DRAFTS), CapacityLimiter(MAX_DRAFTS)
    readers, ration = CapacityLimiter(service.settings.concurrency), Ration()

    async def caller_of(request: Request) -> Caller:
        address = request.client.host if request.client else ""
        return Caller() if request.state.is_staff else Caller(False, partial(ration.take, address))

    Who = Annotated[Caller, Depends(caller_of)]  # noqa: N806

    async def require_staff(caller: Who) -> None:
        if not caller.is_staff:
            raise needs_token()

    staff = APIRouter(dependencies=[Depends(require_staff)])

    async def drafting(work: Callable[[], T]) -> T:
        """Run LM work on separate threads, so that decisions by a rule never wait for it."""
        with drafts.place():
            return await to_thread.run_sync(work, limiter=threads)

    async def deciding(work: Callable[[], T], has_words: object) -> T:
        """Requests that need the LM have their own threads, and don't delay the others."""
        return await to_thread.run_sync(work, limiter=readers if has_words else None)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html", headers=_OWN_FILES_ONLY)

    @app.get("/owner", include_in_schema=False)
    async def owners_page() -> FileResponse:
        return FileResponse(_PAGE / "owner.html", headers=_OWN_FILES_ONLY)

    @app.get("/health")
    async def health() -> dict[str, object]:
        offers = {
            "handbook": service.library.has_handbook and not access.public,
            "records": bool(service.settings.records) and not access.public,
            "as_of": service.settings.as_of,
        }
        return {"status": "ok"} | {name: each for name, each in offers.items() if each}

    @app.get("/v1/service", include_in_schema=False)
    def describe(caller: Who) -> dict[str, object]:
        return {
            "title": title,
            "rules": service.rules(caller),
            "is_staff": caller.is_staff,
            "records": caller.is_staff and bool(service.settings.records),
            "handbook": caller.is_staff and service.library.has_handbook,
        }

    @app.get("/v1/rules")
    def list_rules(caller: Who) -> list[ServedRule]:
        return service.rules(caller)

    @app.post("/v1/decide")
    async def decide_case(body: DecideRequest, caller: Who) -> Decision:
        work = partial(service.decide, body, caller)
        if body.rule is None and body.rule_text is None:
            caller.require_staff("Drafting a rule")
            return await drafting(work)
        return await deciding(work, body.scenario or body.history)

    @app.post("/v1/screen")
    async def screen_person(body: ScreenRequest, caller: Who) -> ScreenReply:
        return await deciding(partial(service.screen, body, caller), body.scenario or body.history)

    @staff.post("/v1/guard")
    async def check_claim(body: GuardRequest, caller: Who) -> Guarded:
        return await deciding(partial(service.guard, body, caller), body.messages)

    @staff.post("/v1/rules")
    async def draft_rule(body: DraftRequest) -> RuleView:
        return await drafting(partial(editing.drafted, service, body))

    @staff.post("/v1/rules/check")
    def check_rule(body: CheckRequest) -> RuleView:
        return RuleView.of(body.rule_text, body.imports)

    @staff.post("/v1/rules/write")
    async def write_rule(body: WriteRequest) -> RuleView:
        return await deciding(partial(editing.written, service, body), body.read_scenarios)

    @staff.get("/v1/rules/{name}")
    def get_rule(name: str, caller: Who) -> RuleView:
        file = service.served(name, caller)
        return RuleView.of(file.text, file.rule.imports)

    app.include_router(staff)
    return app


async def _as_reply(request: Request, error: Exception) -> JSONResponse:
    usual = 422 if is_callers_fault(error) else 502
    status = {StaffOnlyError: 401, UnknownRuleError: 404}.get(type(error), usual)
    headers = needs_token().headers if isinstance(error, StaffOnlyError) else None
    return JSONResponse({"detail": Caller(request.state.is_staff).told_of(error)}, status, headers)


async def _malformed(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()[:10])
    advice = "Send a JSON object as /docs describes, with `Content-Type: application/json`."
    return JSONResponse({"detail": " ".join([*faults, advice])}, 422)
