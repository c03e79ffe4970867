"""Formats whose text is wrapped in markup."""
