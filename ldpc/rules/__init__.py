"""Rules: their files, their checks and exports, and what follows from them in one case."""
