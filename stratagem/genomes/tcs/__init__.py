"""The genome of a High Guard fleet."""
