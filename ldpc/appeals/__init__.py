"""What shows later how a decision was reached: its record, a log of records, and letters."""
