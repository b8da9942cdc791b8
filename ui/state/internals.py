"""All that rests on Streamlit's private names. requirements.txt holds it to the tested version."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from starlette.formparsers import MultiPartParser
from streamlit import config
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime import Runtime, runtime_util
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.state.common import is_element_id, user_key_from_element_id

_POLL_SECONDS, _LONGEST_WAIT_SECONDS = 0.002, 10
_start_run, _stop_run = AppSession.request_rerun, AppSession.request_script_stop


@dataclass(frozen=True)
class Message:
    """How one message from the browser differs from its last, by the widgets' keys."""

    repeated: frozenset[str] = frozenset()
    changed: frozenset[str] = frozenset()


@dataclass
class _Line:
    """A session's messages, waiting in order.

    With `runner.fastReruns` a message stops the run before it, even one whose callbacks have not
    been called, and that click is gone. So each waits until the one before has been heard.
    """

    waiting: deque[ClientState | None] = field(default_factory=deque)
    values: dict[str, int] = field(default_factory=dict)
    unheard: Message | None = None
    since: float = 0

    def advance(self, session: AppSession) -> None:
        if self.unheard is None or time.monotonic() - self.since > _LONGEST_WAIT_SECONDS:
            state = self.waiting.popleft()
            self.unheard, self.since = self._compare(state), time.monotonic()
            _start_run(session, state)
        if self.waiting:
            asyncio.get_running_loop().call_later(_POLL_SECONDS, self.advance, session)

    def _compare(self, state: ClientState | None) -> Message:
        before, self.values, pressed = self.values, {}, set()
        for widget in state.widget_states.widgets if state else ():
            key = user_key_from_element_id(widget.id) or widget.id
            if "trigger" in (widget.WhichOneof("value") or ""):
                pressed.add(key)
            else:
                self.values[key] = hash(widget.SerializeToString())
        both = before.keys() & self.values.keys()
        repeated = frozenset(key for key in both if before[key] == self.values[key])
        return Message(repeated, frozenset(both - repeated | pressed))


_lines: dict[str, _Line] = {}


def adapt_server(upload_megabytes: int) -> None:
    """Once for the server, before a first upload can arrive."""
    AppSession.request_rerun = _wait_in_line  # type: ignore[method-assign, assignment]
    AppSession.request_script_stop = _stop_once_heard  # type: ignore[method-assign, assignment]
    MultiPartParser.spool_max_size = 0  # or an upload of over 1 MB goes to a temporary file
    config.set_option("server.maxUploadSize", upload_megabytes)
    # Past this the socket closes without a word, so it must not be the lower of the two limits.
    runtime_util._max_widget_state_size_bytes = largest_message()


def _wait_in_line(session: AppSession, state: ClientState | None) -> None:
    line = _lines.setdefault(session.id, _Line())
    line.waiting.append(state)
    if len(line.waiting) == 1:
        line.advance(session)


def _stop_once_heard(session: AppSession) -> None:
    """A reload stops the run, and must not take the last click with it."""
    if not ((line := _lines.get(session.id)) and (line.unheard or line.waiting)):
        _stop_run(session)


@contextmanager
def taken_message() -> Iterator[Message]:
    """The message that began this run, whose callbacks are done. After it, the next comes in."""
    line = _lines.get(session_id(), _Line())
    message = line.unheard
    yield message or Message()
    if message:
        line.unheard = None


def forget_absent_widgets() -> None:
    """After a whole run. Streamlit keeps the callbacks of every widget that it has ever drawn, and
    with them the results and old documents that they refer to."""
    if not (context := get_script_run_ctx()):
        return
    known = context.session_state._state._new_widget_state.widget_metadata
    drawn, sent = context.shared.widget_ids_this_run.snapshot(), _lines.get(context.session_id)
    # A component's triggers have an entry of their own, whose name is no widget's.
    for name in filter(is_element_id, known.keys() - drawn):
        # One that the browser still showed may have a click on its way.
        if not (sent and user_key_from_element_id(name) in sent.values):
            known.pop(name, None)


def largest_message() -> int:
    """In bytes. The browser sends all boxes of a page in one message."""
    return runtime_util.get_max_message_size_bytes()


def session_id() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def is_serving() -> bool:
    """False under AppTest, which has no server."""
    return Runtime.exists() and type(Runtime.instance()) is Runtime


def is_connected(session: str) -> bool:
    return Runtime.instance().is_active_session(session)


def release_uploads(file_ids: Iterable[str]) -> None:
    """Streamlit would keep its own copy of each file for as long as the session."""
    files = Runtime.instance().uploaded_file_mgr
    for file_id in file_ids:
        files.remove_file(session_id(), file_id)  # type: ignore[attr-defined]


def close_disconnected_sessions(gone_before: set[str]) -> set[str]:
    """Closes the sessions of `gone_before` that are still gone, and returns those gone now.

    Streamlit would free them, their uploads and their downloads only when someone next clicks.
    """
    runtime = Runtime.instance()
    sessions = runtime._session_mgr.list_sessions()
    gone = {each.session.id: each.session for each in sessions if not each.client}
    for name in gone.keys() & gone_before:
        _lines.pop(name, None)
        # Streamlit's loop keeps hold of the last session that it saw.
        state = gone[name].session_state
        state.clear()
        state._new_widget_state.widget_metadata.clear()
        runtime._close_inactive_session_on_event_loop(name)
    # A finished download is marked by one call, and removed by the next.
    runtime.media_file_mgr.remove_orphaned_files()
    return gone.keys() - gone_before
