// The source, as flowing text or on its own pages, with one element for each sentence.
// A repaint touches only the elements that change.
import { el, t } from "../bridge/dom.js";
import { flow } from "./flow.js";
import { Sheets } from "./sheets.js";

const MANY_CHUNKS = 6;
const ROOM = 16; // px between the edge of the view and a sentence that is brought into it

// Where a sentence is: with its other lines on the page, if they can all be seen at once.
function extent(element, height) {
  const own = element.getBoundingClientRect();
  const lines = [own, ...[...element.querySelectorAll("i")].map((line) => line.getBoundingClientRect())];
  const [top, bottom] = [Math.min(...lines.map((line) => line.top)), Math.max(...lines.map((line) => line.bottom))];
  return bottom - top < height - ROOM ? { top, bottom, left: own.left, right: own.right } : own;
}

export class Reader {
  // `on.point(index | null)` follows the pointer and the arrow keys; `on.choose(index, event)`, clicks and Enter.
  constructor(on) {
    this.element = el("div.yl-reader", { tabindex: 0, role: "group" });
    this.pages = new Sheets(this.element);
    /** @type {HTMLElement[]} */
    this.spans = [];
    this.sequels = new Map(); // the further elements of a sentence that runs on to another page
    this.flags = new Map();
    this.cursor = -1;
    this.#listen(on);
  }

  #listen(on) {
    const indexOf = (event) => {
      const { sentence, sequel } = event.target.closest("[data-sentence], [data-sequel]")?.dataset ?? {};
      return Number(sentence ?? sequel ?? -1);
    };
    this.element.onpointermove = (event) => {
      const hovers = event.pointerType !== "touch" && indexOf(event) >= 0;
      if (hovers) on.point?.(indexOf(event));
    };
    this.element.onpointerleave = () => on.point?.(null);
    this.element.onmousedown = (event) => {
      if (!event.shiftKey) return;
      event.preventDefault(); // Shift+click keeps a sentence, and must not select text as well
      this.element.focus({ preventScroll: true });
    };
    // A double click selects a word, and its second click takes back the first.
    this.element.onclick = (event) => {
      const selection = getSelection();
      const dragged = event.detail === 1 && !selection.isCollapsed && this.element.contains(selection.anchorNode);
      if (indexOf(event) < 0 || (!event.shiftKey && (dragged || event.detail > 2))) return;
      this.#setCursor(indexOf(event));
      on.choose(this.cursor, event);
    };
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      this.element.addEventListener(type, () => cancelAnimationFrame(this.revealing), { passive: true, capture: true });
    }
    this.element.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (step && !event.altKey && !event.metaKey && !event.shiftKey) {
        let next = this.cursor < 0 ? this.inView()[0] ?? 0 : this.cursor + step;
        while (this.spans[next] && !this.shows(next)) next += step;
        if (this.spans[next]) this.goTo(next);
        if (this.cursor >= 0) on.point?.(this.cursor);
      } else if ((event.key === "Enter" || event.key === " ") && this.shows(this.cursor)) {
        on.choose(this.cursor, event);
      } else return;
      event.preventDefault();
    };
  }

  /**
   * With `sheets`, the documents that have pages are shown on them.
   * @param {ReaderText} text
   * @param {ReaderRanking} ranking
   * @param {ReaderSheets | null} sheets
   */
  show(text, ranking, sheets = null) {
    this.element.setAttribute("aria-label", t("source_text"));
    if (this.text?.name !== text.name || this.sheets !== sheets) this.#build(text, sheets);
    if (this.ranking === ranking) return;
    this.ranking = ranking;
    this.spans.forEach((_, index) => this.#set(index, "heat", ranking.heat[index] || undefined));
  }

  // The same text, set anew, keeps its flags and the reader's place.
  #build(text, sheets) {
    cancelAnimationFrame(this.revealing);
    const same = this.text?.id === text.id;
    const place = same ? this.place() : -1;
    if (!same) [this.flags, this.cursor] = [new Map(), -1];
    this.text = text;
    this.sheets = sheets;
    this.ranking = null;
    this.spans = [];
    this.sequels.clear();
    this.pages.clear();
    const parts = text.names.flatMap((_, number) => this.#document(number));
    for (const index of text.ocr) this.#set(index, "ocr", "true");
    for (const [name, values] of this.flags) for (const [index, value] of values) this.#set(index, name, value);
    this.element.lang = text.language;
    this.element.classList.toggle("yl-long", parts.length > MANY_CHUNKS);
    this.element.classList.toggle("yl-paged", Boolean(sheets));
    this.element.replaceChildren(...parts);
    this.element.scrollTop = 0;
    this.reveal(place);
  }

  // The sentence that is being read: the outlined one if it is on screen, or else one near the top.
  place(seen = this.inView()) {
    if (seen.includes(this.cursor)) return this.cursor;
    return seen[this.element.scrollTop && Math.floor(seen.length / 3)] ?? -1;
  }

  #document(number) {
    const { text, sheets } = this;
    const [from, to] = [text.documents.indexOf(number), text.documents.lastIndexOf(number) + 1];
    if (from < 0) return [];
    const adopt = (index, element) => {
      if (this.spans[index]) {
        element.dataset.sequel = index;
        this.sequels.set(index, [...(this.sequels.get(index) ?? []), element]);
      } else {
        element.dataset.sentence = index;
        this.spans[index] = element;
      }
      if (text.kinds[index]) element.dataset.kind = text.kinds[index];
      return element;
    };
    const parts = sheets?.sizes[number].length ? this.pages.build(text, sheets, from, to, adopt) : flow(text, from, to, adopt);
    return text.names.length > 1 ? [el("h3.yl-source", {}, text.names[number]), ...parts] : parts;
  }

  #set(index, name, value) {
    for (const element of [this.spans[index], ...(this.sequels.get(index) ?? [])]) {
      if (value === undefined) delete element?.dataset[name];
      else if (element) element.dataset[name] = value;
    }
  }

  // Set data-<name> on the sentences of [index, value] pairs, and clear it on all others.
  flag(name, pairs) {
    const before = this.flags.get(name) ?? new Map();
    const after = new Map(pairs);
    for (const index of before.keys()) if (!after.has(index)) this.#set(index, name, undefined);
    for (const [index, value] of after) if (before.get(index) !== value) this.#set(index, name, value);
    this.flags.set(name, after);
  }

  /** @param {ReaderMarks} marks */
  paint(picks, marks) {
    this.flag("picked", picks.map((index) => [index, "true"]));
    this.flag("mark", ["pin", "exclude"].flatMap((kind) => marks[kind].map((index) => [index, kind])));
  }

  // Whether a sentence is there to be seen, on screen or off.
  shows(index) {
    return this.spans[index]?.checkVisibility() ?? false;
  }

  // The sentences that are on screen, in order. Only the blocks on screen are looked into.
  inView() {
    const box = this.element.getBoundingClientRect();
    const onScreen = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > box.top && top < box.bottom;
    };
    return [...this.element.children].filter(onScreen)
      .flatMap((part) => [...part.querySelectorAll("[data-sentence]")].filter(onScreen))
      .map((span) => Number(span.getAttribute("data-sentence")));
  }

  #setCursor(index) {
    this.cursor = index;
    this.flag("cursor", [[index, "true"]]);
  }

  goTo(index) {
    this.#setCursor(index);
    this.reveal(index);
  }

  // Scroll the text, never the page. Blocks take their true height some frames after they are
  // shown, so this repeats for a while, or until the visitor scrolls.
  reveal(index, tries = 40) {
    cancelAnimationFrame(this.revealing);
    if (!this.shows(index)) return;
    const box = this.element.getBoundingClientRect();
    const { top, bottom, left, right } = extent(this.spans[index], box.height);
    if (top < box.top || bottom > box.bottom) this.element.scrollTop += top - box.top - Math.max(ROOM, (box.height - bottom + top) / 3);
    if (left < box.left || right > box.right) this.element.scrollLeft += left - box.left - ROOM;
    if (tries > 1) this.revealing = requestAnimationFrame(() => this.reveal(index, tries - 1));
  }

  // Underline the sentences that hold a phrase, and go to the next of them.
  visit(sentences) {
    this.flag("found", sentences.map((index) => [index, "true"]));
    if (sentences.length) this.goTo(sentences.find((index) => index > this.cursor) ?? sentences[0]);
  }

  // Scale the pages, 1 being as wide as the view. The middle of the view stays where it is.
  zoom(scale) {
    cancelAnimationFrame(this.revealing);
    const view = this.element;
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = view.scrollTop && (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    view.style.setProperty("--zoom", scale);
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
    this.pages.serveFrom(this.pages.address);
  }
}
