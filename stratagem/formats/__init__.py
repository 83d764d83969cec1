"""A game's things as text or JSON: reads what people type, and writes what they or other programs read."""
