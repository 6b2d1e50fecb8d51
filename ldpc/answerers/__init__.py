"""Answerers give conditions their truth values, each from one source of facts about a case."""

SCENARIO_ANSWERERS = {
    "lm": "lm:LmAnswerer",
    "quantities": "quantities:QuantityAnswerer",
    "nli": "nli:NliAnswerer",
    "cgd-pd": "cgd:CgdAnswerer",
}
"""What each name of `--answerer` means: a class in this package, constructed from a `Setup`.

They are named by text so that none is imported before a scenario needs it.
"""
