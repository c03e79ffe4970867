"""matplotlib charts, for the window and for files. matplotlib itself is imported when the first one is drawn."""
