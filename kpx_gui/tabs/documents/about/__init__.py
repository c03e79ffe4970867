"""The panes that say more about the chosen phrase, and about the open document."""
