"""A sliding-window rate limit."""

from collections import Counter, deque
from collections.abc import Hashable


class RateLimit:
    """Lets each key do something `most` times in any `span` of milliseconds, and forgets the keys that are quiet."""

    def __init__(self, most: int, span: int) -> None:
        self.most, self._span = most, span
        self._used: Counter[Hashable] = Counter()
        self._recent: deque[tuple[int, Hashable]] = deque()

    def allows(self, key: Hashable, now: int) -> bool:
        """Counts it, if so."""
        while self._recent and self._recent[0][0] <= now - self._span:
            _, old = self._recent.popleft()
            self._used[old] -= 1
            if not self._used[old]:
                del self._used[old]
        if self._used[key] >= self.most:
            return False
        self._used[key] += 1
        self._recent.append((now, key))
        return True
