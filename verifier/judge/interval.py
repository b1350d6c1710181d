"""The exact (Clopper-Pearson) interval for sampled odds."""

import math

FALSE_ALARMS = 0.01
# The report's false-alarm rate is shared among its sampled checks. Allowing for at least this many keeps a claim's
# verdict the same whether one footnote is checked or a whole wiki.
FEWEST_SHARES = 100


def interval(hits: int, trials: int, shares: int) -> tuple[float, float]:
    tail = FALSE_ALARMS / max(shares, FEWEST_SHARES) / 2
    return _lower(hits, trials, tail), 1 - _lower(trials - hits, trials, tail)


def _lower(hits: int, trials: int, tail: float) -> float:
    """The odds at which `hits` or more come with probability `tail`."""
    low, high = 0.0, hits / trials
    for _ in range(50 if hits else 0):
        middle = (low + high) / 2
        low, high = (middle, high) if _at_least(hits, trials, middle) < tail else (low, middle)
    return low


def _at_least(hits: int, trials: int, odds: float) -> float:
    ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(trials - hits + 1)
    total = term = math.exp(ways + hits * math.log(odds) + (trials - hits) * math.log1p(-odds))
    for count in range(hits, trials):
        term *= (trials - count) / (count + 1) * odds / (1 - odds)
        total += term
        if term <= total * 1e-9:
            break
    return total
