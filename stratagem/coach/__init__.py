"""Advice and studies, which play games to answer a player's question."""
