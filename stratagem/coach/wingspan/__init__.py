"""Advice on a Wingspan position, and the ranking of cards."""
