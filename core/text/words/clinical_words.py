"""What counts as one word in a report, and the one spelling that its variants share."""

import re
import unicodedata
from itertools import accumulate

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_HYPHENS = "\u2010\u2011\u2012\u2013\u2212"
_APOSTROPHES = "’‘ʼ`´"
_PLAIN = str.maketrans(
    dict.fromkeys(_INVISIBLE) | dict.fromkeys(_HYPHENS, "-") | dict.fromkeys(_APOSTROPHES, "'")
)

_HYPHEN = f"[-{_HYPHENS}]"
_INSIDE = rf"[\p{{L}}\p{{M}}\p{{N}}{_INVISIBLE}]"
_WORD = rf"[\p{{L}}\p{{N}}]{_INSIDE}*"
_END = rf"(?!{_INSIDE})"
_NUMBER = r"(?:\d+(?:,\d{3}(?!\d))*(?:\.\d+|,\d\d?(?![\d,]))?|(?<![\w.])\.\d+)"
_UNITS = (
    "[mcµμu]?m[23²³]?|[mkµμu]?g|mcg|[md]?l|cc|hu|mmhg|mci|mbq|m?gy|[mk]?hz|kvp?|fr|t|ms|msec|sec"
    "|mins?|hrs?|wks?|yrs?|yo|bpm|days?|weeks?|months?|years?|degrees?"
)
# Alone, "non" would leave "displaced" looking affirmed.
_PREFIXES = (
    "non|un|pre|post|intra|extra|inter|peri|para|retro|supra|infra|sub|trans|anti|hyper|hypo|iso"
    "|re|co|semi|hemi|multi|bi|tri|micro|pseudo"
)

# The first alternative that fits wins.
# Plain words and marks come first, which spares most of the text the rest of this list.
_PLAIN_WORD = r"\p{L}++(?=[\n\t ,;:)])|[,;:()]|\d++(?=[\n\t ;)])|-(?=\p{L}{3})|\p{L}{7,}+(?=[-/])"
CLINICAL_WORD = "{}|(?i:{})".format(
    _PLAIN_WORD,
    "|".join(
        [
            rf"(?!t1/t2)[ctls]\d\d?(?:(?:{_HYPHEN}|/)[ctls]?\d\d?)+{_END}",  # L4-L5, C5/6
            r"(?<=\d|[cm]m|\n)x(?=\.?\d)|[cm]m(?=x\.?\d)",  # 2x3, 2cmx3cm
            rf"\d{{4}}-\d\d-\d\d{_END}",  # 2024-01-05
            rf"(?:v\d\.\d+|[234]{_HYPHEN}d){_END}",  # v2.1, 3-D
            rf"[tr]2\*|\+/?{_HYPHEN}|(?:\+|{_HYPHEN})ve{_END}",  # T2*, +/-, -ve
            rf"(?:her{_HYPHEN}2|in{_HYPHEN}111){_END}",  # else lost as stop words
            rf"\d+(?:[/:]\d+)+{_END}",  # 120/80, 3:00
            rf"(?:(?<=[\n(=]){_HYPHEN})?{_NUMBER}(?={_END}|x\.?\d|[cm]mx|(?:{_UNITS}){_END})",
            rf"(?<!/)[a-z]/[a-z]{_END}|w/{_END}",  # r/o, s/p
            rf"[a-z](?:\.[a-z])+{_END}",  # b.i.d
            rf"(?:(?:{_PREFIXES}){_HYPHEN})+\p{{L}}{_INSIDE}*",  # non-displaced
            rf"(?:[b-z]|[ltpo]i(?=.rads)|covid|tc|ca|ga|ki){_HYPHEN}{_WORD}",  # x-ray, Tc-99m
            rf"(?:er|pr|her2)(?:\+|{_HYPHEN}){_END}",  # receptor status
            rf"{_WORD}(?:[{_APOSTROPHES}']{_WORD})*",
            r"[<>]=|_{3,}",
        ]
    ),
)

_FUNCTION_WORDS = """
a an the this that these those there here
i me my myself we us our ours you your yours he him his himself she her hers herself it its itself
they them their theirs themselves who whom whose which what
am is are was were be been being has have had having do does did doing will shall
and or but as than then so also thus therefore however although though because whereas while
of to in on at by for from with into onto upon about via per all such
i'm i've i'd i'll we're we've we'd we'll you're you've they're they've he'd she'd
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
"""The clinical stop list. Words of negation, doubt, side, position, time and amount stay."""

SIGNS = frozenset({"<", ">", "≤", "≥", "%", "+", "±", "°", "~", "x", "↑", "↓"})
"""Marks that carry meaning in a report, where other punctuation does not."""

_RESPELLED = {"<=": "≤", ">=": "≥", "×": "x", "+/-": "±", "+-": "±", "≈": "~", "⩽": "≤", "⩾": "≥"}
_PREFIXED = re.compile(rf"^(?:(?:{_PREFIXES}|[ltpo]i(?=-rads))-)+", re.IGNORECASE)
_LEVELS = re.compile(r"[ctls]\d\d?(?:[-/][ctls]?\d\d?)+", re.IGNORECASE)
_NUMBER_FORMS = re.compile(r"^(?=\.\d)|(?<=\d),(?=\d{3})")
_IDLE_HYPHEN = re.compile(r"(?<=^her)-|(?<=^\d)-(?=d$)", re.IGNORECASE)
_POSSESSIVE = re.compile(r"'s$", re.IGNORECASE)


def typed_plainly(word: str) -> str:
    """Undo typography: ligatures, soft hyphens, curly apostrophes, decomposed accents."""
    return word if word.isascii() else unicodedata.normalize("NFKC", word.translate(_PLAIN))


def is_prefix(word: str) -> bool:
    return bool(_PREFIXED.fullmatch(f"{word}-"))


def clinical_spelling(word: str) -> str:
    """One spelling for L4-5 and L4/L5, non-displaced and nondisplaced, Crohn's and Crohn."""
    word = word if word.isascii() else typed_plainly(word)
    if word.isalnum():
        return word
    if _LEVELS.fullmatch(word):
        levels = re.split("[-/]", word)
        return "-".join(accumulate(levels, lambda above, level: above[0] * level.isdigit() + level))
    word = _NUMBER_FORMS.sub(lambda found: "" if found[0] else "0", word)  # .5 and 1,200
    word = _IDLE_HYPHEN.sub("", word).replace("⁄", "/")
    word = _PREFIXED.sub(lambda prefix: prefix[0].replace("-", ""), word)
    return _RESPELLED.get(word) or _POSSESSIVE.sub("", word)
