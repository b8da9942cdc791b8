"""Reading files as they arrive, within limits that count them all together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..errors import UserError
from ..limits import Limits
from .contents import Source
from .options import Reading
from .parsing import parse
from .uploaded_file import UploadedFile, key_of


@dataclass
class Tally:
    limits: Limits
    numbered: int = 0
    """Documents without an id are numbered on from here."""
    size: int = 0
    documents: int = 0

    def add(self, files: Sequence[UploadedFile]) -> None:
        """Counts all the files, or refuses and counts none."""
        size = self.size + sum(file.size for file in files)
        count = sum(len(file.corpus) for file in files)
        self.limits.check_size(size)
        self.limits.check_documents(self.documents + count)
        self.size = size
        self.numbered += count
        self.documents += count


def read_source(
    source: Source,
    tally: Tally,
    *,
    alone: bool,
    choices: Callable[[Source], Reading] = lambda source: Reading(),
) -> list[UploadedFile]:
    """The file, or each file in it if it is a zip file. One that cannot be read has a refusal."""
    try:
        tally.limits.check_size(tally.size + len(source.data))
        asked = choices(source)
        content = parse(source, asked, tally.limits)
        if not isinstance(content, list):
            file = UploadedFile(key_of(source), source.name, archive=source.archive, source=source)
            file = replace(file, asked=asked, alone=alone, before=tally.numbered)
            return [file.reading(content, tally.limits)]
        trial, files = replace(tally), []
        for member in content:
            trial.limits.check_size(trial.size + len(member.data))
            read = read_source(member, trial, alone=alone and len(content) == 1, choices=choices)
            trial.add(read)
            files += read
        return files
    except UserError as error:
        return [UploadedFile.refused(source, error)]
