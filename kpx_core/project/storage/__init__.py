"""The SQLite file: opening it, its tables and their migrations, and how values are written in it."""
