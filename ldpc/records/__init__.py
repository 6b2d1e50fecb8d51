"""Tables and triples of facts: loading them, looking facts up, and what DecAF retrieves."""
