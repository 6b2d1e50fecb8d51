"""Public data sets: a loader and a scorer for each."""
