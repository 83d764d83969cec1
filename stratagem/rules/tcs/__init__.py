"""High Guard (Traveller Book 5, 1980) and Trillion Credit Squadron."""
