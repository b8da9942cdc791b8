import pytest

from ui.state.events import Event, Inbox
from ui.state.internals import Message


def accepted(events, repeated=(), changed=(), page="home"):
    box = Inbox(heard=events, mirrored={"term", "view", "box"}, page="home")
    message = Message(frozenset(repeated), frozenset(changed))
    return [event.key for event in box.sort(message, page)]


def event(key, **facts):
    return Event(print, key, **facts)


@pytest.mark.parametrize(
    ("stale", "repeated"), [(event("term"), {"term"}), (event("term", seen_before=True), ())]
)
def test_an_old_value_is_dropped_when_something_else_caused_the_message(stale, repeated):
    assert accepted([stale, event("view")], repeated, {"view"}) == ["view"]
    assert accepted([stale], repeated, {"an-expander"}) == []
    assert accepted([stale], repeated, page="terms") == []


def test_going_back_to_a_value_that_the_server_replaced_is_the_users_choice():
    assert accepted([event("term", seen_before=True)], {"term"}) == ["term"]


def test_two_repeated_values_cannot_both_be_the_cause():
    assert accepted([event("term"), event("view")], {"term", "view"}) == []


def test_typing_comes_before_the_tap_that_ended_it():
    assert accepted([event("view"), event("box", typed=True)]) == ["box", "view"]
