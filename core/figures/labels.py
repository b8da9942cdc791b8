"""Finds room for the labels of a scatter plot, so that none overlaps another or covers a dot."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats

# Which way a label lies from its dot, best first: right, left, above, below, then the corners.
_SIDES = np.array([(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)])
_ANGLES = np.radians([20, -20, 160, -160, 50, -50, 130, -130, 0, 180, 75, -75, 105, -105])
_LEADS = np.array([14, 24, 36, 50])
_STEPS = (_LEADS[:, None, None] * np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])).reshape(
    -1, 2
)


@dataclass(frozen=True)
class Label:
    dot: int
    position: str
    """As Plotly's `textposition`."""
    lead: tuple[float, float] | None
    """For a label that stands away from its dot, the end of the line that leads to it."""


def place_labels(
    dots: Floats, radii: Floats, sizes: Floats, frame: tuple[float, float]
) -> list[Label]:
    """All in pixels, with y upwards; `sizes` holds each label's width and height.

    Earlier dots choose first, and a dot with no room near it gets no label.
    """
    taken = np.hstack([dots - radii[:, None], dots + radii[:, None]])
    sides = np.vstack([_SIDES, np.column_stack([np.sign(_STEPS[:, 0]), np.zeros(len(_STEPS))])])
    labels = []
    for at, (dot, radius, size) in enumerate(zip(dots, radii, sizes, strict=True)):
        # Plotly sets a label this far from the centre of its marker.
        anchors = dot + np.vstack([_SIDES * (radius / 0.8 + 1), _STEPS])
        corners = anchors + (sides - 1) * size / 2
        boxes = np.hstack([corners, corners + size])
        near = taken[_overlaps(np.append(boxes.min(0)[:2], boxes.max(0)[2:])[None], taken)[0]]
        inside = (boxes[:, :2] >= 0).all(axis=1) & (boxes[:, 2:] <= frame).all(axis=1)
        free = np.flatnonzero(inside & ~_overlaps(boxes, near).any(axis=1))
        if len(free):
            best = free[0]
            across, up = sides[best].astype(int)
            position = f"{('middle', 'top', 'bottom')[up]} {('center', 'right', 'left')[across]}"
            lead = tuple(anchors[best].tolist()) if best >= len(_SIDES) else None
            labels.append(Label(at, position, lead))
            taken = np.vstack([taken, boxes[best]])
    return labels


def _overlaps(first: Floats, second: Floats) -> np.ndarray:
    """Boxes are rows of left, bottom, right and top."""
    starts_before = first[:, None, :2] < second[None, :, 2:]
    ends_after = first[:, None, 2:] > second[None, :, :2]
    return np.asarray((starts_before & ends_after).all(axis=2))
