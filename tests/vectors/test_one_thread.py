import gc
import threading
import weakref

from threadpoolctl import threadpool_info

import core
from core.compare.document_map import cluster_documents
from core.vectors.algebra import one_thread


def blas_threads():
    return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}


def test_the_limit_holds_until_the_last_of_two_threads_leaves():
    with one_thread():
        pass
    before, entered, release = blas_threads(), threading.Event(), threading.Event()

    def first():
        with one_thread():
            entered.set()
            release.wait()

    thread = threading.Thread(target=first)
    thread.start()
    entered.wait()
    with one_thread():
        release.set()
        thread.join()
        assert blas_threads() == {1}
    assert blas_threads() == before


def test_nothing_holds_a_visitors_thread(statements):
    def visit():
        core.train_vectors(statements, reference=False)
        cluster_documents(statements, core.map_documents(statements), 2)

    thread = threading.Thread(target=visit)
    thread.start()
    thread.join()
    watched = weakref.ref(thread)
    del thread
    gc.collect()
    assert watched() is None
