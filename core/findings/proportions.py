"""A count out of a total, with the interval that says how far chance could have moved it."""

from dataclasses import dataclass
from functools import cached_property

from ..messages import counted


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def interval(self) -> str:
        return f"{percent(self.low)} to {percent(self.high)}"

    def __str__(self) -> str:
        return f"{percent(self.value)}%, 95% interval {self.interval}"


@dataclass(frozen=True)
class Share:
    count: int
    total: int

    @cached_property
    def estimate(self) -> Estimate | None:
        """With Wilson's interval. There is none of a total of 0."""
        from scipy.stats import binomtest

        if not self.total:
            return None
        value = self.count / self.total
        # Against its own value the test has no p-value to search for, which is most of its time.
        low, high = binomtest(self.count, self.total, value).proportion_ci(method="wilson")
        return Estimate(value, float(low), float(high))

    def describe(self, noun: str = "report") -> str:
        counts = f"{self.count:,} of {counted(self.total, noun)}"
        return f"{counts} ({self.estimate})" if self.estimate else counts


def percent(share: float) -> str:
    """To one place, or to as many as keep it from passing for none or all."""
    places = 1
    while 0 < share < 1 and round(100 * share, places) in (0, 100):
        places += 1
    return f"{100 * share:.{places}f}"
