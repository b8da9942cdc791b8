"""Finds room for the labels of a scatter plot, so that none overlaps another or covers a dot."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Flags, Floats

# Which way a label lies from its dot, best first: right, left, above, below, then the corners.
_SIDES = np.array([(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)])
_ANGLES = np.radians([20, -20, 160, -160, 50, -50, 130, -130, 0, 180, 75, -75, 105, -105])
_TRAIL = np.array([0.45, 0.65, 0.85])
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
    dots: Floats, radii: Floats, sizes: Floats, frame: tuple[float, float], lines: Floats
) -> list[Label]:
    """All in pixels, with y upwards; `sizes` holds each label's width and height.

    Earlier dots choose first, and a dot with no room near it gets no label.
    Labels also keep clear of `lines`, each a pair of places.
    """
    taken = np.vstack(
        [np.hstack([dots - radii[:, None], dots + radii[:, None]])]
        + [_specks(np.linspace(start, end, 80)) for start, end in lines]
    )
    sides = np.vstack([_SIDES, np.column_stack([np.sign(_STEPS[:, 0]), np.zeros(len(_STEPS))])])
    labels = []
    for at, (dot, radius, size) in enumerate(zip(dots, radii, sizes, strict=True)):
        # Plotly sets a label this far from the centre of its marker.
        anchors = dot + np.vstack([_SIDES * (radius / 0.8 + 1), _STEPS])
        corners = anchors + (sides - 1) * size / 2
        boxes = np.hstack([corners, corners + size])
        near = taken[_overlaps(np.append(boxes.min(0)[:2], boxes.max(0)[2:])[None], taken)[0]]
        inside = (boxes[:, :2] >= 0).all(axis=1) & (boxes[:, 2:] <= frame).all(axis=1)
        free = np.asarray(inside & ~_overlaps(boxes, near).any(axis=1))
        # A leading line must not cross a label or another dot either.
        trails = _specks(dot + _TRAIL[:, None] * _STEPS[:, None])
        others = near[(near != taken[at]).any(axis=1)]
        crossed = _overlaps(trails.reshape(-1, 4), others).reshape(len(_STEPS), -1).any(axis=1)
        free[len(_SIDES) :] &= ~crossed
        if free.any():
            best = int(free.argmax())
            across, up = sides[best].astype(int)
            position = f"{('middle', 'top', 'bottom')[up]} {('center', 'right', 'left')[across]}"
            lead = tuple(anchors[best].tolist()) if best >= len(_SIDES) else None
            labels.append(Label(at, position, lead))
            taken = np.vstack([taken, boxes[best], *(trails[best - len(_SIDES)] if lead else [])])
    return labels


def _specks(places: Floats) -> Floats:
    return np.concatenate([places - 1, places + 1], axis=-1)


def _overlaps(first: Floats, second: Floats) -> Flags:
    """Boxes are rows of left, bottom, right and top."""
    left, bottom, right, top = first.T[:, :, None]
    across: Flags = (left < second[:, 2]) & (right > second[:, 0])
    upwards: Flags = (bottom < second[:, 3]) & (top > second[:, 1])
    return across & upwards
