"""Measures the engines' speed, for `stratagem bench`."""
