"""A rule's facts, such as an age: their values, and what follows for its conditions."""
