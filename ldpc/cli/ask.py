from ldpc.case import Case
from ldpc.cli import options, recording
from ldpc.cli.show_decision import show_decision
from ldpc.errors import warn_once
from ldpc.files.progress import waiting
from ldpc.rules.reading import RuleFile
from ldpc.steps import deciding


def ask(
    source: options.SourceArgument,
    question: options.QuestionArgument = None,
    scenario: options.ScenarioOption = "",
    answers: options.AnswersOption = None,
    record: options.RecordOption = None,
    records: options.RecordsOption = None,
    subject: options.SubjectOption = "",
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
    track: options.TrackOption = False,
    as_json: options.JsonOption = False,
) -> None:
    """Decide one case."""
    settings = options.settings_from(
        lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, records=records, mode=mode
    )
    options.require_subject(settings, records, subject)
    recording.require_new(record)
    if file := options.rule_from(source, question):
        options.require_rule_mode(mode)
        case, program = file.case(scenario, answers, subject), None
        decider = options.decider_from(settings)
        with options.tracking(track, "ask", None, rule=source), deciding("rule", case) as decided:
            decision = decided(decider(file.rule, case))
    else:
        case = Case.of(options.policy_from(source), question, scenario, answers, subject)
        program = options.program_from(settings)
        with options.tracking(track, "ask", program), waiting("Deciding"):
            program.prepare_for(case)
            decision = program.decide(case)
        if record and (rule := program.rule_for(case)):
            file = RuleFile(case.question, rule)
    if record and file:
        recording.save(
            recording.record_of(source, file, case, decision, program or decider), record
        )
    elif record:
        warn_once("No rule was applied, so there is no record.")
    if as_json:
        print(decision.model_dump_json())
    else:
        show_decision(decision)
