"""Catan's boards, openings, views and players as text or JSON."""
