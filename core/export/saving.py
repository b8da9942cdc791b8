"""Files are written beside their target and moved into place when all are whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from ..errors import UserError


@contextmanager
def whole_files(folder: Path) -> Iterator[Path]:
    """Gives an empty folder. What is in it at the end moves into `folder`: all, or nothing."""
    with _explained(folder), ExitStack() as undo:
        for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
            missing.mkdir()
            undo.callback(missing.rmdir)
        with _staged(folder) as stage:
            yield stage
        undo.pop_all()


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Enter it before long work, so that a place that cannot be written is refused at once."""
    with _explained(path):
        if path.exists() and not path.is_file():  # a pipe, say, which cannot be replaced
            with path.open("wb") as pipe:
                yield pipe
        else:
            target = path.resolve()
            with _staged(target.parent) as stage, (stage / target.name).open("w+b") as file:
                yield file


@contextmanager
def _explained(target: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"{target} cannot be written: {error.strerror}. No file was changed."
        ) from None


@contextmanager
def _staged(folder: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".textlightbox-", dir=folder) as hidden:
        new, earlier = Path(hidden, "new"), Path(hidden, "earlier")
        new.mkdir()
        earlier.mkdir()
        yield new
        with ExitStack() as undo:
            for file in sorted(new.iterdir()):
                target, aside = folder / file.name, earlier / file.name
                if target.is_file():
                    shutil.copymode(target, file)  # a private file stays private
                undo.callback(_put_back, file, target, aside)
                if target.is_file():
                    target.replace(aside)
                file.replace(target)
            undo.pop_all()


def _put_back(file: Path, target: Path, aside: Path) -> None:
    if os.path.lexists(aside):
        aside.replace(target)
    elif not file.exists():
        target.unlink()
