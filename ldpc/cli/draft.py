import logging
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.cli.show_rule import show_rule
from ldpc.documents.reading import is_document
from ldpc.errors import InputError, IrrelevantError, ReplyError
from ldpc.files.atomic import replacing, require_folder
from ldpc.files.progress import waiting
from ldpc.rules.doubt import STANDING_DOUBTS
from ldpc.rules.notes import Notes
from ldpc.rules.reading import is_rule_file
from ldpc.rules.sharing import SharedFacts
from ldpc.rules.writing import as_yaml, require_unedited

_SHARED = "facts.yaml"

logger = logging.getLogger(__name__)


def draft(
    source: Annotated[
        Path, typer.Argument(metavar="SOURCE", help="A policy's file, a folder of them, or -.")
    ],
    question: Annotated[
        str, typer.Argument(metavar="QUESTION", help="A yes/no question. {name} is a file's name.")
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="RULE", help="A .yaml file, or a folder for a rule a policy."
        ),
    ],
    use: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Shared facts, in the rule's folder.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite an edited file.")] = False,
    records: Annotated[
        Path | None,
        typer.Option(metavar="KB", help="A table or triples, for which to propose lookups."),
    ] = None,
    facts: Annotated[
        bool, typer.Option(help="Draft facts, such as an age, and what is computed from them.")
    ] = True,
    doubts: Annotated[
        int, typer.Option(min=0, metavar="N", help="Keep N doubts. Serious ones always stay.")
    ] = STANDING_DOUBTS,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
) -> None:
    """Write a rule for a person to review, and say what to look at."""
    from ldpc.drafting import draft_for_review

    is_many = source.is_dir() and not output.suffix
    jobs = _each_policy(source, output) if is_many else {source: _rule_path(output)}
    folder = output if is_many else output.parent
    if use and use.resolve().parent != folder.resolve():
        raise InputError(f"A rule uses only files beside it. Put {use} in {folder}.")
    shared = SharedFacts.at(use or folder / _SHARED, may_be_new=is_many) if use or is_many else None
    for path in () if force else jobs.values():
        require_unedited(path)
    policies = {each: options.policy_from(each) for each in jobs}
    program = options.program_from(options.settings_from(lm, variant=variant, records=records))
    failures = []
    for each, path in jobs.items():
        asked = question.replace("{name}", each.stem.replace("-", " ").replace("_", " "))
        origin = None if str(each) == "-" else each.as_posix()
        try:
            with waiting(f"Drafting {path.name}"):
                file = draft_for_review(
                    program, policies[each], asked, facts=facts, source=origin, shared=shared
                )
        except (IrrelevantError, ReplyError) as error:
            if not is_many:
                raise
            failures.append(f"{each} has no rule. {error}")
            continue
        if shared and is_many:  # The next policy is drafted over this one's facts too.
            file, grown = shared.taking_from(file)
            grown.save(folder, shared)
            shared = grown
        with replacing(path) as unfinished:
            unfinished.write_text(text := as_yaml(file, doubts), encoding="utf-8", newline="\n")
            if not force:
                require_unedited(path)  # It may have been edited during the draft.
        print(f"Wrote {path}.\n")
        show_rule(file)
        for note in (*Notes.of(text).doubts, *Notes.of(text).comments):
            logger.warning(note)
    if failures:
        raise InputError("\n".join(failures))
    print(
        f"\nReview {output} and its tests against the policy. Delete each `# Check:` comment that "
        "you have dealt with. Then delete the first line, which marks it as a draft, and run "
        "`ldpc rule check`."
    )


def _rule_path(output: Path) -> Path:
    if not is_rule_file(output):
        raise InputError(f"A rule file is known by its name. End {output} with .yaml.")
    require_folder(output)
    return output


def _each_policy(source: Path, output: Path) -> dict[Path, Path]:
    jobs = {p: output / f"{p.stem}.yaml" for p in sorted(source.iterdir()) if is_document(p)}
    if not jobs or len({output / _SHARED, *jobs.values()}) <= len(jobs):
        raise InputError(f"Put policies in {source}, each with a name of its own, and not `facts`.")
    require_folder(output)
    output.mkdir(exist_ok=True)
    return jobs
