"""Readers of review tables and corpora."""
