// The strip beside a text: where the picks lie in it, and which part is in view.
import { el, fill } from "../bridge/dom.js";

export class Strip {
  constructor(reader) {
    this.reader = reader;
    this.window = el("b");
    this.element = el("div.yl-strip", { role: "img" });
    this.element.onclick = (event) => {
      const { top, height } = this.element.getBoundingClientRect();
      const count = reader.spans.length;
      const place = Math.min(Math.floor(((event.clientY - top) / height) * count), count - 1);
      reader.goTo(Number(event.target.dataset.index ?? place));
    };
    reader.element.addEventListener("scroll", () => this.#paintWindow(), { passive: true });
    new ResizeObserver(() => this.#paintWindow()).observe(reader.element);
  }

  paint(picks) {
    const top = (index) => `top:${(100 * (index + 0.5)) / this.reader.spans.length}%`;
    fill(this.element, this.window, picks.map((index) => el("i", { style: top(index), "data-index": index })));
    requestAnimationFrame(() => this.#paintWindow());
  }

  #paintWindow() {
    const shown = this.reader.inView();
    const percent = (count) => `${(100 * count) / this.reader.spans.length}%`;
    this.window.hidden = !shown.length || this.reader.element.scrollHeight <= this.reader.element.clientHeight;
    if (!this.window.hidden) Object.assign(this.window.style, { top: percent(shown[0]), height: percent(shown.at(-1) + 1 - shown[0]) });
  }
}
