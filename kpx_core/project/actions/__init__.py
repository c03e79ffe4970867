"""What a user can do to a project. The window and the command line both call these."""
