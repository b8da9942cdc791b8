r"""HL7's escapes, such as \.br\ and \T\. They are found in messages, and in tables made of them."""

import re

_FORMATTING = {
    "br": "\n",
    "sp": "\n",
    "ce": "\n",
    "sk": " ",
    "in": "",
    "ti": "",
    "fi": "",
    "nf": "",
}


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
