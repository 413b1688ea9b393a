// The card that shows Python's reason for one sentence. Its buttons stay, and so keep the focus.
import { el, fill, t } from "../bridge/dom.js";
import { lifts, whereOf } from "../reader/standing.js";

export class Why {
  constructor(toggle, close) {
    const button = (kind) => el("button.yl-button", { onclick: () => toggle(this.index, kind) });
    this.buttons = { pin: button("pin"), exclude: button("exclude") };
    this.close = el("button.yl-button.yl-close", { onclick: close }, "×");
    this.name = el("strong");
    this.standing = el("span.yl-muted.yl-grow");
    this.said = el("div", { "aria-live": "polite" });
    this.head = el("div.yl-row", {}, this.name, this.standing, this.buttons.pin, this.buttons.exclude, this.close);
    this.element = el("div.yl-panel.yl-why", {}, this.head, this.said);
    this.index = null;
  }

  /**
   * With no sentence in focus, the card explains the first pick.
   * @param {ExperimentData & {text: ReaderText, ranking: ReaderRanking}} data
   */
  show(focus, data, picks, marks, lambda) {
    const index = focus ?? picks[0] ?? 0;
    for (const [kind, label] of [["pin", "keep"], ["exclude", "drop"]]) {
      if (this.buttons[kind].textContent !== t(label)) this.buttons[kind].textContent = t(label);
      this.buttons[kind].ariaPressed = String(marks.of(index) === kind);
    }
    this.close.ariaLabel = t("why_close");
    this.index = index;
    this.wanted = { index, data, lambda, idle: focus === null };
    this.#ask();
  }

  // One question at a time, and always the latest.
  async #ask() {
    const { wanted, shown } = this;
    if (this.asking || (shown && Object.keys(wanted).every((key) => wanted[key] === shown[key]))) return;
    const { index, data, lambda } = wanted;
    this.asking = true;
    const address = `${data.whyAddress}&sentence=${index}${lambda === null ? "" : `&lambda=${lambda}`}`;
    const why = await fetch(address).then((answer) => (answer.ok ? answer.json() : null), () => null);
    this.asking = false;
    this.shown = wanted;
    this.#paint(wanted, why);
    this.#ask();
  }

  /**
   * @param {{index: number, data: {text: ReaderText, ranking: ReaderRanking}, idle: boolean}} asked
   * @param {ExperimentWhy | null} why
   */
  #paint({ index, data, idle }, why) {
    const { text, ranking } = data;
    const terms = ranking.terms[index];
    this.name.textContent = t("sentence_number", { n: index + 1 });
    this.standing.textContent = [why?.standing, whereOf(text, index)].filter(Boolean).join(" · ");
    const nearest = why?.nearest ?? null;
    fill(this.said,
      el("p.yl-verdict", {}, why?.verdict),
      idle ? el("p.yl-muted", {}, t("why_hint")) : el("div.yl-row", {},
        el("span.yl-formula", {}, why?.formula),
        lifts(index, data),
        terms.length > 0 && el("span", {}, el("span.yl-muted", {}, `${t("why_terms")} `), terms.map((term) => el("span.yl-term", {}, term)))),
      !idle && nearest !== null && el("p.yl-quote", {}, el("span.yl-muted", {}, `${t("why_nearest", { name: t("sentence_number", { n: nearest + 1 }) })} `), text.texts[nearest]));
  }
}
