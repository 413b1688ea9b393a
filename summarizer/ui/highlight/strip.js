// The strip beside a text: where the picks lie in it, and which part is in view.
import { el } from "../bridge/dom.js";
import { fillKeyed } from "./keyed.js";

const PLACES = 150; // picks that are closer together than this allows share a tick

export class Strip {
  // `onView(sentences)` hears which sentences have come into view.
  constructor(reader, onView) {
    this.reader = reader;
    this.onView = onView;
    this.window = el("b");
    this.ticks = el("div");
    this.element = el("div.yl-strip", { role: "img" }, this.window, this.ticks);
    this.element.onclick = (event) => {
      const { top, height } = this.element.getBoundingClientRect();
      const count = reader.spans.length;
      const place = Math.min(Math.floor(((event.clientY - top) / height) * count), count - 1);
      reader.goTo(Number(event.target.dataset.index ?? place));
    };
    reader.element.addEventListener("scroll", () => this.paintWindow(), { passive: true });
    new ResizeObserver(() => this.paintWindow()).observe(reader.element);
  }

  /** @param {ReaderText} text */
  paint(picks, text) {
    const share = (index) => (index + 0.5) / text.texts.length;
    const apart = new Map(picks.toReversed().map((index) => [Math.floor(PLACES * share(index)), index]));
    fillKeyed(this.ticks, [...apart.values()], (index) => `${text.id}:${index}`, (index) =>
      el("i", { style: `top:${100 * share(index)}%`, "data-index": index, "data-facet": text.facets[index] }));
  }

  paintWindow() {
    const shown = this.reader.inView();
    if (!shown.length) return;
    const percent = (count) => `${(100 * count) / this.reader.spans.length}%`;
    this.window.hidden = this.reader.element.scrollHeight <= this.reader.element.clientHeight;
    Object.assign(this.window.style, { top: percent(shown[0]), height: percent(shown.at(-1) + 1 - shown[0]) });
    this.onView(shown);
  }
}
