"""Types that layers on both sides of the search share."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]
Genome = dict[str, Any]  # plain data that JSON can hold
