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
_CHOICES = np.vstack([_SIDES, np.sign(_STEPS) * [1, 0]]).astype(int)
_POSITIONS = [
    f"{('middle', 'top', 'bottom')[up]} {('center', 'right', 'left')[across]}"
    for across, up in _CHOICES
]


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
    # By dot and then by choice. Plotly sets a label this far from the centre of its marker.
    beside = _SIDES * (radii[:, None, None] / 0.8 + 1)
    anchors = dots[:, None] + np.hstack([beside, np.tile(_STEPS, (len(dots), 1, 1))])
    corners = anchors + (_CHOICES - 1) * sizes[:, None] / 2
    boxes = np.dstack([corners, corners + sizes[:, None]])
    inside = np.asarray(((corners >= 0) & (boxes[..., 2:] <= frame)).all(axis=2))
    reaches = np.hstack([corners.min(axis=1), boxes[..., 2:].max(axis=1)])
    labels = []
    for at in np.flatnonzero(inside.any(axis=1)).tolist():
        near = taken[_overlaps(reaches[at, None], taken)[0]]
        free = inside[at] & ~_overlaps(boxes[at], near).any(axis=1)
        best, lead = int(free.argmax()), None
        if best >= len(_SIDES):
            # A leading line must not cross a label or another dot either.
            leads = np.flatnonzero(free)
            trails = _specks(dots[at] + _TRAIL[:, None] * _STEPS[leads - len(_SIDES), None])
            others = near[(near != taken[at]).any(axis=1)]
            crossed = _overlaps(trails.reshape(-1, 4), others).reshape(len(leads), -1).any(axis=1)
            if crossed.all():
                continue
            best = int(leads[crossed.argmin()])
            lead = tuple(anchors[at, best].tolist())
            taken = np.concatenate([taken, trails[crossed.argmin()]])
        if free[best]:
            labels.append(Label(at, _POSITIONS[best], lead))
            taken = np.concatenate([taken, boxes[at, best, None]])
    return labels


def _specks(places: Floats) -> Floats:
    return np.concatenate([places - 1, places + 1], axis=-1)


def _overlaps(first: Floats, second: Floats) -> Flags:
    """Boxes are rows of left, bottom, right and top."""
    left, bottom, right, top = first.T[:, :, None]
    across: Flags = (left < second[:, 2]) & (right > second[:, 0])
    upwards: Flags = (bottom < second[:, 3]) & (top > second[:, 1])
    return across & upwards
