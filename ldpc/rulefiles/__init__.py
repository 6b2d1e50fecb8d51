"""Rule files: reading, writing, checking and exporting them."""
