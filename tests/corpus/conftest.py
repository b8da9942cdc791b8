import pytest

from core.corpus.reading import Reading, Source, read_files
from core.limits import Limits


@pytest.fixture(scope="session")
def read():
    """Reads {name: text or bytes}."""

    def run(files, limits=None, **options):
        sources = [
            Source(name, data.encode() if isinstance(data, str) else data)
            for name, data in files.items()
        ]
        return read_files(sources, Reading(**options), limits or Limits(200, 500_000))

    return run
