"""The one reader of values, for answers, cells, records and the page."""
