"""From a deep tree to words: case, agreement, word order, clitics, commas and prepositions."""
