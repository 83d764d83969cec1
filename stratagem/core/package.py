"""The package's version, and where it is installed."""

from pathlib import Path

__version__ = "1.0.0"
PACKAGE = Path(__file__).parents[1]
