"""A visitor without a browser: it speaks Streamlit's protocol, so thirty cost little to run."""

import asyncio
import time
from typing import Any
from uuid import uuid4

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect


class Client:
    def __init__(self, url: str, socket: ClientConnection) -> None:
        self.url, self.socket = url, socket
        self.seconds: list[tuple[float, str]] = []
        self.received = bytearray()
        self.failures = 0
        self._page = self._query = self._session = ""
        self._widgets: dict[str, str] = {}
        self._files: dict[str, str] = {}

    @classmethod
    async def join(cls, url: str) -> "Client":
        address = url.replace("http", "ws", 1) + "_stcore/stream"
        return cls(url, await connect(address, max_size=None, ping_interval=None, proxy=None))

    async def open(self, page: str, query: str = "") -> None:
        self._page, self._query = page, query
        await self._run(f"open {page or 'home'}")

    async def set(self, key: str, **value: Any) -> None:
        """`value` is one field of Streamlit's WidgetState, such as string_value."""
        await self._run(key, WidgetState(id=self._widgets[key], **value))

    async def upload(self, name: str, data: bytes) -> None:
        """To the uploader that was drawn last."""
        file_id, start = str(uuid4()), time.perf_counter()
        await asyncio.to_thread(self._put, f"{self._session}/{file_id}", name, data)
        key = next(key for key in reversed(self._widgets) if key.startswith("upload-"))
        state = WidgetState(id=self._widgets[key])
        state.file_uploader_state_value.uploaded_file_info.add(file_id=file_id, name=name)
        await self._run("upload", state, start=start)

    async def download(self, name: str) -> int:
        """The size of the file whose button's key holds `name`, or 0 if none is offered."""
        if not (files := [id for key, id in self._files.items() if name in key]):
            return 0
        request = BackMsg()
        asked = request.backend_operation_request
        asked.request_id, asked.session_id = name, self._session
        asked.deferred_file.file_id = files[-1]
        await self.socket.send(request.SerializeToString())
        while not (answer := (await self._receive()).backend_operation_response).request_id:
            pass
        self.failures += bool(answer.error_msg)
        address = self.url + answer.deferred_file.url.lstrip("/")
        return len((await asyncio.to_thread(requests.get, address)).content)

    def _put(self, path: str, name: str, data: bytes) -> None:
        with requests.Session() as web:
            token = web.get(self.url + "_stcore/health").cookies["_streamlit_xsrf"] or ""
            address, files = f"{self.url}_stcore/upload_file/{path}", {"file": (name, data)}
            web.put(address, files=files, headers={"X-Xsrftoken": token}).raise_for_status()

    async def _run(self, action: str, *changes: WidgetState, start: float = 0) -> None:
        request = BackMsg()
        request.rerun_script.page_name = self._page
        request.rerun_script.query_string = self._query
        request.rerun_script.widget_states.widgets.extend(changes)
        start = start or time.perf_counter()
        await self.socket.send(request.SerializeToString())
        while True:
            message = await self._receive()
            done = message.WhichOneof("type") == "script_finished"
            if done and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                self.seconds.append((time.perf_counter() - start, action))
                return

    async def _receive(self) -> ForwardMsg:
        data = await self.socket.recv(decode=False)
        self.received += data
        message: ForwardMsg = ForwardMsg.FromString(data)
        self._session = message.new_session.initialize.session_id or self._session
        block, element = message.delta.add_block, message.delta.new_element
        self.failures += element.HasField("exception")
        for holder in (block, element):
            widget = getattr(holder, holder.WhichOneof("type") or "", None)
            if name := getattr(widget, "id", ""):
                self._widgets[key := name.split("-", 2)[-1]] = name
                if file := getattr(widget, "deferred_file_id", ""):
                    self._files[key] = file
        return message
