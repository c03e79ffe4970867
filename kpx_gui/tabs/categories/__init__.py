"""The Categories tab."""
