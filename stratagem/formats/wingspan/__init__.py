"""Wingspan's cards, positions, views and players as text or JSON."""
