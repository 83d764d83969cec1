"""A battle commanded by people at the terminal."""
