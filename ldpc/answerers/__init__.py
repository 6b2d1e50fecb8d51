"""Answerers give conditions their truth values, each from one source of facts about a case."""
