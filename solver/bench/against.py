#!/usr/bin/python3
"""Times `BINARY solve` beside another build of it, in CPU time, turn and turn about.

    against.py BINARY OTHER [--seed N] [--rounds N] [--keep FOLDER] [GROUP or INPUT ...]

The groups are `matching` (shapes like Library Checker's tests, at its limits, printing the pairs), `boards`, `animations`
and `start`. Each figure is the least of the rounds, for a whole process. Exits 1 if a count differs or a pair is wrong.
"""
from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable

import numpy as np

sys.dont_write_bytecode = True
import families  # noqa: E402

SIDE, MOST_EDGES = 100_000, 200_000
Rng, Edges = np.random.Generator, np.ndarray  # one row for each edge, counted from 0
Maker = Callable[[Rng], bytes]


def joined(*ends: tuple[np.ndarray, np.ndarray]) -> Edges:
    return np.concatenate([np.column_stack(pair) for pair in ends])


def shuffled(rng: Rng, edges: Edges, side: int = SIDE) -> Edges:
    return rng.permutation(np.column_stack([rng.permutation(side)[ends] for ends in edges.T]))


def line(side: int = SIDE) -> Edges:
    each = np.arange(side)
    return joined((each, each), (each[1:], each[:-1]))


def cycle(side: int = SIDE) -> Edges:
    return np.concatenate([line(side), [[0, side - 1]]])


def unique_matching(rng: Rng, near: int, far: int, cut: bool) -> Edges:
    """Left i meets right i, so many just below, and so many anywhere below. If it is cut, only the left side has a leaf."""
    each = np.arange(side := MOST_EDGES // (1 + near + far))
    edges = joined(*((each[k:], each[:side - k]) for k in range(near + 1)), *((each, rng.integers(each + 1)) for _ in range(far)))
    return shuffled(rng, edges[edges[:, 1] < side - cut])


def augmented_cycle(rng: Rng, reach: int) -> Edges:
    each = np.arange(side := MOST_EDGES // 3)
    return shuffled(rng, np.concatenate([cycle(side), joined((each, each - rng.integers(np.minimum(each + 1, reach))))]))


def kuhn_killer() -> Edges:
    """A path, with a tail of three vertices on each of its own."""
    a, b, c, d = (np.arange(SIDE // 4) * 4 + k for k in range(4))
    return joined((a, a), (a[1:], a[:-1]), (a, b), (b, b), (b, c), (c, a), (c, d), (d, d))


def many_smalls(rng: Rng) -> Edges:
    left = rng.integers(SIDE, size=MOST_EDGES)
    return joined((left, left // 10 * 10 + rng.integers(10, size=len(left))))


def many_paths(rng: Rng, count: int) -> Edges:
    walks = [[rng.permutation(SIDE)[:SIDE // count] for _ in range(2)] for _ in range(count)]
    return rng.permutation(np.concatenate([joined((u, v), (u[1:], v[:-1])) for u, v in walks]))


def layers(width: int, count: int, other: Callable[[np.ndarray], np.ndarray]) -> Edges:
    """Each vertex's first edge stays in its layer, and two more lead to the next. One layer at each end is left over."""
    inner, outer = np.arange(width, width * (count - 1)), np.arange(width * (count - 1))
    edges = joined((inner, inner), (outer, outer + width), (outer, other(outer) + width))
    return edges[np.argsort(edges[:, 0], kind="stable")][::-1]


def listed(make: Callable[[Rng], Edges], first: int = 0) -> Maker:
    def text(rng: Rng) -> bytes:
        edges = make(rng)
        edges = edges[np.sort(np.unique(edges, axis=0, return_index=True)[1])]
        return ("%d %d %d\n" % (*edges.max(0) + 1, len(edges)) + "%d %d\n" * len(edges) % tuple((edges + first).flat)).encode()
    return text


def mix(size: int, hard: float, soft: float) -> Maker:
    return lambda rng: families.text(families.mix(hard, soft)(size, int(rng.integers(1 << 30))))


def blunt_triangle(rng: Rng) -> bytes:
    """No segment has just one cell, and greedy fails from either end."""
    i, j = np.indices((2000, 2000))
    return families.text(rng.permutation(np.where(i + j <= 2000, families.EMPTY, families.SOFT).astype(np.uint8)))


MATCHING: dict[str, Callable[[Rng], Edges]] = {
    "random": lambda rng: rng.integers(rng.integers(SIDE // 4, SIDE, size=2), size=(MOST_EDGES * 3 // 4, 2)),
    "max_random": lambda rng: rng.integers(SIDE, size=(MOST_EDGES, 2)),
    "line": lambda rng: rng.permutation(line()),
    "line_random": lambda rng: shuffled(rng, line()),
    "cycle": lambda rng: shuffled(rng, cycle()),
    "kuhn_killer": lambda rng: kuhn_killer(),
    "many_smalls": many_smalls,
    "many_paths": lambda rng: many_paths(rng, int(rng.integers(20, 200))),
    "unique_matching": lambda rng: unique_matching(rng, 1, 1, False),
    "unique_cut": lambda rng: unique_matching(rng, 1, 2, True),
    "unique_dense_cut": lambda rng: unique_matching(rng, 3, 8, True),
    "augmented_cycle": lambda rng: augmented_cycle(rng, SIDE),
    "augmented_near": lambda rng: augmented_cycle(rng, 1000),
    "ladder": lambda rng: layers(2, MOST_EDGES // 6, lambda v: v ^ 1),
    "butterfly": lambda rng: layers(4096, 13, lambda v: v ^ 1 << (v >> 12)),
}
GIF = ["--gif", os.devnull]
GROUPS: dict[str, dict[str, tuple[Maker, list[str]]]] = {  # group: name: its text, the flags
    "matching": {name: (listed(make), ["--format", "yosupo"]) for name, make in MATCHING.items()},
    "boards": {"few_stones": (mix(2000, 0.1, 0), []), "blunt_triangle": (blunt_triangle, [])},
    "animations": {
        "board_gif": (mix(50, 8, 20), GIF),
        "graph_gif": (listed(lambda rng: shuffled(rng, np.concatenate([line(15), rng.integers(15, size=(20, 2))]), 15), 1), ["--format", "graph", *GIF]),
    },
    "start": {"small": (mix(5, 20, 20), [])},
}


def cpu_ms(command: list[str], output: Path) -> float:
    with output.open("wb") as file:
        child = os.posix_spawn(command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, file.fileno(), 1)])
    _, status, usage = os.wait4(child, 0)
    if status:
        sys.exit(f"{command} failed")
    return 1000 * (usage.ru_utime + usage.ru_stime)


def peak_mib(command: list[str]) -> float:
    return int(subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True).stderr.split()[-1]) / 1024


def is_matching(pairs: list[bytes], edges: list[bytes]) -> bool:
    return set(pairs) <= set(edges) and all(len(set(ends)) == len(pairs) for ends in zip(*map(bytes.split, pairs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", nargs=2)
    parser.add_argument("names", nargs="*", default=list(GROUPS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--keep", help="a folder that keeps the inputs for the next run")
    args = parser.parse_intermixed_args()
    print("input               ours ms  other ms  faster  ours MiB  other MiB")
    with tempfile.TemporaryDirectory() as scratch:
        outputs = [Path(scratch, name) for name in ("ours", "other")]
        for group, inputs in GROUPS.items():
            times = []
            for name, (make, flags) in inputs.items():
                if group not in args.names and name not in args.names:
                    continue
                if not (path := Path(args.keep or scratch, f"{name}-{args.seed}.txt")).exists():
                    path.write_bytes(make(np.random.default_rng(args.seed)))
                commands = [[binary, "solve", *flags, str(path)] for binary in args.binaries]
                times.append(np.min([list(map(cpu_ms, commands, outputs)) for _ in range(args.rounds)], axis=0))
                (count, *pairs), (want, *others) = (output.read_bytes().splitlines() for output in outputs)
                if count != want or len(pairs) != len(others) or not is_matching(pairs, path.read_bytes().splitlines()[1:]):
                    sys.exit(f"{name}: the answer is wrong")
                ours, other = times[-1]
                print(f"{name:18} {ours:8.1f} {other:9.1f} {other / ours:7.2f} {peak_mib(commands[0]):9.0f} {peak_mib(commands[1]):10.0f}", flush=True)
            if len(times) > 2:
                ours, other = np.sum(times, axis=0)
                print(f"{'in all':18} {ours:8.1f} {other:9.1f} {other / ours:7.2f}")


if __name__ == "__main__":
    main()
