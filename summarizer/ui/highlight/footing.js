// Under the text: what is known of the sentence under the pointer, or else of the outlined one,
// with the buttons that act on the outlined one.
import { el, fill, t } from "../bridge/dom.js";
import { lifts, whereOf } from "../reader/standing.js";
import { say } from "./keyed.js";

export class Footing {
  // `on.mark(kind)` marks the outlined sentence; `on.keep(indices)` keeps others.
  constructor(on) {
    this.words = el("div.yl-standing", { "aria-live": "polite" });
    this.keep = el("button.yl-button", { onclick: () => on.mark("pin"), "aria-keyshortcuts": "P" });
    this.drop = el("button.yl-button", { onclick: () => on.mark("exclude"), "aria-keyshortcuts": "X" });
    this.context = el("button.yl-button.yl-offer", { onclick: () => on.keep(this.missing), "aria-keyshortcuts": "C" });
    this.element = el("div.yl-footing", {}, this.words, el("div.yl-actions", {}, this.context, this.keep, this.drop));
    this.missing = [];
  }

  /** @param {HighlightData} data */
  paint(data, { pointed, cursor, marks, picks }) {
    const index = pointed ?? cursor;
    const state = [data, index];
    if (state.some((value, i) => value !== this.said?.[i])) fill(this.words, index < 0 ? hint() : standing(index, data));
    this.said = state;

    const mark = marks.of(cursor);
    this.keep.hidden = this.drop.hidden = cursor < 0 || index !== cursor;
    say(this.keep, t(mark === "exclude" ? "keep_instead" : "mark_keep"));
    say(this.drop, t("mark_drop"));
    [this.keep.ariaPressed, this.drop.ariaPressed] = [mark === "pin", mark === "exclude"];

    this.missing = mark === "pin" ? (data.context[cursor] ?? []).filter((other) => !picks.includes(other)) : [];
    this.context.hidden = !this.missing.length;
    say(this.context, t("keep_context", { n: this.missing.length }));
    this.context.title = this.missing.map((other) => data.text.texts[other]).join("\n");
  }
}

const hint = () => [el("p.yl-muted", {}, t("highlight_hint")), el("p.yl-muted.yl-keys", {}, t("highlight_keys"))];

/** @param {HighlightData} data */
function standing(index, data) {
  const { text, ranking, standsFor } = data;
  const [facet, role] = [text.facets[index], text.roles[index]];
  return [
    el("p", {},
      facet && el("span.yl-tag", { "data-facet": facet }, t(`facet_${facet}`)),
      el("strong", {}, role ? t(`role_${role}`) : t("standing", { rank: ranking.ranks[index], all: ranking.ranked })),
      standsFor[index] && el("span", {}, t("stands_for", { n: standsFor[index].length })),
      el("span.yl-muted.yl-whence", {}, whereOf(text, index))),
    el("p", {}, role ? el("span.yl-muted", {}, t("standing_apart")) : lifts(index, data)),
  ];
}
