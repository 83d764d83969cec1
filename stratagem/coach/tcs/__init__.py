"""Why a fleet loses, and what would help it."""
