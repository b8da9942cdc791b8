import numpy as np
import pytest

from core.arrays import distinct, offsets_of, on_boundary


@pytest.mark.parametrize("size", [0, 1, 2, 50])
def test_the_quick_helpers_answer_as_numpy_does(size):
    values = np.random.default_rng(size).integers(0, 9, size)
    assert distinct(values).tolist() == np.unique(values).tolist()
    offsets = offsets_of(values)
    positions = np.arange(-2, offsets[-1] + 3)
    assert on_boundary(offsets, positions).tolist() == np.isin(positions, offsets).tolist()
