"""Where phrases may start and end, and how they are shown."""
