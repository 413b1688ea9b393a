"""A Word file: the summary, then the whole source with Word's own highlighting."""

import io
from itertools import groupby

from summarizer.export.passages import Run, label, printable, sections
from summarizer.summary import Summary
from summarizer.text.normalize import unwrap


def render(summary: Summary, draft: str | None = None) -> bytes:
    import docx
    from docx.enum.text import WD_COLOR_INDEX
    from docx.oxml.ns import qn

    file = docx.Document()
    file.core_properties.author = file.core_properties.comments = ""
    file.core_properties.title = label(summary, "summary")
    for language in file.styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "ja-JP")  # or kanji may be drawn in a Chinese font
    # Appending searches the whole body each time. Inserting before a last paragraph does not.
    last = file.add_paragraph()

    def add(runs: list[Run], style: str | None = None) -> None:
        paragraph = last.insert_paragraph_before()
        if style:
            paragraph._p.style = style  # by id: a look-up by name is slow
        for picked, same in groupby(runs, lambda run: run.picked):
            written = paragraph.add_run("".join(unwrap(run.text) for run in same))
            if picked:
                written.font.highlight_color = WD_COLOR_INDEX.YELLOW

    add([Run(label(summary, "summary"))], "Heading1")
    for line in printable(summary.text).split("\n"):
        add([Run(line)])
    for title, paragraphs in sections(summary):
        add([Run(title)], "Heading1")
        for paragraph in paragraphs:
            add(paragraph.runs, "Heading2" if paragraph.is_heading else None)
    file.element.body.remove(last._p)
    file.save(output := io.BytesIO())
    return output.getvalue()
