import io

import numpy as np
from scipy import sparse

import core
from core.export.encodings import hashed_exports, sequence_exports


def test_downloads_read_back_as_the_arrays_they_hold():
    analysis = core.analyze(["small nodule", "nodule"], "plain")
    hashing, sequences = core.hash_terms(analysis, 4), core.to_sequences(analysis)
    buckets, hashed = hashed_exports(hashing, signed=False, unit_length=False)
    ids, padded = sequence_exports(sequences.words, sequences.padded)
    assert sparse.load_npz(io.BytesIO(hashed.data())).sum(axis=1).tolist() == [[2], [1]]
    assert buckets.data().decode().splitlines()[1].endswith(f",{hashing.bucket_of[0]}")
    assert np.load(io.BytesIO(padded.data()))["ids"].tolist() == [[3, 2], [0, 2]]
    assert ids.data().decode().splitlines()[3] == '2,"nodule"'
