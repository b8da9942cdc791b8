"""Whether a line that stands between two reports closes the first or opens the second."""

import re

from ...text.sections.headings import LABEL_OF_NO_FINDING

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
    r"|follow[- ]?up|discussed|communicated|notified|called|reviewed|key images?)\b",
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
    r"|fluoro\w+|duplex|barium|echo|biopsy|intervention\w*)\b",
    re.IGNORECASE,
)
_SENTENCE = re.compile(
    r"^no\b|\b(?:is|are|was|were|has|have|may|will|should|seen|noted|(?:show|reveal)(?:s|ed)?"
    r"|demonstrat\w+|on (?:\w+ )?(?:ct|mri?|us|x-?ray))\b",
    re.IGNORECASE,
)
_HISTORY = re.compile(r"CC:(?! *D[Rr])")
_BREASTS = re.compile(r"(?:breast|tissue) (?:composition|density)", re.IGNORECASE)
_STUDY = re.compile(r"(?:study|title)[\w ]{0,20}:", re.IGNORECASE)
_VERDICT = re.compile(r"NORMAL|NEGATIVE|UNREMARKABLE|STABLE|UNCHANGED|ACUTE")
_METHOD = re.compile(r"\b(?:was|were) (?:obtained|performed|acquired)\b[^.]*\.?$")
_LONGEST_NAME, _LONGEST_TITLE, _LONGEST_FRAME = 60, 140, 600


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


def is_remark(line: str) -> bool:
    """A sentence that names no exam, and so is no title."""
    return bool(_SENTENCE.search(line)) and not _EXAM.search(line)


def is_prose(line: str) -> bool:
    return line.rstrip().endswith(".") or bool(_SENTENCE.search(line))


def is_title(line: str) -> bool:
    """A line that opens a report, but not "CT PELVIS:", which heads a part of one."""
    line = line.strip(" \t*#_=")
    if _STUDY.match(line):
        return True
    if line.lower().startswith("date"):  # as often under a signature
        return False
    return (":" not in line or bool(_FACT.match(line))) and not is_prose(line) and opens(line)


def may_be_title(line: str) -> bool:
    """A few words in capitals, such as "RIGHT ANKLE", that give no verdict."""
    is_short = len(line) <= _LONGEST_NAME and ":" not in line
    return (
        is_short
        and line.isupper()
        and not (closes(line) or _SENTENCE.search(line) or _VERDICT.search(line))
        and (opens(line) or not is_prose(line))
    )


def is_detail(line: str) -> bool:
    """A line such as "Sedation: None", which is no finding."""
    label = LABEL.match(line)
    if not label:
        return len(line) <= _LONGEST_TITLE and ". " not in line and bool(_METHOD.search(line))
    return bool(LABEL_OF_NO_FINDING.search(label[0]) or _BREASTS.match(line))


def describes_patient(text: str) -> bool:
    """Sentences such as "BP 120/80. Alert.", rather than an exam's name."""
    return is_remark(text) or (". " in text and not _EXAM.search(text))


def states_history(line: str) -> bool:
    return bool(_HISTORY.match(line))


def is_frame(text: str) -> bool:
    """Whether text is only a letterhead or a signature, and so no document of its own."""
    if len(text) > _LONGEST_FRAME:
        return False
    lines = text.strip().split("\n")
    is_letterhead = any(_FACT.match(line) or _LETTERHEAD.search(line) for line in lines)
    return bool(_SIGNATURE.search(lines[0])) or (is_letterhead and not _SENTENCE.search(text))
