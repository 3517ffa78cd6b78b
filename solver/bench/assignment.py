#!/usr/bin/python3
"""Times `BINARY solve --format assignment` beside SciPy's linear_sum_assignment on 2000x2000 costs, in CPU time.

    assignment.py BINARY [--seed N] [--rounds N] [FAMILY ...]

BINARY is timed as a whole process, from text to answer, and SciPy on the call alone.
Exits 1 if a total differs or SciPy is faster.
"""
from __future__ import annotations

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

import numpy as np
from scipy.optimize import linear_sum_assignment

sys.dont_write_bytecode = True
from compare import SIZE, run  # noqa: E402

FAMILIES: dict[str, Callable[[np.random.Generator], np.ndarray]] = {
    "random": lambda rng: rng.integers(1, 10**6, size=(SIZE, SIZE)),
    "product": lambda rng: np.outer(np.arange(1, SIZE + 1), np.arange(1, SIZE + 1)),  # all rows prefer one column
}


def run_scipy(costs: np.ndarray) -> tuple[int, float]:
    floats, start = costs.astype(float), time.process_time()
    chosen = linear_sum_assignment(floats)
    return int(costs[chosen].sum()), time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("family", nargs="*", default=list(FAMILIES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_intermixed_args()
    missed: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "costs.txt")
        print("family     ours ms  SciPy ms  faster")
        for name in args.family:
            costs = FAMILIES[name](np.random.default_rng(args.seed))
            np.savetxt(path, costs, fmt="%d", header=str(SIZE), comments="")
            ours, theirs = [], []
            for _ in range(args.rounds):
                got, cpu, _ = run([args.binary, "solve", "--format", "assignment"], path)
                want, peer_cpu = run_scipy(costs)
                if got[0] != want:
                    sys.exit(f"{name}: the total is {got[0]}, but SciPy says {want}")
                ours, theirs = [*ours, cpu], [*theirs, peer_cpu]
            ratio = statistics.median(b / a for a, b in zip(ours, theirs))
            print(f"{name:10} {1000 * statistics.median(ours):7.0f} {1000 * statistics.median(theirs):9.0f} {ratio:7.1f}", flush=True)
            if ratio < 1:
                missed.append(f"{name} {ratio:.1f}x")
    print("missed: " + "; ".join(missed) if missed else "every target met")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
