"""Public data sets: a loader and a scorer for each."""

BENCHMARKS = {
    "sharc": "sharc:Sharc",
    "qa4pc": "qa4pc:Qa4pc",
    "folio": "folio:Folio",
    "pathquestion": "pathquestion:PathQuestion",
}
"""What each name of `ldpc evaluate` means: a subclass of `Benchmark` in this package.

They are named by text so that `ldpc --help` imports none of them.
"""
