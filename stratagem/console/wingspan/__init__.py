"""Wingspan at the terminal."""
