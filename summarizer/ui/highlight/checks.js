// Under the draft: what in the source supports each of its sentences, and its key phrases.
import { el, t } from "../bridge/dom.js";
import { passInOneTab } from "../bridge/focus.js";
import { fillKeyed, say } from "./keyed.js";
import { quote } from "./quote.js";

export class Checks {
  // `on.goTo(index)` goes to a sentence, and `on.visit(sentences)` to the next of several.
  constructor(on) {
    this.on = on;
    this.verdict = el("h3", { "aria-live": "polite" });
    this.claims = el("ol");
    this.caveat = el("p.yl-muted");
    this.support = el("div.yl-support", {}, this.verdict, this.claims, this.caveat);
    this.phrasesTitle = el("h3");
    this.phrases = el("div.yl-row");
    this.element = el("div.yl-checks", {}, this.support, el("div.yl-coverage", {}, this.phrasesTitle, this.phrases));
    [this.claims, this.phrases].forEach(passInOneTab);
  }

  /** @param {HighlightData} data */
  show({ text, review }) {
    this.review = review;
    const { claims, covered, unchecked } = review;
    const flagged = claims.filter((claim) => claim.warnings.length).length;
    this.support.hidden = !claims.length;
    say(this.verdict, flagged ? t("check_flagged", { n: flagged }) : t("check_clear"));
    this.verdict.classList.toggle("yl-warning", flagged > 0);
    say(this.caveat, t(unchecked ? "check_partial" : "check_caveat"));
    const keyOf = (claim) => JSON.stringify([text.name, claim.parts, claim.support]);
    fillKeyed(this.claims, claims, keyOf, (claim) => this.#claim(claim, text));

    say(this.phrasesTitle, t("phrases_covered", { n: covered.filter(Boolean).length, all: covered.length }));
    this.phrasesTitle.hidden = !covered.length;
    fillKeyed(this.phrases, text.keywords, (keyword) => text.name + keyword.text, (keyword) =>
      el("button.yl-chip", { onclick: () => this.on.visit(keyword.sentences) }, keyword.text));
    covered.forEach((has, i) => Object.assign(this.phrases.children[i], {
      className: has ? "yl-chip yl-covered" : "yl-chip yl-missing", title: t(has ? "phrase_covered" : "phrase_missing"),
    }));
  }

  /** @param {HighlightClaim} claim */
  #claim({ parts, support, warnings }, text) {
    return el("li.yl-claim", { "data-flagged": warnings.length ? "true" : null },
      el("p", { lang: text.language }, parts.map(([words, doubt]) => (doubt ? el("mark", { "data-doubt": doubt }, words) : words))),
      warnings.map((warning) => el("p.yl-warning", {}, warning)),
      support.map((index) => quote(text, index, this.on.goTo)));
  }

  // Bring up the sentence that the caret is in, `offset` code points into the draft.
  follow(offset) {
    const { claims } = this.review;
    const item = this.claims.children[claims.findIndex((claim) => claim.end >= offset)] ?? this.claims.lastChild;
    if (!item) return;
    const [box, own] = [this.element, item].map((element) => element.getBoundingClientRect());
    const top = box.top + this.verdict.offsetHeight;
    if (own.top < top || own.bottom > box.bottom) this.element.scrollTop += own.top - top;
  }
}
