"""Subject headings and class numbers, learned from a library's own catalogue."""
