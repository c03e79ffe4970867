"""Plain data: documents, options and reviews."""
