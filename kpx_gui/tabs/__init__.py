"""A folder for each tab, with its panes."""
