"""しくみ: each algorithm, one step at a time, on a sample or the reader's own text."""

import streamlit as st

from summarizer.text.words import DEFAULT_POS
from summarizer.ui.i18n import language, name_of, t
from summarizer.ui.learn import LESSONS
from summarizer.ui.learn.material import opening_of, sample_text, word_filter
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.bound import choice
from summarizer.ui.widgets.notices import notice

work = workspace()
lesson = work.lesson if work.lesson in LESSONS else next(iter(LESSONS))

with st.container(horizontal=True, horizontal_alignment="distribute", key="toolbar"):
    choice(
        st.segmented_control,
        "lesson",
        lesson,
        lambda name: setattr(work, "lesson", name),
        LESSONS,
        wrap=True,
        required=True,
    )
    choice(
        st.segmented_control,
        "material",
        work.material,
        lambda name: setattr(work, "material", name),
        ("sample", "chosen"),
        required=True,
    )

text = sample_text(f"lesson-{language()}") if work.material == "sample" else opening_of(work.text)
with st.container(key="messages"):
    if lesson != "words" and word_filter(text) != DEFAULT_POS:
        notice(t("filter_changed"), "info")
LESSONS[lesson](text)

if later := list(LESSONS)[list(LESSONS).index(lesson) + 1 :]:
    label = t("next_lesson", name=name_of("lesson", later[0]))
    st.button(label, on_click=setattr, args=(work, "lesson", later[0]), key="next-lesson")
else:
    st.page_link("pages/experiment.py", label=t("after_lessons"), icon=":material/science:")
