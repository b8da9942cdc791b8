"""A QR code of the current step, for a room to follow on their phones. It is made here."""

import html
from urllib.parse import urlsplit

import streamlit as st

from core.limits import LOOPBACK


def invitation(address: str) -> None:
    """Small, until a click fills the screen with it."""
    import segno

    picture = segno.make(address, error="l", micro=False).png_data_uri(scale=12, border=3)
    is_local = urlsplit(address).hostname in LOOPBACK
    note = "Only this computer can open it. For a room, use a shared server." * is_local
    st.html(
        '<details class="invitation"><summary title="Enlarge or close">'
        f'<img src="{picture}" alt="QR code of this step">'
        f"<span>{html.escape(address)}<small>{note}</small></span></summary></details>",
        width="content",
    )
