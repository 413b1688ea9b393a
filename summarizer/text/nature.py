"""What sort of document a Source is, as far as that changes what its sentences mean."""

from collections import Counter
from functools import cached_property

from summarizer.source import Source
from summarizer.text.cues import sentence_cues

_HEAD = 12  # blocks, in which minutes say that they are minutes
_SAMPLE = 60  # blocks from all over the text
_READ = 2000  # characters of each


class Nature:
    """Shared by a source's sentences. Each answer is worked out when it is first wanted."""

    def __init__(self, source: Source) -> None:
        self.source = source

    @cached_property
    def spoken(self) -> bool:
        """Most of the text is people's turns at speaking."""
        turns = sum(block.end - block.start for block in self.source.blocks if block.speaker)
        return self.source.form == "transcript" or 2 * turns > len(self.source.text)

    @cached_property
    def meeting(self) -> bool:
        """A transcript, or minutes."""
        text, head = self.source.text, self.source.blocks[:_HEAD]
        labels = (text[b.start : b.end] for b in head if text[b.end - 1] not in "。．.")
        return self.spoken or any("minutes" in sentence_cues().of(x[:100]) for x in labels)

    @cached_property
    def scholarly(self) -> bool:
        """A paper, or the abstract of one."""
        blocks = [block for block in self.source.blocks if block.role in ("body", "item")]
        sample = blocks[:_HEAD] + blocks[_HEAD :: len(blocks) // _SAMPLE + 1]
        texts = (self.source.text[b.start : min(b.end, b.start + _READ)] for b in sample)
        found = Counter(name for text in texts for name in sentence_cues().of(text))
        return not self.meeting and found["research"] > len(sample) / 30
