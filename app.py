"""要約ラボ in the browser. Start it with `streamlit run app.py` or `youyaku app`."""

import streamlit as st

from summarizer.ui import server
from summarizer.ui.i18n import t
from summarizer.ui.shell import frame

PAGES = {
    "experiment": ":material/science:",
    "highlight": ":material/ink_highlighter:",
    "compare": ":material/compare_arrows:",
    "learn": ":material/school:",
}


def main() -> None:
    frame.start()
    pages = [
        st.Page(f"pages/{name}.py", title=t(f"page_{name}"), icon=icon)
        for name, icon in PAGES.items()
    ]
    frame.show(pages)


app = st.App(main, routes=server.routes(), lifespan=server.lifespan)
