def match(vocabulary, phrases, language):
    """For each phrase its concept, or None unless exactly one fits."""
    return [found[0] if len(found) == 1 else None for found in vocabulary.matches(phrases, language)]
