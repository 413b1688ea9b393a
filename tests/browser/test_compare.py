import csv
import gzip
import io
import json
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

import summarizer
from benchmarks.browser import choose
from summarizer import samples
from summarizer.evaluation.results import percent, signed
from tests.browser.steps import REPORT, go_to, paste, picks_of
from tests.browser.working import packs

REFERENCE = "路線バスを乗合タクシーに切り替え、空き家を移住者に貸す。"
# A menu closes when the page scrolls, so the scrolling must be over before it is opened.
_TO_THE_TOP = """main => new Promise(done => {
    main.scrollTo(0, 0);
    requestAnimationFrame(() => requestAnimationFrame(done));
})"""


def cards(page, key="overview"):
    return page.locator(f".st-key-{key} .yl-cards-block .yl-scroll")


def box(page):
    return page.get_by_role("textbox", name="お手本の要約")


def scores(page):
    return page.locator(".st-key-rouge tbody tr")


def recall(summary, reference):
    return f"{100 * summarizer.rouge(summary, reference)['rouge2'].recall:.1f} ("


def download(page, label):
    with page.expect_download() as started:
        group = page.get_by_role("group", name=label, exact=True)
        group.get_by_role("button", name="ダウンロード").click()
    return started.value.path().read_text(encoding="utf-8")


def upload(page, name, data):
    page.locator(".st-key-corpus-chooser input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )


def test_methods_against_a_reference_and_the_results_taken_away(visit):
    page = visit("compare?compare=lead,textrank", permissions=["clipboard-read"])
    summaries = [summarizer.summarize(REPORT, m, sentences=5).text for m in ("lead", "textrank")]
    expect(cards(page)).to_have_text(summaries)
    either = {*picks_of(method="lead", sentences=5), *picks_of(method="textrank", sentences=5)}
    expect(page.locator(".yl-sentence")).to_have_count(len(either))
    expect(page.locator(".yl-sentence small").first).to_contain_text("調査のあらまし")
    expect(page.locator(".js-plotly-plot")).to_be_attached()

    box(page).fill(REFERENCE[:9] + "\n" + REFERENCE[9:])  # as pasted from a PDF
    expect(scores(page).nth(1)).to_contain_text(recall(summaries[1], REFERENCE))
    expect(scores(page)).to_contain_text(["A", "B", "ROUGE-1 のオラクル（貪欲法）", "ROUGE-2 の"])
    expect(page.locator(".st-key-rouge mark").first).to_be_attached()

    rows = list(csv.DictReader(io.StringIO(download(page, "CSV").removeprefix("\ufeff"))))
    assert [row["summary"] for row in rows[:2]] == summaries
    assert recall(summaries[1], REFERENCE) in download(page, "LaTeX")
    page.get_by_role("group", name="Markdown").get_by_role("button", name="コピー").click()
    assert "| TextRank" in page.evaluate("navigator.clipboard.readText()")

    box(page).fill("Replace the buses with shared taxis.")
    expect(page.get_by_role("alert").filter(has_text="別の言語")).to_be_visible()


def test_each_oracle_leads_its_column_and_keeps_to_the_marks(visit):
    news = summarizer.split_sentences(samples.sample("news"))
    page = visit("compare?sample=news&compare=lead,auto")
    page.get_by_role("button", name="例で試す").click()
    expect(scores(page)).to_have_count(4)
    for n in (1, 2):
        cells = scores(page).locator(f"td:nth-child({n + 1})").all_inner_texts()
        recalls = [float(cell.split()[0]) for cell in cells]
        assert recalls[n + 1] == max(recalls)
    expect(cards(page, "rouge").nth(2)).to_contain_text(news[1].text)

    page = visit("compare?sample=news&compare=lead,auto&exclude=1")
    page.get_by_role("button", name="例で試す").click()
    expect(cards(page, "rouge")).to_have_count(4)
    expect(cards(page, "rouge").nth(2)).not_to_contain_text(news[1].text)


def test_neither_a_question_nor_another_pages_filter_changes_lead_or_a_preset(visit):
    page = visit("compare?compare=lead,lexrank,current&method=lexrank&pos=noun,particle")
    lead, lexrank = (summarizer.summarize(REPORT, m, sentences=5).text for m in ("lead", "lexrank"))
    filtered = summarizer.summarize(REPORT, "lexrank", sentences=5, pos="noun,particle").text
    expect(cards(page)).to_have_text([lead, lexrank, filtered])
    expect(page.locator(".yl-name").nth(2)).to_contain_text("名詞+助詞")
    page.get_by_role("textbox", name="知りたいこと").fill("移住")
    page.keyboard.press("Enter")
    expect(cards(page).nth(1)).not_to_have_text(lexrank)
    expect(cards(page).first).to_have_text(lead)


def test_custom_entries_show_their_settings_and_travel_in_the_link(visit):
    page = visit("compare?compare=lead")
    titles = ".st-key-overview .yl-cards-block h2"
    page.get_by_role("button", name="自分で組み合わせる").click()
    page.get_by_role("button", name="比較に加える").click()
    expect(page.get_by_role("button", name="比較に入っています")).to_be_disabled()
    page.get_by_test_id("stPopoverBody").get_by_text("動詞", exact=True).click()
    page.get_by_role("button", name="比較に加える").click()
    expect(page.locator(titles)).to_contain_text(["A", "λ=0.6", "名詞+形容詞+動詞"])
    page.keyboard.press("Escape")
    page.wait_for_url("**verb**")

    other = visit(page.url.split("/", 3)[3])
    expect(other.locator(titles)).to_have_text(page.locator(titles).all_inner_texts())
    other.locator("[data-tag]").nth(1).get_by_role("button").click()
    expect(other.locator(titles)).to_contain_text(["A", "動詞"])
    expect(other.locator(titles)).to_have_count(2)


def test_a_reference_is_never_lost(visit):
    page = visit("highlight")
    page.locator(".yl-editor textarea").first.fill("*バス*を<b>見直す</b>。")
    go_to(page, "比較")
    expect(page.locator(".js-plotly-plot")).to_be_attached()  # the layout has settled
    box(page).press_sequentially(REFERENCE)
    page.get_by_role("button", name="下書きを使う").click()
    expect(cards(page, "rouge").last).to_have_text("*バス*を<b>見直す</b>。")
    page.get_by_role("button", name="例で試す").click()
    expect(cards(page, "rouge").last).to_have_text(samples.reference_for("report"))
    page.get_by_role("combobox", name="前のお手本に戻す").select_option(index=2)
    expect(cards(page, "rouge").last).to_have_text(REFERENCE)

    page.get_by_test_id("stMain").evaluate(_TO_THE_TOP)
    choose(page, "文章", "見本：短いニュース")
    expect(box(page)).to_have_value("")
    expect(scores(page)).to_have_count(0)
    expect(page.get_by_role("button", name="下書きを使う")).to_be_disabled()
    choose(page, "文章", "見本：調査報告（話題が二つ）")
    expect(box(page)).to_have_value(REFERENCE)
    page.reload()
    expect(box(page)).to_have_value(REFERENCE)


def test_correcting_a_word_of_the_text_keeps_its_reference(visit):
    page = visit("compare?compare=lead,auto")
    paste(page, REPORT.replace("青葉野", "若葉野"))
    expect(cards(page).first).to_contain_text("若葉野")
    box(page).fill(REFERENCE)
    paste(page, REPORT.replace("青葉野", "紅葉野"))
    expect(cards(page).first).to_contain_text("紅葉野")
    expect(box(page)).to_have_value(REFERENCE)


def test_a_corpus_from_upload_to_the_document_that_differs_most(visit):
    corpus = [
        item | {"id": f"=<b>{item['id']}", "outputs": {"*mine*": item["references"][0][:60]}}
        for item in samples.corpus("ja")
    ]
    found = summarizer.evaluate(corpus, ["textrank"], sentences=5)
    page = visit("compare?compare=lead,textrank")
    page.get_by_text("コーパス", exact=True).click()
    upload(page, "a.jsonl.gz", gzip.compress("\n".join(map(json.dumps, corpus)).encode()))
    means, differences = (page.locator(".st-key-means table").nth(n) for n in (0, 1))
    expect(means.locator("tbody tr")).to_contain_text(
        [percent(found.mean(m)) for m in found.methods]
    )
    expect(means).to_contain_text("*mine*")
    expect(differences).to_contain_text(signed(found.difference("textrank", "lead")))
    assert "\n'=<b>report," in download(page, "文書ごとの CSV")
    assert r"\*mine\*" in download(page, "Markdown")

    upload(page, "notes.txt", "これはコーパスではない。".encode())
    expect(page.get_by_role("alert").filter(has_text="notes.txt の 1 行目")).to_be_visible()
    expect(means).to_be_visible()

    second = found.differ_most("textrank", "lead")[1]
    page.locator(".st-key-widest tbody tr").nth(1).click()
    texts = [found.summaries(name)[second] for name in ("lead", "textrank")]
    expect(cards(page, "widest")).to_have_text([*texts[::-1], *corpus[second]["references"]])
    page.get_by_role("button", name="この文書を開く").click()
    expect(cards(page)).to_have_text(texts)
    expect(box(page)).to_have_value(corpus[second]["references"][0])


def test_a_corpus_outlasts_a_reload_and_a_restart_until_it_is_closed(visit, server):
    page = visit("compare?compare=lead,textrank")
    page.get_by_text("コーパス", exact=True).click()
    upload(page, "mine.jsonl", "\n".join(map(json.dumps, samples.corpus("ja")[:2])).encode())
    means = page.locator(".st-key-means table").first
    expect(means).to_contain_text("TextRank")
    page.reload()
    expect(page.get_by_text("mine.jsonl")).to_be_visible()
    server.start()
    page.reload()
    expect(means).to_contain_text("TextRank")
    assert len(packs(page)) == 1
    page.get_by_role("button", name="このコーパスを閉じる").click()
    expect(page.get_by_role("button", name="見本で試す")).to_be_visible()
    page.wait_for_function("!JSON.parse(sessionStorage['youyaku:tab']).tab.corpus")
    page.reload()
    expect(page.get_by_role("button", name="見本で試す")).to_be_visible()
    assert packs(page) == []


def test_a_long_run_shows_progress_and_can_be_stopped(visit):
    page = visit("compare?compare=auto,submodular")
    page.get_by_text("コーパス", exact=True).click()
    upload(page, "a.jsonl", (json.dumps(samples.corpus("ja")[0]) + "\n").encode() * 2000)
    expect(page.get_by_text("2,000 文書のうち")).not_to_contain_text("うち 0 文書")
    page.get_by_role("button", name="止めて").click()
    expect(page.get_by_role("button", name="続ける")).to_be_visible()
    expect(page.locator(".st-key-means")).to_contain_text("平均")


@pytest.mark.skipif(not find_spec("ja_ginza"), reason="needs the semantic extra")
def test_semantic_similarities_and_bunsetsu(visit):
    similarities = ("word-vectors", "wmd", "dependency")
    lineup = ",".join(f"custom~similarity:{name}" for name in similarities)
    for unit, size in (("sentence", "2 文・"), ("bunsetsu", "2 文節・")):
        page = visit(f"compare?sample=news&unit={unit}&compare={lineup}")
        options = {"method": "lexrank", "sentences": 2, "unit": unit}
        news = samples.sample("news")
        expected = [summarizer.summarize(news, similarity=s, **options) for s in similarities]
        expect(cards(page)).to_have_text([summary.text for summary in expected])
        expect(page.locator(".st-key-overview header").first).to_contain_text(size)
        page.get_by_role("button", name="例で試す").click()
        reference = samples.reference_for("news")
        expect(scores(page).first).to_contain_text(recall(expected[0].text, reference))
        expect(page.locator(".js-plotly-plot")).to_be_attached()

    page = visit("learn?sample=news&unit=bunsetsu&similarity=wmd")
    page.get_by_text("上で選んだ文章の冒頭").click()
    expect(page.locator(".yl-sentence").first).to_contain_text(
        summarizer.split_sentences(news)[1].text
    )
    page.get_by_text("6 採点").click()
    expect(page.locator(".st-key-reference textarea")).to_be_visible()
