"""Finds the hull and the arms that grant a wish. It tries many ships for each, so it is compiled."""
