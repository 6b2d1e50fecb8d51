"""Compiles the program's prompts: training sets, metrics, and a recipe for each DSPy optimizer."""
