"""A game of Catan at the terminal."""
