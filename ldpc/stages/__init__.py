"""One DSPy module for each step that a language model takes.

Importing a stage's file declares it, which makes its name valid in `--lm` and `ldpc.toml`.
"""

from ldpc.stages import aids, cgd, claim, direct, encode, facts, filter, formulate, reader  # noqa: F401
