"""MARC 21, binary and XML: new records, and terms added to a librarian's own."""
