"""Whether a line that stands between two reports closes the first or opens the second."""

import re

from ...text.sections.headings import LABEL_OF_NO_FINDING

LABEL = re.compile(r"\w[^\n.:]{0,40}:")

_ITEM = re.compile(r"(?:[-•·–]|\*(?!\*)|\(?\d{1,2}[.)]\s)")
_SIGNATURE = re.compile(
    r"^\W*(?:dr\b|(?:electronically )?(?:signed|dictated|transcribed|verified|approved)\b"
    r"|(?:reported|read|reviewed|interpreted) by|(?:\w+ )?(?:\w*radiologist|attending|resident)\b"
    r"|(?:\w+ )?(?:registrar|(?:sono|radio)grapher)\b"
    r"|thank you|sincerely|(?:kind )?regards|\W*end of report)|, (?:m\.?d|d\.o|frcr)\b",
    re.IGNORECASE,
)
_TOLD = re.compile(
    r"\b(?:discussed|communicated|called|(?:tele)?phoned|relayed|conveyed) (?:with|to)\b"
    r".{0,40}\b(?:dr|physician|department|team|nurse|ward|\d:?\d\d)\b",
    re.IGNORECASE,
)
_ADVICE = re.compile(
    r"\b(?:(?:bi|li|pi|ti|o|c|cad|lung)[- ]?rads|category|recommend\w*|advised?|suggest\w*"
    r"|follow[- ]?up|discussed|communicated|notified|called|reviewed|key images?|please|correlat\w+"
    r"|(?:tele)?phoned|relayed|conveyed|informed|paged|faxed|acknowledged|letter|agree"
    r"|in \w+ (?:weeks?|months?|years?))\b",
    re.IGNORECASE,
)
_FACT = re.compile(
    r"(?:(?:patient|name|mrn|dob|accession|acc|id|age|sex|date|study|exam|referr|order|account)"
    r"[\w .#/]{0,20}[:#]|(?:patient|case|report|study|accession|mrn)\W{0,3}\w{0,3}\d"
    r"|cc:(?! *dr)|(?:final|preliminary|radiology|imaging) report(?! (?-i:[a-z])))",
    re.IGNORECASE,
)
_IDENTITY = re.compile(r"(?:patient(?: name| id)?|name|mrn|dob) ?[:#]", re.IGNORECASE)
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
    r"^(?:no|all|this|these|we|i)\s|\b(?:is|are|was|were|has|have|may|will|[cw]ould|should|can|might|must|seen|noted|"
    r"(?:show|reveal)(?:s|ed)?|demonstrat\w+|on (?:\w+ )?(?:ct|mri?|us|x-?ray))\b",
    re.IGNORECASE,
)
_COLON = re.compile(r":(?!\d\d)")  # not that of a time
_HISTORY = re.compile(r"CC:(?! *D[Rr])")
_BREASTS = re.compile(r"(?:breast|tissue) (?:composition|density)", re.IGNORECASE)
_STUDY = re.compile(r"(?:study|title)[\w ]{0,20}:", re.IGNORECASE)
_VERDICT = re.compile(r"NORMAL|NEGATIVE|UNREMARKABLE|STABLE|UNCHANGED|ACUTE")
_METHOD = re.compile(r"\b(?:was|were) (?:obtained|performed|acquired)\b[^.]*\.?$")
_LONGEST_NAME, _LONGEST_TITLE, _LONGEST_FRAME = 60, 140, 600


def opens(line: str) -> bool:
    """An exam's name, a letterhead, or a fact such as "Accession: 12"."""
    line = line.strip(" \t*#_=")
    if _FACT.match(line) or _STUDY.match(line):
        return True
    name = _COLON.split(line, 1)[0]
    is_named = len(line) <= _LONGEST_TITLE and (_EXAM.search(name) or _LETTERHEAD.search(name))
    return bool(is_named) and not (line[0].islower() or closes(line) or _SENTENCE.search(line))


def closes(line: str) -> bool:
    """An item of a list, a category, advice or a signature."""
    return bool(_ITEM.match(line.lstrip()) or _ADVICE.search(line) or _SIGNATURE.search(line))


def signs(line: str) -> bool:
    return len(line) <= _LONGEST_TITLE and bool(_SIGNATURE.search(line))


def names_exam(line: str) -> bool:
    return bool(_EXAM.search(line))


def labels_study(line: str) -> bool:
    return bool(_STUDY.match(line))


def signs_off(line: str) -> bool:
    """A signature, or a note of who was told the result."""
    return signs(line) or (len(line) <= 2 * _LONGEST_TITLE and bool(_TOLD.search(line)))


def identifies(line: str) -> bool:
    """A patient's name or number, or a letterhead, which a second exam does not repeat."""
    return is_patient(line) or bool(_LETTERHEAD.search(line) and opens(line))


def is_patient(line: str) -> bool:
    return bool(_IDENTITY.match(line.lstrip(" \t*#_")))


def gives_verdict(line: str) -> bool:
    return bool(_VERDICT.search(line.upper())) or line.startswith("No ")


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
    is_label = _COLON.search(line) and not _FACT.match(line)
    is_loud = line.isupper() and len(line) <= _LONGEST_NAME and not gives_verdict(line)
    return not is_label and (is_loud or not is_prose(line)) and opens(line)


def starts_with_title(line: str) -> bool:
    """As in "Screening mammogram. The breasts are dense."."""
    name, _, rest = line.partition(". ")
    return bool(rest) and len(name) <= _LONGEST_NAME and is_title(name)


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


def tells_method(line: str) -> bool:
    """As in "Two views were obtained.", which may stand in place of a title."""
    return bool(_METHOD.search(line.partition(". ")[0].replace(".", "")))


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
