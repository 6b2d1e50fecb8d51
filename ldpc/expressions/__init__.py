"""The language in which a rule computes: its syntax, its kinds, and its one evaluator."""
