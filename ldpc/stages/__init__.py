"""One DSPy module for each step that a language model takes."""
