"""Whether a line that stands between two reports closes the first or opens the second."""

import re

LABEL = re.compile(r"\w[^\n.:]{0,40}:")

_ITEM = re.compile(r"(?:[-•·–]|\*(?!\*)|\(?\d{1,2}[.)]\s)")
_SIGNATURE = re.compile(
    r"^\W*(?:dr\b|(?:electronically )?(?:signed|dictated|transcribed|verified|approved)\b"
    r"|(?:reported|read|reviewed|interpreted) by|(?:\w+ )?(?:radiologist|attending|resident)\b"
    r"|thank you|sincerely|end of report)|, (?:m\.?d|d\.o|frcr)\b",
    re.IGNORECASE,
)
_ADVICE = re.compile(
    r"\b(?:(?:bi|li|pi|ti|o|c|cad|lung)[- ]?rads|category|recommend\w*|advised?|suggest\w*"
    r"|follow[- ]?up|discussed|communicated|notified|reviewed|key images?)\b",
    re.IGNORECASE,
)
_FACT = re.compile(
    r"(?:(?:patient|name|mrn|dob|accession|acc|id|age|sex|date|study|exam|referr|order|account)"
    r"[\w .#/]{0,20}[:#]|(?:patient|case|report|study|accession|mrn)\W{0,3}\w{0,3}\d"
    r"|cc:(?! *dr)|(?:final|preliminary|radiology|imaging) report)",
    re.IGNORECASE,
)
_LETTERHEAD = re.compile(
    r"\b(?:hospital|clinic|infirmary|department|radiology|medical cent|imaging (?:cent|assoc))",
    re.IGNORECASE,
)
_EXAM = re.compile(
    r"\b(?:cta?|mr[ia]?|us|xr|cxr|pet|dexa|nm|x-\w+|xray|radiograph\w*|\w*sono\w+|ultrasound"
    r"|\w+gra(?:m|phy)|doppler|scan|views?|pa|ap|portable|frontal|and lat\w*|exam\w*|nuclear"
    r"|fluoro\w+|intervention\w*)\b",
    re.IGNORECASE,
)
_SENTENCE = re.compile(
    r"^no\b|\b(?:is|are|was|were|has|have|may|should|seen|noted|(?:show|reveal)(?:s|ed)?"
    r"|demonstrat\w+|on (?:\w+ )?(?:ct|mri?|us|x-?ray))\b",
    re.IGNORECASE,
)
_LONGEST_TITLE, _LONGEST_FRAME = 140, 600


def opens(line: str) -> bool:
    """An exam's name, a letterhead, or a fact such as "Accession: 12"."""
    line = line.strip(" \t*#_=")
    if _FACT.match(line):
        return True
    is_named = len(line) <= _LONGEST_TITLE and (_EXAM.search(line) or _LETTERHEAD.search(line))
    return bool(is_named) and not (line[0].islower() or closes(line) or _SENTENCE.search(line))


def closes(line: str) -> bool:
    """An item of a list, a category, advice or a signature."""
    return bool(_ITEM.match(line.lstrip()) or _ADVICE.search(line) or _SIGNATURE.search(line))


def is_prose(line: str) -> bool:
    return line.rstrip().endswith(".") or bool(_SENTENCE.search(line))


def is_frame(text: str) -> bool:
    """Whether text is only a letterhead or a signature, and so no document of its own."""
    if len(text) > _LONGEST_FRAME:
        return False
    lines = text.strip().split("\n")
    is_letterhead = any(_FACT.match(line) or _LETTERHEAD.search(line) for line in lines)
    return bool(_SIGNATURE.search(lines[0])) or (is_letterhead and not _SENTENCE.search(text))
