"""Where a sentence is from, in words."""

from summarizer.messages import Message
from summarizer.text.document import Document
from summarizer.text.sentences import Sentence

_LONGEST_HEADING = 40


def where(document: Document, sentence: Sentence, language: str, section: bool = True) -> str:
    """Such as "a.pdf · p. 3 · Results". The file is named only if there are several."""
    source = document.sources[sentence.document]
    parts: list[str | Message | None] = []
    if len(document.sources) > 1:
        parts.append(source.name or Message("where_document", number=sentence.document + 1))
    if sentence.page:
        slides = source.form == "slides"
        parts.append(Message("where_slide" if slides else "where_page", number=sentence.page))
    if sentence.row:
        parts.append(Message("where_row", number=sentence.row))
    if sentence.time is not None:
        parts.append(clock(sentence.time))
    parts.append(sentence.speaker)
    if section and sentence.section:
        heading = sentence.section[-1]
        parts.append(heading[:_LONGEST_HEADING] + "…" * (len(heading) > _LONGEST_HEADING))
    if sentence.ocr:
        parts.append(Message("where_ocr"))
    return " · ".join(p.text(language) if isinstance(p, Message) else p for p in parts if p)


def clock(seconds: float) -> str:
    """
    >>> clock(65.2), clock(3725)
    ('1:05', '1:02:05')
    """
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
