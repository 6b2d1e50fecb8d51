"""Many cases at once: reading them, deciding them resumably, and writing the results."""
