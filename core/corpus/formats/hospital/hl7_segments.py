r"""HL7 v2's segments and fields, and its escapes such as \.br\, which tables hold too.

They are split here, as python-hl7 writes any field with an odd escape to the log.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_FORMATTING = dict.fromkeys(("br", "sp", "ce"), "\n") | {"sk": " "}
_FORMATTING |= dict.fromkeys(("in", "ti", "fi", "nf"), "")


@dataclass(frozen=True, repr=False)
class Segment:
    fields: list[str]
    marks: str
    """What parts fields, components and repeats; the escape; and what parts subcomponents."""

    @property
    def kind(self) -> str:
        return self.fields[0]

    def field(self, number: int) -> str:
        return self.fields[number] if number < len(self.fields) else ""

    def repeats(self, number: int) -> list[str]:
        return self.field(number).split(self.marks[2])

    def lines(self, number: int) -> str:
        return "\n".join(map(self.text, self.repeats(number)))

    def components(self, value: str) -> list[str]:
        """At least nine, each without its subcomponents."""
        parts = [part.split(self.marks[4])[0] for part in value.split(self.marks[1])]
        return [self.text(part).strip() for part in parts] + [""] * 9

    def first(self, number: int) -> list[str]:
        return self.components(self.repeats(number)[0])

    def text(self, value: str) -> str:
        return "" if value == '""' else unescape_hl7(value, self.marks)


def segments_of(text: str) -> Iterator[Segment]:
    """A line that is no segment goes on with the one before: some systems leave raw breaks in."""
    text = "\n" + text.lstrip().replace("\r\n", "\n").replace("\r", "\n")
    # A log puts the time before each message.
    for message in re.split(r"\n[^\n|]{0,80}?(?=MSH[^\w\s]{5})", text)[1:]:
        marks = message[3:8]
        for line in re.split(rf"\n(?=[A-Z][A-Z\d]{{2}}{re.escape(marks[0])})", message):
            yield Segment(line.rstrip("\n").split(marks[0]), marks)


def unescape_hl7(text: str, marks: str = "|^~\\&") -> str:
    """`marks` are the characters that a message declares after "MSH"."""
    field, component, repeat, escape, part = list(marks)
    if escape not in text:
        return text
    letters = {"F": field, "S": component, "R": repeat, "E": escape, "T": part, "H": "", "N": ""}

    def meaning(found: re.Match[str]) -> str:
        if found["codes"]:
            return re.sub("\r\n?", "\n", _decoded(bytes.fromhex(found["codes"])))
        return letters[found["letter"]] if found["letter"] else _FORMATTING[found["command"]]

    escape = re.escape(escape)
    text = text.replace(f"{marks[3]}X0D{marks[3] * 2}X0A{marks[3]}", "\n")
    return re.sub(
        rf"{escape}(?:(?P<letter>[FSRETHN])|X(?P<codes>(?:[\da-fA-F]{{2}})+)"
        rf"|\.(?P<command>{'|'.join(_FORMATTING)}) ?[+-]?\d*){escape}",
        meaning,
        text,
        flags=re.ASCII,
    )


def _decoded(codes: bytes) -> str:
    return codes.decode("cp1252" if len(codes) == 1 else "utf-8", errors="replace")
