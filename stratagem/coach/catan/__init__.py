"""Advice on Catan's opening, and the build-order study."""
