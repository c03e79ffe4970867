"""The Method tab."""
