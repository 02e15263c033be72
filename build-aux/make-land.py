#!/usr/bin/env python3
"""Cut Natural Earth's land polygons down to the file that the maps draw from.

The input is land-10m.json (TopoJSON) of the npm package world-atlas.
docs/art.md describes the output.
"""

import argparse
import itertools
import json
import math
import struct
from collections.abc import Iterator
from pathlib import Path

Point = tuple[float, float]  # Longitude and latitude, in degrees.

TOLERANCE_DEGREES = 0.003
# A small island gets a finer tolerance, this share of its extent, to keep its shape.
TOLERANCE_SHARE = 0.02
# The margin in coastline.c relies on this limit.
LONGEST_EDGE_DEGREES = 1.0
UNITS_PER_DEGREE = 1_000_000
GRID_STEPS = 0xFFFF


def read_rings(path: Path) -> Iterator[list[Point]]:
    """Yield each closed ring. Holes wind the other way from the land around them."""
    topology = json.loads(path.read_bytes())
    scale_x, scale_y = topology["transform"]["scale"]
    origin_x, origin_y = topology["transform"]["translate"]

    def read_arc(index: int) -> list[Point]:
        if index < 0:
            return read_arc(~index)[::-1]
        xs, ys = (itertools.accumulate(axis) for axis in zip(*topology["arcs"][index]))
        return [(origin_x + x * scale_x, origin_y + y * scale_y) for x, y in zip(xs, ys)]

    for geometry in topology["objects"]["land"]["geometries"]:
        for ring in itertools.chain.from_iterable(geometry["arcs"]):
            points = [point for index in ring for point in read_arc(index)[1:]]
            yield [points[-1], *points]


def unwrap(ring: list[Point]) -> list[Point]:
    """Let longitudes run on past 180 degrees, so that the ring has no jump."""
    points = [ring[0]]
    for x, y in ring[1:]:
        points.append((x + 360 * round((points[-1][0] - x) / 360), y))
    first, last = points[0], points[-1]
    if abs(last[0] - first[0]) > 180:  # Antarctica circles the globe: close it at the pole.
        points += [(last[0], -90), (first[0], -90), first]
    return points


def find_bounds(ring: list[Point]) -> tuple[float, float, float, float]:
    """Return west, south, east and north."""
    xs, ys = zip(*ring)
    return min(xs), min(ys), max(xs), max(ys)


def distance_to_edge(point: Point, start: Point, end: Point) -> float:
    edge = complex(*end) - complex(*start)
    offset = complex(*point) - complex(*start)
    along = min(1.0, max(0.0, (offset / edge).real)) if edge else 0.0
    return abs(offset - along * edge)


def simplify(ring: list[Point]) -> list[Point]:
    """Drop the points that hardly change the outline (Douglas-Peucker)."""
    west, south, east, north = find_bounds(ring)
    tolerance = min(TOLERANCE_DEGREES, TOLERANCE_SHARE * max(east - west, north - south))
    kept = {0, len(ring) - 1}
    spans = [(0, len(ring) - 1)]
    while spans:
        first, last = spans.pop()
        distance, farthest = max(
            (distance_to_edge(ring[i], ring[first], ring[last]), i) for i in range(first, last)
        )
        if distance > tolerance:
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return [ring[i] for i in sorted(kept)]


def split_long_edges(ring: list[Point]) -> Iterator[Point]:
    """Yield the ring without its closing point, and with no edge over the limit."""
    for (x0, y0), (x1, y1) in itertools.pairwise(ring):
        parts = math.ceil(math.hypot(x1 - x0, y1 - y0) / LONGEST_EDGE_DEGREES)
        for part in range(parts):
            yield x0 + (x1 - x0) * part / parts, y0 + (y1 - y0) * part / parts


def has_area(ring: list[Point]) -> bool:
    west, south, east, north = find_bounds(ring)
    return len(set(ring)) >= 3 and west < east and south < north


def pack_ring(ring: list[Point]) -> bytes:
    """Serialize a GVariant of type (iiiia(qq))."""
    west, south, east, north = bounds = find_bounds(ring)
    header = struct.pack("<4i", *(round(edge * UNITS_PER_DEGREE) for edge in bounds))
    return header + b"".join(
        struct.pack(
            "<2H",
            round((x - west) / (east - west) * GRID_STEPS),
            round((y - south) / (north - south) * GRID_STEPS),
        )
        for x, y in split_long_edges(ring)
    )


def pack_array(items: list[bytes]) -> bytes:
    """Serialize a GVariant array of over 64 KiB: the items, then where each ends."""
    ends = itertools.accumulate(map(len, items))
    return b"".join(items) + struct.pack(f"<{len(items)}I", *ends)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="land-10m.json")
    parser.add_argument("output", type=Path, help="land.gvariant")
    arguments = parser.parse_args()

    rings = (simplify(unwrap(ring)) for ring in read_rings(arguments.source))
    arguments.output.write_bytes(pack_array([pack_ring(r) for r in rings if has_area(r)]))


if __name__ == "__main__":
    main()
