import threading

from ui.state.queueing import stepping_aside, turn_for

SMALL, USUAL, HUGE = 100, 1_000_000, 10_000_000


def must_wait(characters):
    """Whether another visitor is told to wait just now."""
    told = []

    def give_up(ahead):
        told.append(ahead)
        raise InterruptedError

    def visit():
        try:
            with turn_for(characters, give_up):
                pass
        except InterruptedError:
            return

    (other := threading.Thread(target=visit)).start()
    other.join()
    return bool(told)


def test_only_huge_text_waits_for_huge_text():
    with turn_for(HUGE), stepping_aside():
        assert [must_wait(size) for size in (SMALL, USUAL, HUGE)] == [False, False, True]
    assert not must_wait(HUGE)


def test_two_usual_runs_go_at_once_and_one_that_waits_for_a_job_makes_room():
    with turn_for(USUAL), turn_for(USUAL):
        assert must_wait(USUAL)
        with stepping_aside():
            assert not must_wait(USUAL)
    assert not must_wait(USUAL)
