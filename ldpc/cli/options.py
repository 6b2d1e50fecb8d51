"""The options that commands share, and how they combine with `ldpc.toml`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ldpc.answerers import SCENARIO_ANSWERERS
from ldpc.decider import Decider
from ldpc.documents.reading import read_policy
from ldpc.errors import InputError
from ldpc.files.reading import as_text, file_digest
from ldpc.models.setup import Setup
from ldpc.rules.loading import load_rule
from ldpc.rules.reading import RuleFile, is_rule_file
from ldpc.settings import Settings

if TYPE_CHECKING:
    from ldpc.program import LDPC
    from ldpc.stages.programs import Program

CONFIG = Path("ldpc.toml")

LmOption = Annotated[
    list[str] | None,
    typer.Option(
        "--lm",
        metavar="[STAGE=]MODEL",
        help="The language model of every stage, or of one. MODEL is a hub id, a folder, "
        "NAME@URL or dspy:provider/name. Repeatable.",
    ),
]
NliOption = Annotated[
    str | None,
    typer.Option(
        "--nli", metavar="MODEL", help="The NLI model that reads scenarios: a hub id or a folder."
    ),
]
VariantOption = Annotated[
    str | None,
    typer.Option(
        "--variant", metavar="VARIANT", help="A file from compile, or models:/NAME@ALIAS."
    ),
]
ModeOption = Annotated[
    Literal["paper", "rule"] | None,
    typer.Option("--mode", help="Draft a rule for each history (paper), or one for all (rule)."),
]
AnswererOption = Annotated[
    list[str] | None,
    typer.Option(
        "--answerer",
        metavar="NAME",
        help=f"What reads the scenario: {', '.join(SCENARIO_ANSWERERS)}, or your own "
        "package.module:name. Repeatable, in order. By default, lm.",
    ),
]
AsOfOption = Annotated[
    str | None,
    typer.Option("--as-of", metavar="DATE", help="The date of the decision. By default, today."),
]
RecordsOption = Annotated[
    Path | None,
    typer.Option("--records", metavar="KB", help="A table or triples in which to look facts up."),
]
SubjectOption = Annotated[
    str, typer.Option("--subject", metavar="ENTITY", help="The person's name in the records.")
]
TrackOption = Annotated[
    bool, typer.Option("--track", help="Record an MLflow run, whose traces hold the cases' text.")
]
ScenarioOption = Annotated[
    str, typer.Option("--scenario", metavar="TEXT", help="What is known of the person, in prose.")
]
AnswersOption = Annotated[
    list[str] | None,
    typer.Option(
        "--answer",
        metavar="QUESTION=ANSWER",
        help="A question, or the id of a rule's condition or fact, and its answer: yes, no, "
        "unknown, or the fact's value. Repeatable.",
    ),
]
RecordOption = Annotated[
    Path | None,
    typer.Option("--record", metavar="FILE", help="Write the decision's record, for `replay`."),
]
TemplateOption = Annotated[
    Path | None, typer.Option("--template", metavar="FILE", help="Your own Jinja letter.")
]
HostOption = Annotated[
    str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token in LDPC_TOKEN.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SourceArgument = Annotated[
    Path,
    typer.Argument(
        metavar="SOURCE",
        help="A policy's file, a folder of them, - for standard input, or a rule file (.yaml).",
    ),
]
QuestionArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[QUESTION]", help="A yes/no question about the policy. A rule file has its own."
    ),
]


def settings_from(lms: Sequence[str] | None = None, **flags: object) -> Settings:
    """Combine the settings. Flags beat the environment, which beats the file."""
    settings = Settings.load(CONFIG if CONFIG.exists() else None)
    settings = settings.with_environment().with_models(lms or ())
    given = {name: value for name, value in flags.items() if value is not None}
    settings = Settings.load(settings.model_dump(exclude_unset=True) | given)
    if any(":" in name for name in settings.answerers):
        sys.path.append(str(Path.cwd()))  # An installed command doesn't look there by itself.
    return settings


def program_from(settings: Settings) -> "LDPC":
    from ldpc.program import LDPC

    return LDPC(config=settings)


def decider_from(settings: Settings) -> Decider:
    return Decider(Setup.of(settings))


def require_rule_mode(mode: str | None) -> None:
    if mode == "paper":
        raise InputError("A rule file is always decided in rule mode. Leave --mode out.")


def require_subject(settings: Settings, records: Path | None, subject: str) -> None:
    if subject and not settings.records:
        raise InputError(f"There are no records to find {subject!r} in. Give --records.")
    if records and not subject:
        raise InputError("Say whose facts to look up in the records, with --subject.")


def rule_from(source: Path, question: str | None) -> RuleFile | None:
    """Load the source as a rule file, or return None if it is a policy."""
    if not is_rule_file(source):
        if question is None:
            many = " For a folder of rules, use `ldpc screen`." if source.is_dir() else ""
            raise InputError(f"Give a question after {source}, such as 'Can I get it?'.{many}")
        return None
    return load_rule(source, question)


@contextmanager
def tracking(
    wanted: bool, kind: str, program: "Program | None", **inputs: Path | None
) -> Iterator[None]:
    """Record a run, if one is wanted. `inputs` has its files, by what they are for."""
    if not wanted:
        yield
        return
    from ldpc.runs.run import tracked

    with tracked(kind, kind) as run, run.tracing():
        if program:
            run.log_program(program)
        for use, path in inputs.items():
            if path:
                digest = load_rule(path).rule.digest if use == "rule" else file_digest(path)[:12]
                run.log_data(str(path), digest, use)
        yield


def policy_from(source: Path) -> str:
    if str(source) == "-":
        return as_text(sys.stdin.buffer.read(), "Standard input")

    return read_policy(source)
