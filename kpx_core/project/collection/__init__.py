"""Questions about a project's documents as a whole: counts, trends, comparisons and searches."""
