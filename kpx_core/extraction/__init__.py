"""From documents to ranked phrases."""
