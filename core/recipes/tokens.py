"""The spine: every token of a corpus with its term. All views and models read this one array."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Flags, Ints, batches, in_parallel, in_runs, offsets_of, ranges
from ..corpus.documents import Corpus, as_corpus
from ..errors import UserError
from ..text.annotated import Excerpt, Text
from ..text.assertions import Scopes
from ..text.sections import Section
from ..text.sentences import Sentences
from ..text.words.id_runs import find_phrases
from ..text.words.scan import Scan
from ..text.words.tokenizers import Tokenizer
from .look_alikes import find_letters, find_names
from .placeholders import find_placeholders
from .recipe import Normaliser, Recipe, StopList
from .tagging import tag, tag_numbers
from .terms import Dictionary, Drop

NEGATED_PREFIX = "no_"
BATCH_TOKENS = 250_000


@dataclass(frozen=True, eq=False, repr=False)
class Stream:
    """The tokens that have a term, and nothing else. Sentences and documents may be empty."""

    ids: Ints
    sentence_offsets: Ints
    document_offsets: Ints


@dataclass(frozen=True, eq=False, repr=False)
class Tokens:
    corpus: Corpus
    recipe: Recipe
    text: Text
    """The corpus's own, unless the recipe cuts other tokens or only some sections count."""
    terms: list[str]
    """The dictionary, sorted."""
    ids: Ints
    """For each token, its place in `terms`, or a negative Drop."""

    @property
    def scan(self) -> Scan:
        return self.text.scan

    @property
    def sentence_offsets(self) -> Ints:
        return self.text.sentences.offsets

    @property
    def negations(self) -> Scopes | None:
        """Those that the recipe marks."""
        return self.text.negations if self.recipe.negation else None

    @property
    def document_offsets(self) -> Ints:
        return self.scan.document_offsets

    @cached_property
    def kept(self) -> Stream:
        def keep(sentences: tuple[int, int]) -> tuple[Ints, Ints]:
            offsets = self.sentence_offsets[sentences[0] : sentences[1] + 1]
            ids = self.ids[offsets[0] : offsets[-1]]
            kept = np.flatnonzero(ids >= 0)
            return ids[kept], np.diff(np.searchsorted(kept, offsets - offsets[0]))

        parts = in_parallel(keep, batches(self.sentence_offsets, BATCH_TOKENS) or [(0, 0)])
        ids, lengths = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
        sentence_offsets = offsets_of(lengths)
        first_sentences = np.searchsorted(self.sentence_offsets, self.document_offsets)
        return Stream(ids, sentence_offsets, sentence_offsets[first_sentences])

    @cached_property
    def negated(self) -> Flags:
        """For each token, whether it lies in a trigger's scope. All false with negation off."""
        flags = np.zeros(len(self.ids), bool)
        if self.negations:
            flags[ranges(self.negations.starts, self.negations.ends)] = True
        return flags

    def of(self, text: str) -> "Tokens":
        """What the same recipe makes of a query, whether the corpus has its terms or not."""
        query = as_corpus([text])
        return apply_recipe(query, query.text.cut_by(self.recipe.cutting), self.recipe, self.scan)

    def terms_of(self, text: str) -> list[str]:
        query = self.of(text)
        return [query.terms[term] for term in query.kept.ids]


def find_term(terms: list[str], term: str) -> int | None:
    """The place of `term` in sorted `terms`."""
    place = bisect_left(terms, term)
    return place if terms[place : place + 1] == [term] else None


def tokenize(corpus: Corpus, recipe: Recipe, sections: Sequence[Section] = ()) -> Tokens:
    return apply_recipe(corpus, corpus.text.cut_by(recipe.cutting).only(sections), recipe)


def apply_recipe(corpus: Corpus, text: Text, recipe: Recipe, known: Scan | None = None) -> Tokens:
    """The steps after cutting. A query takes its missing accents from the `known` corpus."""
    scanned = text.scan
    dictionary = Dictionary(recipe, () if recipe.english else (known or scanned).folded)
    ids = _looked_up(dictionary.codes(scanned), scanned.ids, np.empty_like(scanned.ids))
    if recipe.normalising == Normaliser.CONTEXT or recipe.parts_of_speech:
        _apply_tags(ids, dictionary, scanned, text.sentences, recipe)
    if recipe.stop_list == StopList.CLINICAL or recipe.normalising == Normaliser.LEMMA:
        _keep_names(ids, dictionary, scanned, text.sentences, recipe)
    if recipe.tokenizer == Tokenizer.CLINICAL:
        ids[text.sentences.list_numbers] = Drop.LIST_NUMBER
        masked = find_placeholders(scanned)
        ids[masked[ids[masked] != Drop.PUNCTUATION]] = Drop.REMOVED_NAME_OR_DATE
    if recipe.phrases:
        _join_phrases(ids, dictionary, scanned, text.sentences, recipe)
    if isinstance(text, Excerpt):
        _drop_other_sections(ids, text)
    if recipe.negation:
        _mark_negated(ids, dictionary, text.negations)
    return Tokens(corpus, recipe, text, sort_terms(ids, list(dictionary.ids)), ids)


def _drop_other_sections(ids: Ints, text: Excerpt) -> None:
    if not len(text.starts):
        raise UserError(
            f"{text.notice} Choose other sections, or none. "
            "If the sections are a table's columns, choose them as text columns."
        )
    edges = np.zeros(len(ids) + 1, np.int8)
    edges[text.starts] += 1
    edges[text.ends] -= 1
    ids[np.cumsum(edges[:-1], dtype=np.int8) == 0] = Drop.OTHER_SECTION


def _apply_tags(
    ids: Ints, dictionary: Dictionary, scanned: Scan, sentences: Sentences, recipe: Recipe
) -> None:
    wanted = tag_numbers(recipe.parts_of_speech)
    tagged = tag(scanned, sentences.offsets)
    if wanted:
        ids[(ids >= 0) & ~np.isin(tagged.tags, wanted)] = Drop.PART_OF_SPEECH
    if recipe.normaliser == Normaliser.CONTEXT:
        words = (ids >= 0) & scanned.matching(r"^\pL+$")[scanned.ids]
        terms = [dictionary.add(dictionary.spelled(lemma)) for lemma in tagged.lemmas]
        ids[words] = np.array(terms, np.int32)[tagged.lemma_ids[words]]


def _keep_names(
    ids: Ints, dictionary: Dictionary, scanned: Scan, sentences: Sentences, recipe: Recipe
) -> None:
    """US and TIPS escape the clinical stop list and the lemmas. Other lists and stems are blind."""
    names = (find_names if recipe.english else find_letters)(scanned, sentences.offsets)
    stopped = (ids[names] == Drop.STOP_WORD) & (recipe.stop_list == StopList.CLINICAL)
    names = names[stopped | (ids[names] >= 0) & (recipe.normalising == Normaliser.LEMMA)]
    words, word_of = np.unique(scanned.ids[names], return_inverse=True)
    terms = [dictionary.add(dictionary.spelled(scanned.words[word])) for word in words.tolist()]
    ids[names] = np.array(terms, np.int32)[word_of]


def _join_phrases(
    ids: Ints, dictionary: Dictionary, scanned: Scan, sentences: Sentences, recipe: Recipe
) -> None:
    """A phrase matches in any inflection, with or without hyphens. Its first token takes it."""
    phrases = dictionary.phrases()
    symbols = {form: at for at, form in enumerate(sorted(set().union(*phrases)), 1)}
    places = scanned.positions(~scanned.among({"-"}))
    matches = find_phrases(
        scanned.ids[places],
        np.array([symbols.get(form, 0) for form in map(dictionary.form, scanned.words)], np.int32),
        [[symbols[form] for form in phrase] for phrase in phrases],
        np.searchsorted(places, sentences.offsets),
    )
    joined = places[ranges(matches.starts, matches.ends)]
    ids[joined[ids[joined] != Drop.PUNCTUATION]] = Drop.PHRASE
    terms = np.array([dictionary.add("_".join(phrase)) for phrase in phrases])
    ids[places[matches.starts]] = terms[matches.phrases]


def _mark_negated(ids: Ints, dictionary: Dictionary, negations: Scopes) -> None:
    """Give negated tokens their own terms. A trigger that negates a term has then done its job."""
    scopes = ranges(negations.starts, negations.ends)
    has_term = ids[scopes] >= 0
    firsts = offsets_of(negations.ends - negations.starts)[:-1]
    spent = np.logical_or.reduceat(has_term, firsts)
    scopes = scopes[has_term]
    terms = list(dictionary.ids)
    negated = np.zeros(len(terms), np.int32)
    for term in np.flatnonzero(np.bincount(ids[scopes])).tolist():
        negated[term] = dictionary.add(NEGATED_PREFIX + terms[term])
    ids[scopes] = negated[ids[scopes]]
    triggers = ranges(negations.cue_starts[spent], negations.cue_ends[spent])
    ids[triggers[ids[triggers] != Drop.PUNCTUATION]] = Drop.NEGATION_TRIGGER


def sort_terms(ids: Ints, terms: list[str]) -> list[str]:
    """Renumber `ids` in place by the alphabet, leaving out terms that no token has any more."""
    # Drops index these tables from their end.
    used = np.zeros(len(terms) + len(Drop), bool)
    in_runs(lambda run: used.put(ids[run], True), len(ids))
    order = sorted(np.flatnonzero(used[: len(terms)]).tolist(), key=terms.__getitem__)
    renumbered = np.arange(len(used), dtype=np.int32) - len(used)
    renumbered[order] = np.arange(len(order))
    _looked_up(renumbered, ids, ids)
    return [terms[term] for term in order]


def _looked_up(table: Ints, ids: Ints, out: Ints) -> Ints:
    in_runs(lambda run: table.take(ids[run], out=out[run], mode="wrap"), len(ids))
    return out
