"""Print the sample papers, which are model-written fiction, from the HTML beside this file.

    python -m docs.paper.make

It needs Chromium, and the BIZ UD and Liberation fonts (SIL Open Font License).
"""

from pathlib import Path

from benchmarks.browser import chromium
from summarizer.samples import FOLDER

PAPERS = {"ja.html": "paper.pdf", "en.html": "paper-en.pdf"}

if __name__ == "__main__":
    with chromium() as browser:
        page = browser.new_page()
        for source, name in PAPERS.items():
            page.goto((Path(__file__).parent / source).resolve().as_uri())
            page.pdf(path=FOLDER / name, prefer_css_page_size=True, tagged=True, outline=True)
