"""Compiles one stage, and compares the result with the program as it was.

Run it as: python examples/experiment.py QA4PC_FOLDER [MODEL]
"""

import sys

import ldpc

folder, *model = sys.argv[1:]
program = ldpc.LDPC(lm=model[0] if model else None)

result = ldpc.compile(
    program, ldpc.load_trainset(folder), optimizer="mistakes", stages=["formulate"]
)
print(result.headline)
result.variant.save("mine.json")

for name, each in {"before": program, "after": result.program}.items():
    rows = ldpc.evaluate(each, "qa4pc", data=folder, limit=100, name=name).to_pandas()
    print(f"{name}: {rows.correct.mean():.0%} of {len(rows)} verdicts are right")
