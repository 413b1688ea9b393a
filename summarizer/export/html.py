"""One HTML file that needs nothing else: no script, font or request."""

from html import escape
from pathlib import Path
from string import Template

from summarizer.export.passages import Paragraph, Run, label, printable, sections
from summarizer.summary import Summary
from summarizer.text.normalize import unwrap


def _run(run: Run) -> str:
    text = escape(unwrap(run.text), quote=False)
    if run.picked and run.sentence:
        return f'<mark id="s{run.sentence.index}">{text}</mark>'
    return text


def _paragraph(paragraph: Paragraph) -> str:
    text = "".join(map(_run, paragraph.runs))
    if paragraph.is_heading:
        return f"<h3>{text}</h3>"
    return f"<p>{text}</p>" if paragraph.spaced else f'<p class="close">{text}</p>'


def render(summary: Summary, draft: str | None = None) -> bytes:
    picks = [
        f'<li><a href="#s{s.index}">{escape(printable(unwrap(s.text)), quote=False)}</a></li>'
        for s in summary.sentences
    ]
    sources = [
        "\n".join(["<section>", f"<h2>{title}</h2>", *map(_paragraph, paragraphs), "</section>"])
        for title, paragraphs in sections(summary)
    ]
    page = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return page.substitute(
        language=summary.document.language,
        title=label(summary, "summary"),
        size=label(
            summary, "size", picked=len(picks), total=len(summary.document), chars=len(summary.text)
        ),
        picks="\n".join(picks),
        sources="\n".join(sources),
    ).encode()


def fragment(summary: Summary) -> str:
    """The highlighted text, to stand in a page that is not ours, such as a notebook."""
    return "".join(_paragraph(p) for _, paragraphs in sections(summary) for p in paragraphs)
