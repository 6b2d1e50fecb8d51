"""Judges whether two questions, or two rules, mean the same in different words."""
