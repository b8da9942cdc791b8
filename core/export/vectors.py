"""Word vectors in word2vec's text format and for the Embedding Projector, and a map's places."""

from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from ..vectors.maps import WordMap
from ..vectors.words import WordVectors
from .files import Export, text_export
from .spreadsheets import defused, table_export


def write_word2vec(words: WordVectors, file: BinaryIO) -> None:
    file.write(f"{len(words.words)} {words.array.shape[1]}\n".encode())
    for word, numbers in zip(words.words, _numbers(words, " "), strict=True):
        file.write(f"{word} {numbers}\n".encode())


def vector_exports(words: WordVectors) -> list[Export]:
    def metadata() -> str:
        rows = zip(defused(words.words).to_pylist(), words.counts.tolist(), strict=True)
        return "word\tcount\n" + "".join(f"{word}\t{count}\n" for word, count in rows)

    return [
        Export("vectors.txt", partial(write_word2vec, words)),
        text_export("projector-vectors.tsv", lambda: "\n".join(_numbers(words, "\t")) + "\n"),
        text_export("projector-metadata.tsv", metadata),
    ]


def coordinates_export(words: WordVectors, drawn: WordMap) -> Export:
    return table_export(
        "word-map.csv",
        lambda: {
            "term": drawn.terms,
            "x": drawn.places[:, 0],
            "y": drawn.places[:, 1],
            "cluster": drawn.clusters + 1,
            "count_in_documents": words.own_counts[drawn.rows],
        },
    )


def _numbers(words: WordVectors, separator: str) -> Iterator[str]:
    # Nine digits bring back every 32-bit number exactly.
    line = separator.join(["%.9g"] * words.array.shape[1])
    return (line % tuple(vector.tolist()) for vector in words.array)
