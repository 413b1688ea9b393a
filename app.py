"""要約ラボ in the browser. Start it with `streamlit run app.py` or `youyaku app`."""

import streamlit as st

from summarizer.ui import server, shell, web
from summarizer.ui.i18n import t

PAGES = {
    "experiment": ":material/science:",
    "highlight": ":material/ink_highlighter:",
    "compare": ":material/compare_arrows:",
    "learn": ":material/school:",
}


def main() -> None:
    shell.start()
    pages = [
        st.Page(f"pages/{name}.py", title=t(f"page_{name}"), icon=icon)
        for name, icon in PAGES.items()
    ]
    shell.show(pages)


app = st.App(main, routes=web.routes(), lifespan=server.lifespan)
