"""Catalogue and reference files, with a document for each record."""
