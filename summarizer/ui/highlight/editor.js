// The draft: it shows the extract until the visitor types, and is theirs alone from then on.
// Its buttons are made once, since an answer from Python can come in the middle of a click.
import { copyButton, el, fill, panel, t } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";
import { Checks } from "./checks.js";
import { choose, chosen } from "./choices.js";
import { fillKeyed, say } from "./keyed.js";

const PAUSE = 250; // ms without a key before the draft is checked
const PREVIEW = 40;

export class Editor {
  constructor(on) {
    this.checks = new Checks(on);
    this.area = el("textarea", {
      oninput: () => {
        send(this.#topic, this.area.value, PAUSE);
        this.#paintStatus();
      },
      onkeyup: () => this.#follow(),
      onclick: () => this.#follow(),
    });
    this.head = el("div.yl-row");
    this.count = el("strong.yl-count.yl-grow");
    this.meter = el("progress");
    const button = (onclick) => el("button.yl-button", { onclick });
    this.forms = [false, true].map((headed) => button(() => {
      choose(this.data, { headed });
      this.#paintStatus();
    }));
    this.restart = button(() => this.#replace(null));
    this.restore = button(() => this.#replace(this.#earlier[0]));
    this.older = el("select.yl-button", { onchange: () => this.#replace(this.#earlier[this.older.selectedIndex - 1]) });
    this.form = el("div.yl-switch", { role: "group" }, this.forms);
    this.note = el("span.yl-muted.yl-grow");
    const status = el("div.yl-row", {}, this.form, this.restart, this.restore, this.older, this.note);
    this.element = panel("editor", this.head, this.meter, this.area, status, this.checks.element);
  }

  get #topic() {
    return `draft-${this.data.text.id}`;
  }

  get draft() {
    return current(this.#topic, this.data, this.data.draft);
  }

  // Newest first, with one that Python has yet to hear of.
  get #earlier() {
    const all = new Set([current(`keep-${this.#topic}`, this.data, null), ...this.data.earlierDrafts]);
    return [...all].filter((draft) => draft?.trim() && draft !== this.draft);
  }

  /** @param {HighlightData} data */
  show(data) {
    const relabel = this.data?.strings !== data.strings;
    this.data = data;
    if (relabel) this.#paintLabels();
    this.area.lang = data.text.language;
    this.#paintText();
    this.checks.show(data);
    if (document.activeElement === this.area && !this.checks.element.matches(":hover")) this.#follow();
  }

  #replace(draft) {
    if (this.draft) send(`keep-${this.#topic}`, this.draft);
    send(this.#topic, draft);
    this.#paintText();
    if (!document.activeElement.checkVisibility()) (draft === null ? this.restore : this.restart).focus();
  }

  #follow() {
    this.checks.follow([...this.area.value.slice(0, this.area.selectionStart)].length);
  }

  #paintLabels() {
    [this.area.ariaLabel, this.form.ariaLabel, this.older.ariaLabel] = [t("draft"), t("extract_form"), t("draft_earlier")];
    fill(this.head, el("h2", {}, t("draft")), this.count, copyButton(() => this.area.value));
    say(this.forms[0], t("extract_running"));
    say(this.forms[1], t("extract_headed"));
    say(this.restart, t("draft_restart"));
    say(this.restore, t("draft_restore"));
  }

  #paintText() {
    const wanted = this.draft ?? this.data.extract;
    if (this.area.value !== wanted) this.area.value = wanted;
    this.#paintStatus();
  }

  #paintStatus() {
    const [mine, earlier] = [this.draft !== null, this.#earlier];
    this.#paintCount(mine);
    [this.form.hidden, this.restart.hidden] = [mine, !mine];
    [this.restore.hidden, this.older.hidden] = [!earlier.length, earlier.length < 2];
    this.forms.forEach((button, i) => (button.ariaPressed = Boolean(i) === Boolean(chosen(this.data).headed)));
    this.restore.title = earlier[0]?.slice(0, 5 * PREVIEW) ?? "";
    fillKeyed(this.older, [t("draft_earlier"), ...earlier], String, (draft) => el("option", {}, draft.slice(0, PREVIEW)));
    this.older.selectedIndex = 0;
    say(this.note, earlier.length ? "" : t(mine ? "draft_yours" : "draft_follows"));
    this.element.classList.toggle("yl-drafting", mine);
  }

  #paintCount(mine) {
    const { budget, limit, review, frame } = this.data;
    const chars = mine ? [...this.area.value].length : frame.chars;
    const measure = budget.measure === "ratio" ? "sentences" : budget.measure;
    const length = measure === "chars" ? chars : review.length;
    this.count.textContent = [
      `${length.toLocaleString("en")} / ${t(`amount_${measure}`, { n: limit })}`,
      length > limit && t("draft_over", { n: t(`amount_${measure}`, { n: length - limit }) }),
      measure !== "chars" && t("amount_chars", { n: chars }),
    ].filter(Boolean).join(" · ");
    this.element.classList.toggle("yl-over", length > limit);
    Object.assign(this.meter, { max: limit, value: length, ariaLabel: this.count.textContent });
  }
}
