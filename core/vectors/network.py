"""gensim's Word2Vec or FastText network, trained batch by batch on the caller's own thread.

gensim's `train` hands batches to worker threads, which cannot be stopped, and called once an epoch
it takes 40% longer. Its batch routines start no thread: an exception from `progress` ends the work.
They are private, so only this file uses them, and requirements.txt bounds the minor version.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Floats
from ..job_queue import Progress, turn
from .options import Algorithm
from .plan import ENOUGH_TEXT, Plan
from .training_text import TrainingText
from .warm_start import co_occurrences, first_guess

PIECE_LENGTHS = 3, 5
_RATES = {Algorithm.CBOW: 0.042, Algorithm.SKIP_GRAM: 0.025}
_START_LENGTH = 0.6
# The default form does as well in half the epochs from a firmer start, with longer steps.
_DEFAULT_RATE, _DEFAULT_START_LENGTH = 0.054, 1.3
_OWN_WEIGHT = 3
_USUAL_READING = 2_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Weights:
    words: Floats
    """The input layer, a row a word: what Word2Vec calls the word vectors."""
    contexts: Floats
    """The output layer: a second vector for each word, in its role as a neighbour."""
    pieces: Floats | None
    """FastText's vectors for runs of letters, a row a hash bucket."""


class Network:
    """Starts at random, as Word2Vec does."""

    def __init__(self, text: TrainingText, plan: Plan) -> None:
        from gensim.models import FastText, Word2Vec

        shortest, longest = PIECE_LENGTHS
        pieces = {"min_n": shortest, "max_n": longest, "bucket": plan.buckets}
        self.plan = plan
        self.model = (FastText if plan.fasttext else Word2Vec)(
            vector_size=plan.dimensions,
            window=plan.window,
            sg=int(plan.algorithm == Algorithm.SKIP_GRAM),
            negative=5 if plan.classic else 3,
            ns_exponent=0.75 if plan.classic else 1.0,
            # Thinning out common words, as published, would leave a short text with nothing.
            sample=1e-3 if plan.classic and len(text.ids) >= ENOUGH_TEXT else 0,
            min_count=1,
            sorted_vocab=0,
            seed=plan.seed,
            **(pieces if plan.fasttext else {}),
        )
        if self.model.sample:
            counts = dict(zip(text.words, text.counts.tolist(), strict=True))
            self.model.build_vocab_from_freq(counts)
        else:
            _set_vocabulary(self.model, text)
        self.model.running_training_loss = 0.0
        table = self.model.wv
        self.weights = (
            Weights(table.vectors_vocab, self.model.syn1neg, table.vectors_ngrams)
            if plan.fasttext
            else Weights(table.vectors, self.model.syn1neg, None)
        )

    def warm_start(self, text: TrainingText, progress: Progress) -> None:
        plan = self.plan
        length = _DEFAULT_START_LENGTH if plan.default_form else _START_LENGTH
        guess = length * first_guess(text, plan, progress)
        guessed = guess.any(axis=1)
        self.weights.words[guessed] = guess[guessed]
        if (pieces := self.weights.pieces) is not None:
            # A piece starts at the mean of the words that hold it.
            uses = np.zeros((len(pieces), 1), np.float32)
            pieces[:] = 0
            for row, buckets in enumerate(self.model.wv.buckets_word):
                pieces[buckets] += guess[row]
                uses[buckets] += 1
                # Or its many pieces would drown it, and effusion would be nearest to confusion.
                self.weights.words[row] *= _OWN_WEIGHT * (1 + len(buckets))
            pieces /= np.maximum(uses, 1)

    def resume(self, learnt: Weights, text: TrainingText) -> None:
        """Take over what was learnt of the first words. Each other starts among its company."""
        known = len(learnt.words)
        self.weights.words[:known] = learnt.words
        self.weights.contexts[:known] = learnt.contexts
        if self.weights.pieces is not None:
            self.weights.pieces[:] = learnt.pieces
        if self.plan.classic:
            return
        company = co_occurrences(text, window=2)[known:, :known]
        totals = np.asarray(company.sum(axis=1))
        self.weights.words[known:] += company @ learnt.words / np.maximum(totals, 1e-12)

    def epochs(self, text: TrainingText, progress: Progress, pace: float = 1) -> Iterator[int]:
        """Trains, pausing after each epoch. The learning rate falls evenly to zero."""
        plan, train = self.plan, self._batch_routine()
        random = np.random.default_rng(plan.seed)
        # Smaller steps on a longer road leave less to the luck of the seed.
        reading = plan.epochs * min(len(text.ids), plan.words_per_epoch)
        rate = _DEFAULT_RATE if plan.default_form else _RATES[plan.algorithm]
        rate *= pace * min(1, _USUAL_READING / reading) ** 0.25
        for epoch in range(plan.epochs):
            part, read = text.sample(plan.words_per_epoch, random), 0
            for batch in part.shuffled_batches(random):
                share = (epoch + read / len(part.ids)) / plan.epochs
                progress(share, f"Epoch {epoch + 1} of {plan.epochs}")
                train(batch, rate * (1 - share))
                read += sum(map(len, batch))
            yield epoch + 1

    def learn(self, text: TrainingText, progress: Progress, pace: float = 1) -> None:
        for _ in self.epochs(text, progress, pace):
            pass

    def word_vectors(self) -> Floats:
        """As they stand. With FastText, each is the mean of the word's own row and its pieces'."""
        if self.plan.fasttext:
            self.model.wv.adjust_vectors()
        vectors: Floats = self.model.wv.vectors
        return vectors

    def _batch_routine(self) -> Callable[[list[list[str]], float], Any]:
        from gensim.models.fasttext_inner import train_batch_any
        from gensim.models.word2vec_inner import train_batch_cbow, train_batch_sg

        model, (work, hidden) = self.model, np.zeros((2, self.plan.dimensions), np.float32)
        if self.plan.fasttext:
            return lambda batch, rate: train_batch_any(model, batch, rate, work, hidden)
        if self.plan.algorithm == Algorithm.SKIP_GRAM:
            return lambda batch, rate: train_batch_sg(model, batch, rate, work, False)
        return lambda batch, rate: train_batch_cbow(model, batch, rate, work, hidden, False)


def _set_vocabulary(model: Any, text: TrainingText) -> None:
    """As `build_vocab_from_freq` with no thinning, whose loops outlast a short text's training."""
    model.wv.index_to_key = list(text.words)
    model.wv.key_to_index = {word: row for row, word in enumerate(text.words)}
    model.wv.expandos = {"count": text.counts, "sample_int": np.zeros(len(text.words), np.uint32)}
    shares = np.cumsum(text.counts**model.ns_exponent)
    model.cum_table = np.round(shares / shares[-1] * (2**31 - 1)).astype(np.uint32)
    model.prepare_weights()


def trained(text: TrainingText, plan: Plan, progress: Progress) -> Network:
    with turn(progress):
        network = Network(text, plan)
        if not plan.classic:
            network.warm_start(text, progress)
        network.learn(text, progress)
    return network
