// The draft: it shows the extract until the visitor types, and is theirs alone from then on.
import { copyButton, el, fill, panel, t } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";

let discarded = null; // the draft that "start again" replaced, so that it can come back

export class Editor {
  constructor(visit) {
    this.visit = visit;
    this.area = el("textarea", {
      oninput: () => {
        send("draft", this.area.value, 500);
        this.#paintStatus();
      },
    });
    [this.head, this.status] = [el("div.yl-row"), el("div.yl-row")];
    [this.count, this.meter] = [el("strong.yl-count.yl-grow"), el("progress")];
    this.phrases = el("div.yl-coverage");
    this.element = panel("editor", this.head, this.meter, this.area, this.status, this.phrases);
  }

  get draft() {
    return current("draft", this.data, this.data.draft);
  }

  show(data) {
    this.data = data;
    Object.assign(this.area, { ariaLabel: t("draft"), lang: data.text.language });
    fill(this.head, el("h2", {}, t("draft")), this.count, copyButton(() => this.area.value));
    const group = (label, covered) => {
      const chips = data.text.keywords.filter((_, i) => data.covered[i] === covered).map((keyword) =>
        el(`button.yl-chip.yl-${covered ? "covered" : "missing"}`, { onclick: () => this.visit(keyword.sentences) }, keyword.text));
      return [el("h3", {}, t(label)), el("div.yl-row", {}, chips.length ? chips : el("span.yl-muted", {}, t("none")))];
    };
    fill(this.phrases, group("phrases_covered", true), group("phrases_missing", false), el("p.yl-muted", {}, t("phrases_hint")));
    this.#paintText();
  }

  #paintText() {
    const wanted = this.draft ?? this.data.summary;
    if (this.area.value !== wanted) this.area.value = wanted;
    this.#paintStatus();
  }

  #paintStatus() {
    const { budget, limit, draftLength } = this.data;
    const chars = [...this.area.value].length;
    const measure = budget.measure === "ratio" ? "sentences" : budget.measure;
    const length = measure === "chars" ? chars : draftLength;
    this.count.textContent = [
      `${length.toLocaleString("en")} / ${t(`amount_${measure}`, { n: limit })}`,
      measure !== "chars" && t("amount_chars", { n: chars }),
      length > limit && t("draft_over", { n: t(`amount_${measure}`, { n: length - limit }) }),
    ].filter(Boolean).join(" · ");
    this.element.classList.toggle("yl-over", length > limit);
    Object.assign(this.meter, { max: limit, value: length, ariaLabel: this.count.textContent });

    const replace = (label, draft) => el("button.yl-button", {
      onclick: () => {
        discarded = this.draft;
        send("draft", draft);
        this.#paintText();
      },
    }, t(label));
    const mine = this.draft !== null;
    const note = mine && this.data.draftIsForeign
      ? el("strong.yl-foreign.yl-grow", {}, t("draft_foreign"))
      : el("span.yl-muted.yl-grow", {}, t(mine ? "draft_yours" : "draft_follows"));
    fill(this.status, note,
      mine ? replace("draft_restart", null) : discarded && replace("draft_restore", discarded));
  }
}
