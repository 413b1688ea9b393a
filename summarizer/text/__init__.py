"""From text to a Document: sentences, words and terms."""
