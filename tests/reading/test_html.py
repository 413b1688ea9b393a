import pytest

from summarizer.reading import load_bytes

A, B = "The river rose by two metres overnight.", "Nobody in the town was hurt."
MENU = "<ul>" + "<li><a href=/s>Section</a>" * 6 + "</ul>"
TALK = "<p>I have a great deal to say about this, and here it all is again.</p>" * 9


def paragraphs(markup, encoding="utf-8"):
    return [text for _, _, text in blocks(markup, encoding)]


def blocks(markup, encoding="utf-8"):
    source = load_bytes(markup.encode(encoding), "a.html")
    return [(b.role, b.level, source.text[b.start : b.end]) for b in source.blocks]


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
        "{}<p hidden>Hidden.<p style='display: none'>Hidden.",
        "<body style='display:none'></body></html>{}",
        "<embed hidden><p hidden>Hidden.<section>{}</section>",
        "<style>/* {{ */ .a, p:foo( {{display: none}}</style>{}<p class=a>Hidden.",
        "<div style='display:none'>{}</div>",
        "<main><!--$?--><template id=B:0></template>Wait.<!--/$--></main>"
        "<div hidden id=S:0>{}</div>",
        MENU + "<p>We have detected that you are on Internet Explorer.<article>{}</article>",
        MENU + "<article>{}<p>Read more: <a href=/x>"
        "The drought of last summer in six maps and a chart</a></article>",
        MENU + "<div><p><a href=/>Home</a> &gt; Local news of the week &gt; Weather</p>{}</div>",
    ],
    ids=range(19),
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
        f"<h1>Flood</h1><aside class=note>{A}</aside><div id=related-work>{B}</div>",
    ],
    ids=range(10),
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


def test_blocks_keep_their_roles():
    page = f"""<h1>Flood</h1><h3>It rose.</h3><ol start=4><li>Banks<ul><li>Left</ul><li>Dams</ol>
    <figure><img src=a><figcaption>The bank.</figure><p><b>Costs</b>
    <table><tr><th colspan=2>1 &lt; 2<th>R&amp;D<tr><td>a<td><td>c</table>
    <table><tr><th>Cause<td>{A}</table><pre><code>x = 1\n  y</code></pre>
    <h3>References</h3><p>Ito, K. (2020). Rivers."""
    assert blocks(page) == [
        ("title", 0, "Flood"),
        ("heading", 1, "It rose."),
        ("item", 1, "4. Banks"),
        ("item", 2, "Left"),
        ("item", 1, "5. Dams"),
        ("caption", 0, "The bank."),
        ("heading", 2, "Costs"),
        ("table", 0, "1 < 2\t\tR&D"),
        ("table", 0, "a\t\tc"),
        ("caption", 0, "Cause"),
        ("body", 0, A),
        ("code", 0, "x = 1\n  y"),
        ("heading", 1, "References"),
        ("reference", 0, "Ito, K. (2020). Rivers."),
    ]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("10<sup>6</sup> m<sup>2</sup> of CO<sub>2</sub>", "10⁶ m² of CO₂"),
        ("10<span style='vertical-align: super'>-3</span> g", "10⁻³ g"),
        ("It rose.<sup>7–9</sup> It fell<sup><a href=#n>2</a></sup>.", "It rose. It fell."),
        ("<style>.c1{vertical-align:super}</style>10<span class=c1>6</span>", "10⁶"),
        ("5 <font face=Symbol>m</font>g<i style='font-size:0'>9</i>", "5 μg"),
        ("3<sup>1</sup>&frasl;<sub>2</sub> cups", "3 1⁄2 cups"),
        ("<s>500</s><del>400</del><i style='text-decoration:line-through'>350</i>300円", "300円"),
        ("<style>.old{text-decoration:line-through}</style><i class=old>500</i>300円", "300円"),
        ("<style>.a{display:none}.a.on{display:block}</style><i class='a on'>Seen</i>.", "Seen."),
        ("<style>@media print{.a{display:none}}</style><i class=a>Seen</i>.", "Seen."),
        ("3<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> cups", "3 1/2 cups"),
        (
            "So <math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>.",
            "So (a+1)/2.",
        ),
        (
            "So <math><msqrt><msubsup><mi>x</mi><mi>i</mi><mn>2</mn></msubsup></msqrt></math>.",
            "So √xᵢ².",
        ),
        (
            "A <span hidden><math><semantics><mi>n</mi><annotation>tex</annotation></math></span>.",
            "A n.",
        ),
        (r"So <span class=math>\(\alpha \times 10^{3}\)</span>.", "So α×10³."),
    ],
)
def test_numbers_keep_their_meaning(markup, expected):
    assert paragraphs(f"<p>{markup}") == [expected]


@pytest.mark.parametrize("menu", ["", MENU])
@pytest.mark.parametrize(
    "box",
    ["<div class=ranking><p>{}</div>", "<div class=share>{}</div>", "<pre class=mail>{}</pre>"],
)
def test_prose_is_prose_wherever_it_stands(menu, box):
    page = f"{menu}<main><h1>Flood</h1><div>{TALK}</div>{box.format(A)}</main>"
    assert blocks(page)[-1] == ("body", 0, A)


def test_a_short_japanese_article_among_menus():
    said = "市は十日、図書館の開館時間を延ばすと発表した。"
    page = f"{MENU}<div><h1>図書館</h1><div class=honbun>{said}</div></div>{MENU}"
    page += f"<footer>{TALK}</footer>"
    assert paragraphs(page) == ["図書館", said]


def test_breaks_end_lines_or_wrap_them():
    page = "<p>日時：10時<br>場所：本館<br>雨が降ったので、<br>中止した。"
    assert paragraphs(page) == ["日時：10時", "場所：本館", "雨が降ったので、中止した。"]


def test_a_page_of_many_posts_is_kept_whole():
    posts = "".join(f"<div><header>Post {i}</header><p>{A}</div>" for i in range(3000))
    assert paragraphs(f"<nav>Home</nav>{posts}")[-2:] == ["Post 2999", A]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("10<span style='position:relative;top:-.5em;font-size:75%'>3</span> cells", "10³ cells"),
        ("CO<span style='position:relative;top:2pt;font-size:smaller'>2</span> gas", "CO₂ gas"),
        ("10<span style='position:relative;top:-1px'>3</span> cells", "103 cells"),
        ("<style>.up{vertical-align:super}</style>10<span class=up>3</span> cells", "10³ cells"),
        ("1<sup>1</sup>&frasl;<sub>2</sub> cups", "1 1⁄2 cups"),
        ("10<sup>6</sup>/2 cells", "10⁶/2 cells"),
        (r"so \(a^2\) is <code>\(a\)</code>", r"so a² is \(a\)"),
    ],
)
def test_text_that_is_moved_off_the_line(markup, text):
    assert paragraphs(f"<div>{markup}</div>") == [text]
