"""Which written forms are one word: spelling, clitics, plurals and senses."""
