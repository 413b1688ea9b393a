// The source text: one span a sentence. A repaint touches only the spans that change.
import { el, t } from "../bridge/dom.js";

const CHUNK = 40; // sentences in a block that the browser may skip while it is off screen

export class Reader {
  // `on.point(index | null)` follows the pointer and the arrow keys; `on.choose(index, event)`, clicks and Enter.
  constructor(on) {
    this.element = el("div.yl-reader", { tabindex: 0, role: "group" });
    this.flags = new Map();
    this.cursor = -1;
    const indexOf = (event) => Number(event.target.closest("[data-sentence]")?.dataset.sentence ?? -1);
    this.element.onpointermove = (event) => indexOf(event) >= 0 && on.point?.(indexOf(event));
    this.element.onpointerleave = () => on.point?.(null);
    this.element.onclick = (event) => {
      const selecting = !event.shiftKey && event.detail < 2 && !getSelection().isCollapsed;
      if (indexOf(event) < 0 || selecting) return;
      this.cursor = indexOf(event);
      on.choose(this.cursor, event);
    };
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      this.element.addEventListener(type, () => cancelAnimationFrame(this.revealing), { passive: true, capture: true });
    }
    this.element.onmousedown = (event) => (event.shiftKey || event.detail > 1) && event.preventDefault();
    this.element.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (step) {
        let next = this.cursor + step;
        while (this.spans[next] && !this.spans[next].checkVisibility()) next += step;
        if (this.spans[next]) this.goTo(next);
        on.point?.(this.cursor);
      } else if ((event.key === "Enter" || event.key === " ") && this.cursor >= 0) {
        on.choose(this.cursor, event);
      } else return;
      event.preventDefault();
    };
  }

  show(text, ranking) {
    this.element.setAttribute("aria-label", t("source_text"));
    if (this.text?.name !== text.name) this.#build(text);
    this.element.querySelectorAll(".yl-source").forEach((heading) => {
      const n = Number(heading.dataset.document);
      heading.textContent = text.names[n] || t("document_number", { n: n + 1 });
    });
    if (this.ranking === ranking) return;
    this.ranking = ranking;
    this.spans.forEach((span, i) => (span.dataset.heat = ranking.heat[i]));
  }

  #build(text) {
    this.text = text;
    this.ranking = null;
    this.flags.clear();
    this.cursor = -1;
    const several = text.documents.at(-1) > 0;
    const chunks = [];
    let paragraph, sinceChunk = Infinity;
    this.spans = text.texts.map((sentence, i) => {
      const gap = text.gaps[i];
      if (gap.startsWith("\n") || sinceChunk > 10 * CHUNK) {
        if (sinceChunk >= CHUNK) {
          chunks.push(el("div.yl-chunk"));
          sinceChunk = 0;
        }
        if (several && text.documents[i] !== text.documents[i - 1]) {
          chunks.at(-1).append(el("h3.yl-source", { "data-document": text.documents[i] }));
        }
        paragraph = chunks.at(-1).appendChild(el(gap === "\n\n" ? "p.yl-spaced" : "p"));
      } else if (gap) paragraph.append(gap);
      sinceChunk++;
      const span = paragraph.appendChild(document.createElement("span"));
      span.dataset.sentence = i;
      if (text.kinds[i]) span.dataset.kind = text.kinds[i];
      span.textContent = sentence;
      return span;
    });
    this.element.lang = text.language;
    this.element.classList.toggle("yl-long", chunks.length > 6);
    this.element.replaceChildren(...chunks);
    this.element.scrollTop = 0;
  }

  // Set data-<name> on the sentences of [index, value] pairs, and clear it on all others.
  flag(name, pairs) {
    const before = this.flags.get(name) ?? new Map();
    const after = new Map(pairs);
    for (const index of before.keys()) if (!after.has(index)) delete this.spans[index].dataset[name];
    for (const [index, value] of after) if (before.get(index) !== value) this.spans[index].dataset[name] = value;
    this.flags.set(name, after);
  }

  paint(picks, marks) {
    this.flag("picked", picks.map((index) => [index, "true"]));
    this.flag("mark", ["pin", "exclude"].flatMap((kind) => marks[kind].map((index) => [index, kind])));
  }

  // The sentences that are on screen. Only the blocks on screen are looked into.
  inView() {
    const box = this.element.getBoundingClientRect();
    const shows = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > box.top && top < box.bottom;
    };
    return [...this.element.children].filter(shows)
      .flatMap((chunk) => [...chunk.querySelectorAll("[data-sentence]")].filter(shows))
      .map((span) => Number(span.dataset.sentence));
  }

  goTo(index) {
    this.cursor = index;
    this.flag("cursor", [[index, "true"]]);
    this.reveal(index);
  }

  // Scroll the text, never the page. Blocks take their true height some frames after they are
  // shown, so this repeats for a while, or until the visitor scrolls.
  reveal(index, tries = 40) {
    cancelAnimationFrame(this.revealing);
    const [box, span] = [this.element, this.spans[index]].map((element) => element.getBoundingClientRect());
    if (span.top < box.top || span.bottom > box.bottom) this.element.scrollTop += span.top - box.top - box.height / 3;
    if (tries > 1) this.revealing = requestAnimationFrame(() => this.spans[index] && this.reveal(index, tries - 1));
  }

  // Outline the sentences that hold a phrase, and go to the next of them.
  visit(sentences) {
    this.flag("found", sentences.map((index) => [index, "true"]));
    this.goTo(sentences.find((index) => index > this.cursor) ?? sentences[0]);
  }
}
