#!/usr/bin/python3
"""Looks for cliffs in `BINARY solve`: other mixes, orientations and thin boards, and the growth with size.

    shapes.py BINARY [--seed N] [--rounds N]

Each board is timed turn and turn about with its yardstick, in CPU time, as a whole process.
Exits 1 if a board passes its limit, or if turning a board changes its count.
"""
from __future__ import annotations

import argparse
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Iterator

import numpy as np

sys.dont_write_bytecode = True
import families  # noqa: E402
from compare import SIZE, run  # noqa: E402

TENTH = round(SIZE / 10**0.5)  # the side of a board with a tenth of the cells
MOST_OVER_CRITICAL, MOST_GROWTH = 3, 20


def shapes(seed: int) -> Iterator[tuple[str, np.ndarray]]:
    """Boards whose names share a first word have the same count."""
    for hard in (0.1, 0.3, 1, 2, 3, 5, 12, 20, 30, 50):
        for soft in (0, 20, 45):
            yield f"mix:{hard}:{soft}", families.mix(hard, soft)(SIZE, seed)
    for name in families.FAMILIES:
        grid = families.board(name, SIZE, seed)
        yield from {name: grid, f"{name} transposed": grid.T, f"{name} mirrored": grid[:, ::-1],
                    f"{name} flipped": grid[::-1]}.items()
    for name in ("open", "thirds", "critical"):
        for rows in (1, 2, 16, 100):
            grid = families.board(name, SIZE, seed).reshape(rows, -1)
            yield from {f"{name}:{rows} wide": grid, f"{name}:{rows} tall": grid.T}.items()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    missed: list[str] = []
    counts: dict[str, list[int]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        paths = Path(scratch, "board.txt"), Path(scratch, "yardstick.txt")

        def measure(name: str, grid: np.ndarray, yardstick: np.ndarray, limit: int) -> None:
            for path, board in zip(paths, (grid, yardstick)):
                path.write_bytes(families.text(board))
            rounds = [[run([args.binary, "solve"], path) for path in paths] for _ in range(args.rounds)]
            ratio = statistics.median(ours[1] / other[1] for ours, other in rounds)
            got, cpus, peaks = zip(*(ours for ours, _ in rounds))
            print(f"{name:22} {1000 * statistics.median(cpus):6.0f} {ratio:7.2f} {limit:6} {max(peaks):9.0f}", flush=True)
            if counts.setdefault(name.split()[0], got[0]) != got[0]:
                sys.exit(f"{name}: turning the board changed its count to {got[0]}")
            if ratio > limit:
                missed.append(f"{name} {ratio:.1f}x of {limit}x")

        print("board                      ms   ratio  limit  peak MiB")
        critical = families.board("critical", SIZE, args.seed)
        for name, grid in shapes(args.seed):
            measure(name, grid, critical, MOST_OVER_CRITICAL)
        for name in families.FAMILIES:
            measure(f"{name} growth", *(families.board(name, side, args.seed) for side in (SIZE, TENTH)), MOST_GROWTH)
    print("over the limit: " + "; ".join(missed) if missed else "no cliff")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
