"""One command for each published figure. Run them from the repository's root with `python -m`."""
