"""What KPX knows of Arabic at large, and how that is gathered from a body of texts."""
