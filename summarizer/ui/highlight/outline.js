// The outline: each section with its number of picks and a button to leave it out, and under it
// the picks themselves.
import { el, fill, t } from "../bridge/dom.js";
import { passInOneTab } from "../bridge/focus.js";
import { current, send } from "../bridge/outbox.js";
import { whereOf } from "../reader/standing.js";
import { fillKeyed, say } from "./keyed.js";
import { quote } from "./quote.js";

const MOST_LISTED = 60; // picks; beyond that, only their numbers are shown
const ANSWERS_AT_ONCE = 100;

// How many of the sorted `indices` are below `limit`.
function countBelow(indices, limit) {
  let [low, high] = [0, indices.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (indices[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {ReaderText} text */
function wholeAnswer({ texts, placeOf }, first) {
  let end = first;
  while (placeOf[end] === placeOf[first]) end++;
  return texts.slice(first, end).join(" ");
}

export class Outline {
  constructor(goTo, changed) {
    this.goTo = goTo;
    this.changed = changed;
    this.element = el("nav.yl-outline");
    this.rows = [];
    passInOneTab(this.element);
  }

  /** @param {HighlightData} data */
  show(data) {
    const same = this.data?.text === data.text && this.data.outline === data.outline;
    this.data = data;
    if (same) return;
    const { text, outline: { sections } } = data;
    const levels = [...new Set(sections.map((section) => section.level))].sort((a, b) => a - b);
    this.rows = sections.map((section) => this.#row(section, levels.indexOf(section.level)));
    this.opening = el("ul"); // the picks before any heading
    this.element.ariaLabel = t("outline_label");
    this.element.lang = text.language;
    fill(this.element, this.opening, this.rows.flatMap((row) => [row.element, row.list]));
  }

  /** @param {HighlightSection} section */
  #row(section, depth) {
    const { text } = this.data;
    const title = section.level ? section.title : text.names[text.documents[section.start]];
    const count = el("span.yl-tally");
    const use = section.level > 0 && el("input", {
      type: "checkbox", title: t("section_use"), "aria-label": t("section_use_named", { title }), onchange: () => this.#toggle(section.start),
    });
    const element = el(section.level ? "div.yl-section" : "div.yl-section.yl-file", { style: `--depth:${Math.min(depth, 3)}` },
      use && el("label", {}, use), el("button", { onclick: () => this.goTo(section.start), title }, el("span", {}, title), count));
    return { ...section, element, use, count, list: el("ul") };
  }

  get #skipped() {
    return current(`skipped-${this.data.text.id}`, this.data, this.data.skipped);
  }

  #toggle(start) {
    const others = this.#skipped.filter((other) => other !== start);
    send(`skipped-${this.data.text.id}`, this.#skipped.includes(start) ? others : [...others, start]);
    this.changed();
  }

  // Tick the sections that are in use, and give the sentences of the others.
  paintSkipped() {
    const skipped = new Set(this.#skipped);
    const sentences = [];
    let until = 0;
    for (const row of this.rows.filter(({ use }) => use)) {
      row.use.disabled = row.start < until; // it goes with the section that holds it
      if (!row.use.disabled && skipped.has(row.start)) {
        for (let index = row.start; index < row.end; index++) sentences.push(index);
        until = row.end;
      }
      row.use.checked = row.start >= until;
    }
    return sentences;
  }

  /**
   * @param {number[]} picks in order
   * @param {Record<number, number[]>} standsFor
   */
  paint(picks, standsFor) {
    const list = (element, from, to, title) => {
      const own = picks.length > MOST_LISTED ? [] : picks.slice(countBelow(picks, from), countBelow(picks, to));
      if (!own.length && !element.firstChild) return;
      fillKeyed(element, own, (index) => `${index}:${standsFor[index] ?? ""}`, (index) => this.#pick(index, standsFor[index], title));
    };
    list(this.opening, 0, this.rows[0]?.start ?? Infinity);
    this.rows.forEach((row, i) => {
      const n = countBelow(picks, row.end) - countBelow(picks, row.start);
      if (row.shown !== n) {
        say(row.count, String((row.shown = n)));
        row.count.dataset.count = n;
        row.count.title = t("section_picks", { n });
      }
      list(row.list, row.start, this.rows[i + 1]?.start ?? Infinity, row.title);
    });
  }

  #pick(index, answers, title = "") {
    const { text } = this.data;
    const facet = text.facets[index];
    const said = [title.slice(0, 20), text.names.length > 1 && text.names[text.documents[index]]].filter(Boolean);
    const place = whereOf(text, index).split(" · ").filter((part) => !said.some((above) => part.startsWith(above)));
    const label = [facet && t(`facet_${facet}`), ...place].filter(Boolean).join(" · ");
    return el("li", { "data-facet": facet, "data-pick": index }, quote(text, index, this.goTo, { place: label }), answers && this.#answers(answers));
  }

  #answers(answers) {
    const list = el("div");
    const more = el("button.yl-button", { onclick: () => extend() }, t("answers_more"));
    const extend = () => {
      const next = answers.slice(list.children.length, list.children.length + ANSWERS_AT_ONCE);
      list.append(...next.map((index) => quote(this.data.text, index, this.goTo, { words: wholeAnswer(this.data.text, index) })));
      more.hidden = list.children.length === answers.length;
    };
    return el("details", { ontoggle: () => list.firstChild || extend() },
      el("summary", {}, t("stands_for", { n: answers.length })), list, more);
  }

  // Mark the section that is being read.
  follow(index) {
    const row = this.rows.findLast(({ start }) => start <= index);
    if (row === this.followed) return;
    this.followed?.element.removeAttribute("aria-current");
    row?.element.setAttribute("aria-current", "location");
    this.followed = row;
    if (!row || this.element.matches(":hover, :has(:focus-visible)")) return;
    const [box, own] = [this.element, row.element].map((element) => element.getBoundingClientRect());
    if (own.top < box.top || own.bottom > box.bottom) this.element.scrollTop += own.top - box.top - box.height / 4;
  }
}
