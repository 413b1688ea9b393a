"""Make the PDF and Word files here from ja.txt and en.txt, which are model-written.

Needs Chromium, LibreOffice Writer and the Noto CJK fonts: python tests/reading/files/make.py
"""

import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
PAGE = """@page { size: 130mm 95mm; margin: 16mm;
  @top-left { content: "Westfield Report 年報"; font-size: 9pt }
  @bottom-center { content: counter(page) } }
body { font: 10pt/1.7 "Noto Sans CJK JP" }"""
LAYOUTS = {
    "ja-one-column": "p { margin: 0; text-indent: 1em }",
    "ja-two-columns": "main { columns: 2; gap: 2em; text-align: justify }",
    "ja-vertical": "html { writing-mode: vertical-rl }",
    "en-one-column": "",
    "en-two-columns": "main { columns: 2; gap: 2em; text-align: justify }",
}
WRITER = """<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="{ns}:office:1.0" xmlns:text="{ns}:text:1.0"
 xmlns:style="{ns}:style:1.0" xmlns:fo="{ns}:xsl-fo-compatible:1.0"
 office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles><style:style style:name="P" style:family="paragraph">
<style:paragraph-properties style:punctuation-wrap="simple"/></style:style>
<style:style style:name="H" style:family="paragraph">
<style:text-properties fo:font-weight="bold" style:font-weight-asian="bold"/></style:style>
<style:style style:name="T" style:family="paragraph">
<style:text-properties fo:font-size="14pt" style:font-size-asian="14pt"/></style:style>
</office:styles>
<office:automatic-styles><style:page-layout style:name="L">
<style:page-layout-properties fo:page-width="17cm" fo:page-height="10cm" fo:margin="1cm">
<style:columns fo:column-count="2" fo:column-gap="0.7cm"/></style:page-layout-properties>
<style:header-style><style:header-footer-properties fo:margin-bottom="0.5cm"/></style:header-style>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="L">
<style:header><text:p>Westfield Report 年報</text:p></style:header>
<style:footer><text:p>- <text:page-number text:select-page="current"/> -</text:p></style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>{body}</office:text></office:body></office:document>"""
LOCK = (
    'pdf:writer_pdf_Export:{"EncryptFile":{"type":"boolean","value":"true"},'
    '"DocumentOpenPassword":{"type":"string","value":"example"}}'
)


def markup(language, heading, paragraph, ruby):
    blocks = (HERE / f"{language}.txt").read_text(encoding="utf-8").strip().split("\n\n")
    return [
        paragraph.format(block.replace("館長", ruby))
        if block[-1] in "。."
        else heading.format(block)
        for block in blocks
    ]


def run(*command):
    subprocess.run(command, check=True, capture_output=True)


def chromium(scratch):
    for name, layout in LAYOUTS.items():
        ruby = "<ruby>館長<rt>かんちょう</rt></ruby>"
        title, *blocks = markup(name[:2], "<h3>{}</h3>", "<p>{}</p>", ruby)
        body = re.sub("(elec|libra|Febru|thou|them)(?=[a-z]{2})", r"\1&shy;", "".join(blocks))
        page = scratch / "page.html"
        html = f"<meta charset=utf-8><style>{PAGE}{layout}</style>{title}<main>{body}</main>"
        page.write_text(f"<!doctype html>{html}", encoding="utf-8")
        flags = "--headless", "--no-sandbox", "--no-pdf-header-footer"
        output = f"--print-to-pdf={HERE / name}-chromium.pdf"
        run("chromium", *flags, f"--user-data-dir={scratch}", output, page.as_uri())


def writer(scratch):
    def convert(name, body, *formats):
        source = scratch / f"{name}.fodt"
        xml = WRITER.format(ns="urn:oasis:names:tc:opendocument:xmlns", body=body)
        source.write_text(xml, encoding="utf-8")
        profile = f"-env:UserInstallation={scratch.as_uri()}"
        for format in formats:
            run("soffice", profile, "--headless", "--convert-to", format, "--outdir", HERE, source)

    heading = '<text:h text:style-name="H" text:outline-level="1">{}</text:h>'
    paragraph = '<text:p text:style-name="P">{}</text:p>'
    ruby = (
        "<text:ruby><text:ruby-base>館長</text:ruby-base>"
        "<text:ruby-text>かんちょう</text:ruby-text></text:ruby>"
    )
    for language in "ja", "en":
        body = "".join(markup(language, heading, paragraph, ruby)).replace('"H"', '"T"', 1)
        convert(f"{language}-writer", body, "pdf", "docx")
    convert("locked", paragraph.format("A secret."), LOCK)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        chromium(Path(folder))
        writer(Path(folder))
