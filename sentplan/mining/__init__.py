"""Three ways to a lexicon (build, mine, learn) over one mechanism, `extraction`."""
