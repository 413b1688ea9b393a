"""How much input is taken. A method's own limit, in sentences, is in its table entry."""

from summarizer.errors import SummarizerError

MAX_CHARS = 10_000_000
MAX_APP_CHARS = 3_000_000  # 500 pages of a two-column paper
MAX_SENTENCES = 500_000
MAX_FILE_BYTES = 100_000_000
MAX_TAGS = 1_000_000
MAX_PDF_PAGES = 5_000
MAX_URL_BYTES = 30_000_000
URL_SECONDS = 20
MAX_OCR_PAGES = 100
MAX_PIXELS = 120_000_000
# What one job of a worker process may take: memory, and processor time.
WORKER_BYTES = 1_500_000_000
WORKER_SECONDS = 60
PICTURE_SECONDS = 10


def check_length(chars: int, limit: int = MAX_CHARS) -> None:
    if chars > limit:
        raise SummarizerError("too_long", chars=chars, limit=limit)
