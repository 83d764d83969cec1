"""Ways to find a better reply to a target."""
