#!/usr/bin/python3
"""Looks for cliffs in `BINARY solve` on flows, general matchings and assignments of other shapes.

    network_shapes.py BINARY [--seed N] [SHAPE ...]

It times them as networks.py does. Exits 1 if an answer differs or a shape takes over 1.25 times as long as the best peer.
"""
from __future__ import annotations

import sys
from typing import Callable

import numpy as np
from scipy.spatial import KDTree

sys.dont_write_bytecode = True
import networks  # noqa: E402
from networks import SIDE, Family, Input, Rng, costs, friends, network, product, roads, seats  # noqa: E402

FLOOR = 0.8
Numbers = np.ndarray | int


def rows(*columns: Numbers) -> np.ndarray:
    return np.column_stack([column.ravel() for column in np.broadcast_arrays(*columns)])


def near(cells: np.ndarray) -> np.ndarray:
    return np.concatenate([rows(cells[1:], cells[:-1]), rows(cells[:, 1:], cells[:, :-1])])


def drawn(rng: Rng, ends: np.ndarray, *most: int) -> np.ndarray:
    """Gives each arc a random capacity, and perhaps a cost."""
    return np.column_stack([ends, *(rng.integers(1, top + 1, len(ends)) for top in most)])


def levels(rng: Rng, width: int, depth: int, *most: int) -> Input:
    """The Washington family: each vertex has arcs to three random ones of the next level."""
    cells = np.arange(1, width * depth + 1).reshape(depth, width)
    inner = rows(cells[:-1, :, None], cells[1:, :1, None] + rng.integers(width, size=(depth - 1, width, 3)))
    outer = drawn(rng, np.concatenate([rows(0, cells[0]), rows(cells[-1], cells.size + 1)]), *most)
    outer[:, 2] = 3 * most[0]
    return network(rng, cells.size + 2, np.concatenate([drawn(rng, inner, *most), outer]))


def deep(rng: Rng, vertices: int, reach: int, *most: int) -> Input:
    """Each arc leads at most so many vertices on."""
    tails = np.maximum(rng.integers(-reach, vertices - 1, 10 * vertices), 0)
    return network(rng, vertices, drawn(rng, rows(tails, np.minimum(tails + rng.integers(1, reach + 1, len(tails)), vertices - 1)), *most))


def grid(rng: Rng, height: int, width: int, *most: int) -> Input:
    """From the top row to the bottom one."""
    cells = np.arange(1, height * width + 1).reshape(height, width)
    outer = drawn(rng, np.concatenate([rows(0, cells[0]), rows(cells[-1], cells.size + 1)]), *most)
    outer[:, 2] = 3 * most[0]
    return network(rng, cells.size + 2, np.concatenate([drawn(rng, np.concatenate([near(cells), near(cells)[:, ::-1]]), *most), outer]))


def image(rng: Rng, side: int = 400) -> Input:
    """Each cell of a grid is joined to the source or to the sink, as when a picture is cut in two."""
    cells = np.arange(1, side * side + 1).reshape(side, side)
    dark = rng.random(cells.shape) < 0.5 + 0.2 * np.sin(cells // side / 20) * np.sin(cells % side / 20)
    ends = np.concatenate([near(cells), near(cells)[:, ::-1], rows(0, cells[dark]), rows(cells[~dark], cells.size + 1)])
    return network(rng, cells.size + 2, drawn(rng, ends, 100))


def scattered(rng: Rng, vertices: int, degree: int, *most: int) -> Input:
    """Random arcs, and a tenth of the vertices at each end."""
    some = np.arange(1, vertices // 10)
    ends = np.concatenate([rng.integers(1, vertices - 1, (degree * vertices, 2)), rows(0, some), rows(vertices - 1 - some, vertices - 1)])
    return network(rng, vertices, drawn(rng, ends, *most))


def bipartite(rng: Rng, side: int, degree: int, *most: int) -> Input:
    left = np.arange(1, side + 1)
    ends = [rows(0, left), rows(left[:, None], side + rng.integers(1, side + 1, (side, degree))), rows(side + left, 2 * side + 1)]
    return network(rng, 2 * side + 2, drawn(rng, np.concatenate(ends), *most))


def acyclic(rng: Rng, vertices: int = 1200) -> Input:
    return network(rng, vertices, drawn(rng, rows(*np.triu_indices(vertices, 1)), 10**6))


def ladder(rng: Rng, k: int = 8000) -> Input:
    """After Cherkassky and Goldberg's AK family, which takes quadratic time by pushes and by shortest paths."""
    i, sink = np.arange(k), 4 * k + 5
    upper, lower, line = 1 + i, k + 2 + i, 2 * k + 3 + np.arange(2 * k + 1)
    return network(rng, sink + 1, np.concatenate([
        rows(upper, upper + 1, k - i), rows(upper, k + 2, 1), rows(k + 1, 2 * k + 2, 1), rows(lower, lower + 1, k + 1),
        rows(line, line + 1, k), rows(line[:k], line[::-1][:k] + 1, 1),
        rows(0, np.array([1, line[0]]), 10**6), rows(np.array([2 * k + 2, line[-1] + 1]), sink, 10**6)]))


def torus(rng: Rng, length: int = 256, width: int = 16) -> Input:
    """After Goldberg's GOTO family: the further an arc leads, the less it carries."""
    x, y, step = np.arange(length)[:, None, None], np.arange(width)[:, None], np.arange(1, 7)
    here, sink = 1 + x * width + y, length * width + 1
    along = drawn(rng, rows(here, np.minimum(here + step * width, sink)), 10**4, 10**4)
    along[:, 2] = 1 + (along[:, 2] >> np.tile(step, length * width))
    around = drawn(rng, rows(here, 1 + x * width + (y + step[:2]) % width), 10**4, 8)
    return network(rng, sink + 1, np.concatenate([along, around, rows(0, here[:6], 10**5, 0)]))


def ranked(rng: Rng, people: int, options: int, wishes: int) -> Input:
    """People rank options, on whose merits they mostly agree."""
    person, option = np.arange(1, people + 1), people + 1 + np.arange(options)
    liked = np.argsort(rng.normal(size=options) + rng.normal(size=(people, options)))[:, :wishes]
    return network(rng, people + options + 2, np.concatenate([
        rows(0, person, 1, 0), rows(person[:, None], option[liked], 1, np.arange(wishes)), rows(option, option[-1] + 1, people // options, 0)]))


def graph(rng: Rng, edges: np.ndarray) -> Input:
    edges, vertices = edges[edges[:, 0] != edges[:, 1]], edges.max() + 1
    return f"{vertices} {len(edges)}", rng.permutation(rng.permutation(vertices)[edges] + 1)


def cycles(rng: Rng, length: int, links: int, vertices: int = 200_000) -> Input:
    """Odd cycles, and so many random edges for each."""
    rings = np.arange(vertices // length * length).reshape(-1, length)
    return graph(rng, np.concatenate([rows(rings, np.roll(rings, 1, axis=1)), rng.integers(rings.size, size=(links * len(rings), 2))]))


def mesh(rng: Rng, kept: float, *, slanted: bool) -> Input:
    cells = np.arange(450 * 450).reshape(450, 450)
    edges = np.concatenate([near(cells), rows(cells[1:, 1:], cells[:-1, :-1])]) if slanted else near(cells)
    return graph(rng, edges[rng.random(len(edges)) < kept])


def distances(rng: Rng, power: int, apart: float) -> np.ndarray:
    return (1000 * np.linalg.norm(rng.random((SIDE, 1, 2)) - rng.random((SIDE, 2)) + apart, axis=2)) ** power


def table(rng: Rng, most: int) -> np.ndarray:
    return rng.integers(most, size=(SIDE, SIDE))


def shapes(format: str, **makers: Callable[[Rng], Input]) -> dict[str, Family]:
    return {name: Family(format, make, FLOOR) for name, make in makers.items()}


def tables(**makers: Callable[[Rng], np.ndarray]) -> dict[str, Family]:
    return shapes("assignment", **{name: lambda rng, make=make: costs(rng, make(rng).astype(int)) for name, make in makers.items()})


EACH = np.arange(SIDE)
SHAPES = shapes(
    "maxflow",
    levels=lambda rng: levels(rng, 64, 2048, 10**4),
    broad=lambda rng: levels(rng, 2048, 64, 10**4),
    line=lambda rng: deep(rng, 50_000, 100, 10**4),
    grid=lambda rng: grid(rng, 300, 300, 10**4),
    image=image,
    random=lambda rng: scattered(rng, 100_000, 5, 10**6),
    units=lambda rng: grid(rng, 300, 300, 1),
    pairs=lambda rng: bipartite(rng, 100_000, 3, 1),
    acyclic=acyclic,
    ladder=ladder,
) | shapes(
    "mincost",
    deep10=lambda rng: deep(rng, 5000, 10, 1000, 250),
    deep100=lambda rng: deep(rng, 5000, 100, 1000, 250),
    layers=lambda rng: levels(rng, 100, 100, 1000, 1000),
    streets=lambda rng: grid(rng, 128, 128, 1000, 10**4),
    torus=torus,
    towns=lambda rng: roads(rng, 65_536, 256),
    dense=lambda rng: scattered(rng, 2000, 200, 1000, 10**4),
    depots=lambda rng: bipartite(rng, 700, 500, 1000, 10**4),
    jobs=lambda rng: bipartite(rng, 20_000, 8, 1, 10**4),
    ties=lambda rng: scattered(rng, 30_000, 6, 3, 2),
    ranks=lambda rng: ranked(rng, 5000, 200, 200),
    choices=lambda rng: ranked(rng, 5000, 200, 10),
    rooms=lambda rng: seats(rng, 50_000, 50, 3, priced=True),
) | shapes(
    "blossom",
    cubic=lambda rng: graph(rng, rng.permutation(np.arange(200_000).repeat(3)).reshape(-1, 2)),
    crowd=lambda rng: friends(rng, 10),
    clique=lambda rng: friends(rng, 500, 2001),
    triangles=lambda rng: cycles(rng, 3, 1),
    rings=lambda rng: cycles(rng, 1001, 2),
    lattice=lambda rng: mesh(rng, 0.9, slanted=False),
    mesh=lambda rng: mesh(rng, 0.6, slanted=True),
    nearby=lambda rng: graph(rng, KDTree(rng.random((200_000, 2))).query_pairs(0.003, output_type="ndarray")),
    hubs=lambda rng: graph(rng, (200_000 * rng.random((600_000, 2)) ** 3).astype(int)),
    lopsided=lambda rng: graph(rng, rows(np.arange(110_000).repeat(4), rng.integers(110_000, 200_000, 440_000))),
) | tables(
    points=lambda rng: distances(rng, 1, 0),
    squares=lambda rng: distances(rng, 2, 0.5),
    bits=lambda rng: table(rng, 1000) > 1,
    hundred=lambda rng: table(rng, 100),
    equal=lambda rng: table(rng, 1),
    sums=lambda rng: table(rng, 10**6)[0] + table(rng, 10**6)[:, :1] + table(rng, 100),
    negated=lambda rng: table(rng, 1000) - product(),
    rank3=lambda rng: table(rng, 1000)[:, :3] @ table(rng, 1000)[:3],
    gaps=lambda rng: abs(table(rng, 10**6)[0] - table(rng, 10**6)[:, :1]),
    padded=lambda rng: table(rng, 10**6) * (EACH < SIDE // 2)[:, None],
    narrow=lambda rng: table(rng, 10**6) * (EACH < SIDE // 2),
    copies=lambda rng: table(rng, 10**4)[:, EACH // 40],
    greater=lambda rng: np.maximum(EACH, EACH[:, None]),
    stairs=lambda rng: EACH + EACH[:, None] <= SIDE,
    barred=lambda rng: np.where(table(rng, 500) == 0, table(rng, 1000), 10**9),
)

if __name__ == "__main__":
    sys.exit(networks.main(SHAPES))
