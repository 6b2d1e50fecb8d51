"""Texts and model names that many tests share."""

from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"
POLICY = "Adults who own their home or rent it from the council can get the heating grant."
QUESTION = "Can I get the heating grant?"
LOAN = "Can I get a bicycle loan?"
SMALL_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL_NLI = "cross-encoder/nli-deberta-v3-xsmall"


def page(bays):
    """A page whose rule is split between its two ends."""
    filler = "".join(f"## Bay {n}\n\nBay {n} is swept on day {n % 7}.\n\n" for n in range(bays))
    return (
        f"## Bicycle loan\n\nAdults can get it.\n\n{filler}"
        "## Agency workers\n\nTemps fall outside every scheme."
    )


def sharc_row(id, answer, history=(), scenario="", policy=POLICY, question=QUESTION):
    return {
        "utterance_id": id,
        "snippet": policy,
        "question": question,
        "scenario": scenario,
        "history": [{"follow_up_question": q, "follow_up_answer": a} for q, a in history],
        "evidence": [],
        "answer": answer,
    }
