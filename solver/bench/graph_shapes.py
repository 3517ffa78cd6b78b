#!/usr/bin/python3
"""Looks for cliffs in `BINARY solve --format graph`: other degrees, lopsided sides, and Library Checker's hard tests.

    graph_shapes.py BINARY [--seed N] [SHAPE ...]

It times them as graphs.py does. Exits 1 if a count differs or a shape takes over 1.25 times as long as the best peer.
"""
from __future__ import annotations

import sys
from typing import Callable

import numpy as np

sys.dont_write_bytecode = True
import graphs  # noqa: E402
from graphs import SIDE, Edges, Rng, paths, shuffled  # noqa: E402

EACH = np.arange(SIDE)


def joined(*ends: tuple[np.ndarray, np.ndarray]) -> Edges:
    return np.concatenate([np.column_stack(pair) for pair in ends])


def by_left(edges: Edges) -> Edges:
    return edges[np.argsort(edges[:, 0], kind="stable")]


def below(rng: Rng, vertices: np.ndarray) -> np.ndarray:
    return rng.integers(vertices + 1)


def regular(rng: Rng) -> Edges:
    """Three perfect matchings, of which each vertex's first edge is one."""
    return by_left(joined(*((EACH, rng.permutation(SIDE)) for _ in range(3))))


def skewed(rng: Rng) -> Edges:
    """A few vertices have most of the edges."""
    return shuffled(rng, (SIDE * rng.random((4 * SIDE, 2)) ** 3).astype(int))


def lopsided(rng: Rng, lefts: int, rights: int) -> Edges:
    return rng.integers((lefts, rights), size=(3 * SIDE, 2))


def many_smalls(rng: Rng) -> Edges:
    left = rng.integers(SIDE, size=3 * SIDE)
    return joined((left, left // 10 * 10 + rng.integers(10, size=len(left))))


def kuhn_killer(rng: Rng) -> Edges:
    """A path, with a tail of three vertices on each of its own."""
    a, b, c, d = (np.arange(SIDE // 4) * 4 + k for k in range(4))
    return joined((a, a), (a[1:], a[:-1]), (a, b), (b, b), (b, c), (c, a), (c, d), (d, d))


def many_paths(rng: Rng) -> Edges:
    """Paths that cross."""
    walks = [(rng.permutation(SIDE)[:SIDE // 50], rng.permutation(SIDE)[:SIDE // 50]) for _ in range(75)]
    return rng.permutation(np.concatenate([joined((u, v), (u[1:], v[:-1])) for u, v in walks]))


def unique_matching(rng: Rng) -> Edges:
    near = np.maximum(EACH - rng.integers(1, 5, size=SIDE), 0)
    return shuffled(rng, joined((EACH, EACH), (EACH, near), (EACH, below(rng, EACH))))


def augmented_cycle(rng: Rng) -> Edges:
    return shuffled(rng, joined((EACH, EACH), (EACH, (EACH + 1) % SIDE), (EACH, below(rng, EACH))))


def layers(width: int, other: Callable[[np.ndarray], np.ndarray]) -> Edges:
    """Each vertex's first edge stays in its layer, and two more lead to the next. One layer at each end is left over."""
    inner, outer = EACH[width:SIDE // width * width - width], EACH[:SIDE // width * width - width]
    edges = joined((inner, inner), (outer, outer + width), (outer, other(outer) + width))
    return by_left(edges)[::-1]


def butterfly(rng: Rng) -> Edges:
    return layers(1 << 15, lambda v: v ^ 1 << (v >> 15))


SHAPES: dict[str, Callable[[Rng], Edges]] = {
    "regular": regular,
    "unsorted": lambda rng: rng.permutation(regular(rng)),
    "skewed": skewed,
    "few-lefts": lambda rng: lopsided(rng, SIDE // 100, SIDE),
    "few-rights": lambda rng: lopsided(rng, SIDE, SIDE // 100),
    "two-to-one": lambda rng: lopsided(rng, SIDE, SIDE // 2),
    "smalls": many_smalls,
    "in-order": lambda rng: rng.permutation(paths(np.array([SIDE]))),
    "ring": lambda rng: shuffled(rng, joined((EACH, EACH), (EACH, (EACH + 1) % SIDE))),
    "kuhn": kuhn_killer,
    "crossing": many_paths,
    "unique": unique_matching,
    "augmented": augmented_cycle,
    "ladder": lambda rng: layers(2, lambda v: v ^ 1),
    "butterfly": butterfly,
}

if __name__ == "__main__":
    sys.exit(graphs.main({name: (make, 0.8) for name, make in SHAPES.items()}))
