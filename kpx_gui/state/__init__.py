"""What is open, and the work on it. Tabs ask it for changes and follow its signals."""
