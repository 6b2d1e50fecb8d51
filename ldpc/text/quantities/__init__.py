"""Ages, sums of money, durations and dates: found in text, and compared by code."""
