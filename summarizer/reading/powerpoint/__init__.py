"""PowerPoint (.pptx): each slide's title, its content in reading order, and its notes."""

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.reading.builder import Builder
from summarizer.reading.office import blocks
from summarizer.reading.office.package import opened
from summarizer.reading.powerpoint.roles import running_text, slide_lines
from summarizer.reading.powerpoint.shapes import Deck
from summarizer.reading.request import Request
from summarizer.source import Source

FORMAT, USUAL_PART = "PowerPoint (.pptx)", "ppt/presentation.xml"
_MOST_LISTED = 12


def read(data: bytes, request: Request) -> Source:
    with opened(data, FORMAT) as package:
        deck = Deck(package, package.main(USUAL_PART))
        slides = list(deck.slides())
    builder, running = Builder(request.limit), running_text(slides)
    in_part = False
    for slide in slides:
        opens_part = slide.layout == "secHead"
        in_part |= opens_part
        for line in slide_lines(slide, running, level=1 + (in_part and not opens_part)):
            blocks.add(builder, line, slide.number)
    pictures = [slide.number for slide in slides if slide.has_picture and not slide.shapes]
    if pictures and not builder.blocks:
        raise SummarizerError("office_only_pictures")
    builder.notices += [Message(code, count=count) for code, count in deck.unread.items()]
    for code, numbers in ("office_hidden_slides", deck.hidden), ("office_picture_slides", pictures):
        if numbers:
            listed = ", ".join(map(str, numbers[:_MOST_LISTED])) + ", …" * (
                len(numbers) > _MOST_LISTED
            )
            builder.notices.append(Message(code, count=len(numbers), slides=listed))
    return blocks.finish(builder, "slides")
