"""Fleets as magazines and forums print them."""
