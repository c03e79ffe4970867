"""Reads and writes MARC 21 records, binary and XML."""
