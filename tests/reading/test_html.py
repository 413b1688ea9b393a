import pytest

from summarizer.reading import load_bytes

A, B = "The river rose by two metres overnight.", "Nobody in the town was hurt."
TALK = "<p>I have a great deal to say about this, and here it all is again.</p>" * 9


def paragraphs(markup, encoding="utf-8"):
    return load_bytes(markup.encode(encoding), "a.html").text.strip().split("\n\n")


@pytest.mark.parametrize(
    "page",
    [
        "{}",
        "<title>Site</title><style>p{{}}</style><script>x()</script><!-- note -->{}",
        "<header><a href=/>Site</a></header><nav>Home</nav>{}<footer>All rights reserved.</footer>",
        "<header><h1>Site</h1></header><main>{}</main><aside>" + TALK + "</aside>",
        "<article>{}</article><div id=comments>" + TALK + "</div>",
        "<div class=post>{}<div class=share-buttons>Share it.</div></div>",
        "<div id=g-nav>Home</div>{}<ul><li><a href=a>Older</a><li><a href=b>Newer</a></ul>",
        "<div>{}</div><div class=sidebar>" + TALK + "</div>",
        "<form><div class='has-sidebar menu'>{}</div></form>",
        "<table><tr><td><a href=/>Home</a><td>{}</table>",
        "{}<p hidden>Hidden.<p style='display: none'>Hidden.<pre><code>x = 1</code></pre>",
        "<body style='display:none'></body></html>{}",
    ],
    ids=range(12),
)
def test_only_the_article(page):
    assert paragraphs(page.format(f"<h1>Flood</h1><p>{A}<p>{B}</p>")) == ["Flood", A, B]


@pytest.mark.parametrize(
    "page",
    [
        f"<h1>Flood</h1><main><p>{A}<p>{B}</main>",
        f"<header><h1>Flood</h1><p>{A}</header><p>{B}",
        f"<article><header><h1>Flood</h1><p>{A}</header><p>{B}</article>",
        f"<h1>Flood</h1><article>{A}</article><article>{B}</article>",
        f"<h1><a href=x>Flood</a></h1>{A}<section id=navigation>{B}</section>",
        f"<h1>Flood</h1><p><a href=x>{A}</a><p class=share-price>{B}<sup><a href=#n>[1]</a></sup>",
        f"<h1>Flood</h1><div><header>{A}</header><p><b class=menu>{B[:6]}</b>{B[6:]}</div>",
        f"<nav><a href=/>Home</a><h1>Flood</h1><p>{A}<p>{B}",
        f"<h1>Flood</h1><div>{A}<br><br>{B}</div>",
    ],
    ids=range(9),
)
def test_no_part_of_the_article_is_lost(page):
    assert paragraphs(page) == ["Flood", A, B]


@pytest.mark.parametrize(
    ("label", "encoding"),
    [("Shift_JIS", "cp932"), ("EUC-JP", "euc_jp"), ("ISO-2022-JP", "iso2022_jp")],
)
def test_charset_ruby_and_wrapped_source(label, encoding):
    page = f"""<meta http-equiv="Content-Type" content="text/html; charset={label}">
    <p><ruby>雨<rp>(</rp><rt>あめ</rt><rp>)</rp></ruby>が
    <b>降</b>った。<ruby>道<rt>みち</ruby>がぬれた。"""
    assert paragraphs(page, encoding) == ["雨が降った。道がぬれた。"]


def test_shift_jis_means_cp932():
    assert paragraphs("<meta charset=shift_jis><p>髙橋～①。", "cp932") == ["髙橋～①。"]


def test_page_saved_again_as_utf8_under_its_old_label():
    assert paragraphs("<meta charset=shift_jis><p>雨が降った。") == ["雨が降った。"]


def test_tables_and_entities():
    page = f"<table><tr><td>1 &lt; 2<td>R&amp;D<tr><td>{A}<td>{B}</table>"
    assert paragraphs(page) == ["1 < 2\tR&D", A, B]
