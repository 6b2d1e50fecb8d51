"""The aids for small models. Each wraps a stage from outside, and is on only if its model needs it.

An aid may split a task up, ask again or withhold a result. It never rewrites what a model said.
`experiments/aids.py` measures what the default model loses without those that read and draft.
"""

from ldpc.stages.aids import clauses, opinion, reading, relevance  # noqa: F401
