"""Sentences, words and quantities: what code can tell about English with no model."""
