"""What docs/classroom.md promises, where Streamlit has no option for it.

This reaches into Streamlit's internals. tests/browser/test_server.py shows whether it still works.
"""

import asyncio
import gc
import sys
from types import SimpleNamespace
from typing import Any

import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit import net_util, runtime

_SWEEP_SECONDS = 15


def stay_inside() -> None:
    """Contact nothing, and write nothing to disk."""
    # At a handshake from an origin that it does not know, Streamlit would look up our addresses,
    # the public one at an outside service. A page that we served never needs that.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    # Its own uploader would put a file of over 1 MB in a temporary file.
    MultiPartParser.spool_max_size = sys.maxsize


async def forget_those_who_left() -> None:
    """Streamlit drops an expired session only when someone else leaves, and never closes it."""
    server: Any = runtime.get_instance()
    known: dict[str, Any] = {}
    while True:
        await asyncio.sleep(min(_SWEEP_SECONDS, st.get_option("server.disconnectedSessionTTL") / 2))
        server._session_mgr._session_storage._cache.expire()
        living = {info.session.id: info.session for info in server._session_mgr.list_sessions()}
        gone, known = [known[key] for key in known.keys() - living.keys()], living
        if gone:
            while gone:
                gone.pop().shutdown()  # which frees its uploads
            await _serve_nobody(server)
            gc.collect()  # a session's objects refer to each other


async def _serve_nobody(server: Any) -> None:
    """Streamlit's main loop holds the session that it served last, until it serves another."""
    nobody = SimpleNamespace(client_context=None, write_forward_msg=lambda _: None)
    session = server.connect_session(nobody, {})
    server._enqueued_some_message()
    await asyncio.sleep(0.2)
    server.close_session(session)
