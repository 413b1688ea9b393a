"""Downloads of the result, and saving and reopening the work. routes.py makes the files."""

from pathlib import PurePath

import streamlit as st

from summarizer import export
from summarizer.summary import Summary
from summarizer.ui.bridge import views
from summarizer.ui.i18n import language, name_of, t
from summarizer.ui.shell.data import Download, MenuData
from summarizer.ui.shell.picker import UPLOADING
from summarizer.ui.state.workspace import workspace


def export_menu(summary: Summary) -> None:
    downloads = []
    for number, source in enumerate(summary.document.sources):
        if export.can_mark(source):
            extension, _ = export.marked_kind(source)
            name = t("file_marked", name=PurePath(source.name).stem) + extension
            label = t("format_marked", name=source.name)
            downloads.append(Download(label=label, path=f"export/{number}", name=name))
    for key, format_ in export.FORMATS.items():
        name = f"summary{format_.extension}"
        downloads.append(Download(label=name_of("format", key), path=f"export/{key}", name=name))
    if workspace().draft:
        downloads.append(Download(label=t("format_draft"), path="export/draft", name="draft.txt"))
    with st.popover(t("export"), icon=":material/download:", key="export"):
        _menu("exports", MenuData(**UPLOADING, downloads=downloads, opensWork=False))


def work_menu() -> None:
    save = Download(label=t("work_save"), path="saved", name="youyaku-work.json")
    with st.popover(t("work_menu"), icon=":material/save:", key="work"):
        _menu("saving", MenuData(**UPLOADING, downloads=[save], opensWork=True))


def _menu(key: str, data: MenuData) -> None:
    views.mount("shell/menu", key, {"strings": language(), **data})
