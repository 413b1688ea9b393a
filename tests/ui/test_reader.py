from summarizer.source import Block, Source
from summarizer.text.document import analyse
from summarizer.ui.reader import structure


def document_of(*blocks):
    """Each block is its text and the fields of a Block after its span."""
    text, made = "", []
    for words, *fields in blocks:
        made.append(Block(len(text), len(text) + len(words), *fields))
        text += words + "\n"
    return analyse(Source("a", text, made))


def test_a_row_keeps_its_empty_cells_and_code_its_lines():
    document = document_of(("\t41\t", "table"), ("  if a:\n    b", "code"), ("It is\nwet.", "body"))
    shown = [structure.shown(document, sentence) for sentence in document.sentences]
    assert shown == ["\t41\t", "  if a:\n    b", "It is wet."]


def test_a_wrapped_line_leaves_a_space_only_in_english():
    document = document_of(("雨だ。\n傘だ。", "body"), ("It rains.\nWe stay.", "body"))
    assert structure.gaps(document) == ["", "", "", " "]


def test_only_an_item_without_its_own_number_gets_a_bullet():
    items = ["1. Count them.", "(a) Ask.", "① 数える。", "3.5 tons were sold.", "Ask them."]
    blocks = structure.blocks(document_of(*[(item, "item", 1) for item in items]), "en")
    assert [block.get("numbered", False) for block in blocks] == [True, True, True, False, False]
