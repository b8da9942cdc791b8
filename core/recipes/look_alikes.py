"""Words that only look like function words or plurals: US, ALL, TIPS, the A of hepatitis A."""

from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Ints, on_boundary, row_of
from ..text.words.clinical_words import FUNCTION_WORDS
from ..text.words.lexicon import word_set
from ..text.words.scan import Scan

_ABBREVIATIONS = word_set(
    "a us all as or it am at be he me on is an who his tips aids men nets poems caps mars taps met"
)
_END = ". , ; : ) ? !"
_DESIGNATED = """hepatitis hep type types vitamin grade class group stage influenza flu factor
category zone segment stanford weber pugh child dukes asia hemoglobin haemoglobin protein
immunoglobulin lipoprotein cyclosporin cyclosporine troponin twin hemophilia haemophilia"""
_NUMBERED = """ level phase chiari harris bosniak garden mobitz fort lefort schatzker debakey nyha
rads birads nerve cn lead angiotensin collagen"""


class _Sign(NamedTuple):
    """The company that marks a word as a name, even in capitals. An empty list fits any word."""

    word: str
    before: str = ""
    after: str = ""
    any_case: bool = False


_SIGNS = [
    _Sign("a", before=_DESIGNATED, any_case=True),
    _Sign("a", after=". , ; : ) - / and or fib", any_case=True),
    _Sign("a", before="figure fig panel part image"),
    _Sign("i", before=_DESIGNATED + _NUMBERED, any_case=True),
    _Sign("i", after=". ; : ) - /", any_case=True),
    _Sign("in", after="phase", any_case=True),
    _Sign("in", before="t1 t2 t1w", after="- / and", any_case=True),
    _Sign("his", before="of", after=_END + " bundle", any_case=True),
    _Sign("who", after="grade class classification type criteria", any_case=True),
    _Sign("us", before="doppler duplex abdominal pelvic renal transvaginal", any_case=True),
    _Sign("us", after="guided guidance image images scan exam examination", any_case=True),
    # Or else "with and without contrast" would read "without contrast".
    _Sign("with", after="and or / &", any_case=True),
    _Sign("with", before="and / &", after="contrast iv intravenous gadolinium", any_case=True),
    _Sign("it", after="band", any_case=True),
    _Sign("or", before="the", any_case=True),
    _Sign("as", before="mild moderate severe critical known of", after=_END + " with and s/p"),
    _Sign("all", before="cell relapsed refractory childhood pediatric paediatric b t"),
    _Sign("all", before="of with for known h/o", after=_END + " in on status s/p post who and"),
    _Sign("tips", before="patent post s/p a"),
    _Sign("tips", after="shunt stent procedure placement revision is was"),
    _Sign("tips", before="(", after=")"),
    _Sign("aids", before="hiv / of with and known advanced", any_case=True),
    _Sign("aids", after="- related defining"),
    _Sign("men", after="1 2 2a 2b syndrome type"),
]
_BEFORE_THE_PRONOUN_US = word_set(
    "allow allows allowing let lets letting contact call give gave tell told help join notify"
)


def find_names(scanned: Scan, sentence_offsets: Ints) -> Ints:
    """The tokens that are abbreviations or designators, which keep their spelling."""
    signed = {sign.word for sign in _SIGNS if sign.any_case} | {"am"}
    upper = scanned.in_capitals
    listed = upper & scanned.among(_ABBREVIATIONS)
    found = scanned.positions(listed | scanned.among(signed))
    if not len(found):
        return found
    word, before, after = (scanned.at(found + step).astype(np.intp) for step in (0, -1, 1))
    starts_sentence = np.zeros(len(scanned.ids) + 1, bool)
    starts_sentence[sentence_offsets] = True
    first, last = starts_sentence[found], starts_sentence[found + 1]

    is_name = scanned.among({"am"})[word] & ~first
    is_name[is_name] = scanned.fits(r"^\d[\d:.]*$", found[is_name] - 1)
    for sign in _SIGNS:
        fitting = scanned.among({sign.word}) & (upper | sign.any_case)
        if not fitting.any():
            continue
        fits = np.flatnonzero(fitting[word])
        if sign.before:
            fits = fits[~first[fits] & scanned.among(sign.before.split())[before[fits]]]
        if sign.after:
            follows = scanned.among(sign.after.split())[after[fits]]
            fits = fits[np.where(last[fits], "." in sign.after, follows)]
        is_name[fits] = True

    # Capitals tell an abbreviation, unless everything near it is in capitals too.
    at = np.flatnonzero(listed[word])
    stands_out = _stands_out(scanned, found[at], sentence_offsets)
    is_article = scanned.among({"a"})[word[at]] & (
        first[at]
        | ~scanned.fits(r"^\pL*\p{Ll}$", found[at] - 1)
        | on_boundary(scanned.line_offsets, found[at])
    )
    is_us = scanned.among({"us"})[word[at]]
    is_us &= first[at] | ~scanned.among(_BEFORE_THE_PRONOUN_US)[before[at]]
    is_name[at] |= stands_out & ~is_article | is_us | first[at] & last[at]
    names: Ints = found[is_name]
    return names


def find_letters(scanned: Scan, sentence_offsets: Ints) -> Ints:
    """In other languages, a lone capital after a word in small letters: hépatite C, tipo A."""
    found = scanned.positions(scanned.in_capitals & (scanned.lengths == 1))
    is_name = scanned.matching(r"\p{Ll}$")[scanned.at(found - 1)]
    is_name &= ~scanned.among({"'"})[scanned.at(found + 1)] & ~on_boundary(sentence_offsets, found)
    names: Ints = found[is_name]
    return names


def _stands_out(scanned: Scan, found: Ints, sentence_offsets: Ints) -> Flags:
    sentence = row_of(sentence_offsets, found)[:, None]
    near = found[:, None] + np.array([-1, 1, -2, 2, -3, 3])
    inside = (sentence_offsets[sentence] <= near) & (near < sentence_offsets[sentence + 1])
    # Units such as mm stay small even in a report in capitals, and acronyms are short.
    function_word, words = scanned.among(FUNCTION_WORDS | {"no", "not"}), scanned.at(near)
    quiet = scanned.fits(r"^\pL\p{Ll}{2}", near) | (function_word & ~scanned.in_capitals)[words]
    loud = (scanned.in_capitals & (scanned.lengths >= np.where(function_word, 2, 5)))[words]
    quiet, loud = quiet & inside, loud & inside
    return np.asarray(quiet.any(axis=1) & (~loud[:, :2].any(axis=1) | quiet[:, :2].any(axis=1)))
