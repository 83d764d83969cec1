"""Weighs a game for its designer: its seats, its options and their prices, and its viable strategies."""
