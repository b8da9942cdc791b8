"""A visitor without a browser: it speaks Streamlit's protocol, so thirty cost little to run."""

import time
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect


class Client:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.seconds: list[tuple[float, str]] = []
        self.received = bytearray()
        self.failures = 0
        self._page = self._query = ""
        self._widgets: dict[str, str] = {}

    @classmethod
    async def join(cls, url: str) -> "Client":
        address = url.replace("http", "ws", 1) + "_stcore/stream"
        return cls(await connect(address, max_size=None, ping_interval=None, proxy=None))

    async def open(self, page: str, query: str = "") -> None:
        self._page, self._query = page, query
        await self._run(f"open {page or 'home'}")

    async def set(self, key: str, **value: Any) -> None:
        """`value` is one field of Streamlit's WidgetState, such as string_value."""
        await self._run(key, WidgetState(id=self._widgets[key], **value))

    async def _run(self, action: str, *changes: WidgetState) -> None:
        request = BackMsg()
        request.rerun_script.page_name = self._page
        request.rerun_script.query_string = self._query
        request.rerun_script.widget_states.widgets.extend(changes)
        start = time.perf_counter()
        await self.socket.send(request.SerializeToString())
        while True:
            data = await self.socket.recv(decode=False)
            self.received += data
            message = ForwardMsg.FromString(data)
            if kind := message.delta.new_element.WhichOneof("type"):
                self.failures += kind == "exception"
                if name := getattr(getattr(message.delta.new_element, kind), "id", ""):
                    self._widgets[name.split("-", 2)[-1]] = name
            done = message.WhichOneof("type") == "script_finished"
            if done and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                self.seconds.append((time.perf_counter() - start, action))
                return
