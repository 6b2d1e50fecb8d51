"""Public data sets: a loader and a scorer for each."""

BENCHMARKS = {
    "cases": "cases:Cases",
    "sharc": "sharc:Sharc",
    "qa4pc": "qa4pc:Qa4pc",
    "conditionalqa": "conditionalqa:ConditionalQa",
    "benyfits": "benyfits:Benyfits",
    "folio": "folio:Folio",
    "pathquestion": "pathquestion:PathQuestion",
}
"""Maps each name that `ldpc evaluate` takes to a subclass of `Benchmark` in this package.

The classes are named by strings so that `ldpc --help` imports none of them.
"""
