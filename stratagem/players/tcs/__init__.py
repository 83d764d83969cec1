"""The doctrine that commands a High Guard fleet."""
