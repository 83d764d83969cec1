"""Room for a game in play, of which each thread needs its own."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Thing = TypeVar("Thing")


class PerThread(Generic[Thing]):
    def __init__(self, make: Callable[[], Thing]) -> None:
        self._make, self._own = make, threading.local()

    def __call__(self) -> Thing:
        if not hasattr(self._own, "thing"):
            self._own.thing = self._make()
        thing: Thing = self._own.thing
        return thing
