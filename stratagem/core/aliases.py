"""Types that many layers share."""

from collections.abc import Callable
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]
Genome = dict[str, Any]  # plain data that JSON can hold
Json = dict[str, Any]
Notify = Callable[[str], None]  # tells the user a piece of news
