import random

from benchmarks.walk import Walk


def test_a_random_walk_ends_each_pause_on_what_the_api_gives(visit):
    walk = Walk(visit(), random.Random(7))
    assert walk.run(50) >= 6
    assert {"paste", "upload", "edit", "undo", "reload"} <= set(walk.log)
