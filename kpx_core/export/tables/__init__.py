"""Exports in rows and columns."""
