"""Reads policy documents, and finds the sections of a handbook that govern a question."""
