"""Fleets as sheets, and in words."""
