"""One HTML file that needs nothing else: no script, font or request."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from string import Template

from summarizer.export.passages import Passage, Run, depths, grid, label, sections
from summarizer.export.picks import Part, parts
from summarizer.summary import Summary

Mark = Callable[[Run], str]
_text = partial(escape, quote=False)
_FRAME = "max-height:32em;overflow:auto;line-height:1.8;text-align:left"
_LONGEST_FRAGMENT = 300_000  # characters of source


def render(summary: Summary, draft: str | None = None) -> bytes:
    top = parts(summary, draft, listed=True)
    unlinked: dict[int | None, int] = {p.sentence.index: n for n, p in enumerate(top[-1].picks, 1)}

    def mark(run: Run) -> str:
        """A picked row of a table has a mark in each cell, and the first is the link's target."""
        number = unlinked.pop(run.pick, None)
        target = f' id="s{run.pick}" data-number="{number}"' if number else ""
        return f"<mark{target}>{_text(run.text)}</mark>"

    count, total = len(summary.sentences), len(summary.document)
    size = label(summary, "size", picked=count, total=total, chars=len(summary.text))
    page = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return page.substitute(
        language=summary.document.language,
        title=label(summary, "summary"),
        top="\n".join(_part(part, size, 1 + at) for at, part in enumerate(top)),
        sources=_sources(summary, mark),
    ).encode()


def fragment(summary: Summary) -> str:
    """The picks and the highlighted text, for a page that is not ours, such as a notebook.

    It has no style sheet and no ids, so that several can stand in one page.
    """

    def mark(run: Run) -> str:
        return f'<mark style="background:#ffe68a;color:#23262b">{_text(run.text)}</mark>'

    [part] = parts(summary, None, listed=True)
    items = "".join(
        f'<li>{_text(pick.text)} <small style="opacity:.7">{_text(pick.place)}</small></li>'
        for pick in part.picks
    )
    short = sum(len(source.text) for source in summary.document.sources) <= _LONGEST_FRAGMENT
    sources = f'<div style="{_FRAME}">{_sources(summary, mark)}</div>' if short else ""
    # These classes keep MathJax from setting what lies between two dollar signs.
    opening = f'<div lang="{summary.document.language}" class="tex2jax_ignore mathjax_ignore">'
    return f"{opening}<ol>{items}</ol>{sources}</div>"


def _part(part: Part, size: str, level: int) -> str:
    lines = [f"<h{level}>{part.title}</h{level}>"]
    lines += [f"<p>{_text(paragraph)}</p>" for paragraph in part.paragraphs]
    if part.picks:
        lines.append(f"<small>{size}</small>\n<ol>")
        for sentence, text, place in part.picks:
            note = f" <small>{_text(place)}</small>" if place else ""
            link = f'<a href="#s{sentence.index}">{_text(text)}</a>'
            lines.append(f"<li>{link}{note}</li>")
        lines.append("</ol>")
    return "<section>\n" + "\n".join(lines) + "\n</section>"


def _sources(summary: Summary, mark: Mark) -> str:
    lines = []
    for title, groups in sections(summary):
        lines += ["<section>", f"<h2>{_text(title)}</h2>"]
        lines += [*(_group(group, mark) for group in groups), "</section>"]
    return "\n".join(lines)


def _inline(runs: list[Run], mark: Mark) -> str:
    return "".join(_text(run.text) if run.pick is None else mark(run) for run in runs)


def _group(group: list[Passage], mark: Mark) -> str:
    first = group[0]
    if first.role == "item":
        return _list(group, mark)
    if first.role == "table":
        rows = ("".join(f"<td>{_inline(c, mark)}</td>" for c in cells) for cells in grid(group))
        body = "\n".join(f"<tr>{row}</tr>" for row in rows)
        return f'<div class="table"><table>\n{body}\n</table></div>'
    text = _inline(first.runs, mark)
    if first.role == "code":
        return f"<pre>{text}</pre>"
    if first.is_heading:
        level = min(2 + max(first.level, 1), 6)
        return f'<h{level} class="{first.role}">{text}</h{level}>'
    classes = " ".join(["close"] * first.close + ["aside"] * first.is_aside)
    speaker = f"<small>{_text(first.label)}</small> " if first.label else ""
    return (f'<p class="{classes}">' if classes else "<p>") + f"{speaker}{text}</p>"


def _list(items: list[Passage], mark: Mark) -> str:
    """An item that has a number of its own gets no bullet."""
    html, last = [], -1
    for depth, item in zip(depths(items), items, strict=True):
        html.append("<ul>" if depth > last else "</li>" + "</ul></li>" * (last - depth))
        plain = ' style="list-style:none"' if item.is_numbered else ""
        html.append(f"\n<li{plain}>{_inline(item.runs, mark)}")
        last = depth
    return "".join(html) + "</li></ul>" * (last + 1)
