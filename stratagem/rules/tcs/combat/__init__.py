"""The compiled rules of a battle."""
