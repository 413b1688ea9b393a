// Sets a document as its own pages: a picture of each, under a box for every line of a sentence.
// Only the pages near the view have their picture, and more than one box for a sentence.
import { el, t } from "../bridge/dom.js";

const PIXEL_STEP = 200;
const [LEAST_PIXELS, MOST_PIXELS] = [1000, 3000];
const SETTLE = 80; // ms that a page must stay near, so that a fling draws none of those it passes

/** @typedef {{page: number, left: number, top: number, width: number, height: number}} Line in % of the page */

export class Sheets {
  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    this.pages = new Map(); // element -> { path, boxes, near }
    this.address = "";
    this.observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) if (this.pages.has(target)) this.pages.get(target).near = isIntersecting;
      this.#refreshSoon();
    }, { root: scroller, rootMargin: "150% 0px" });
    new ResizeObserver(() => this.#refreshSoon()).observe(scroller);
  }

  clear() {
    this.observer.disconnect();
    this.pages.clear();
    this.settle = 0;
  }

  /**
   * The pages of the document that the sentences `from` up to `to` belong to.
   * @param {ReaderText} text
   * @param {ReaderSheets} sheets
   * @param {(index: number, element: HTMLElement) => HTMLElement} adopt
   */
  build(text, sheets, from, to, adopt) {
    const number = text.documents[from];
    const sizes = sheets.sizes[number];
    const widest = Math.max(...sizes.map(([width]) => width));
    const pages = sizes.map(([width, height], i) => {
      const label = t("page_of", { n: i + 1, all: sizes.length });
      const page = el("div.yl-page", {
        "data-page": i + 1, "data-label": label, style: `aspect-ratio:${width}/${height};--share:${Math.max(width / widest, 0.6)}`,
      });
      this.pages.set(page, { path: `${text.id}/${number}/${i + 1}`, boxes: [], near: false });
      this.observer.observe(page);
      return page;
    });
    const recognised = new Set(text.ocr);
    let last = 1;
    for (let index = from; index < to; index++) {
      const lines = unpack(sheets.lines[index]);
      if (!lines.length) lines.push({ page: last, left: 0, top: 0, width: 0, height: 0 });
      for (last of new Set(lines.map((line) => line.page))) {
        const page = pages[last - 1];
        const own = lines.filter((line) => line.page === last);
        const [box, others] = longestBox(own, sizes[last - 1]);
        if (last === lines[0].page) box.append(el("span.yl-unseen", {}, text.texts[index]));
        if (recognised.has(index)) page.dataset.recognised = t("recognised");
        page.append(adopt(index, box));
        this.pages.get(page).boxes.push([box, others]);
      }
    }
    return pages;
  }

  // Where the pictures come from. It changes when the server has been restarted.
  serveFrom(address) {
    this.address = address;
    this.#refreshSoon();
  }

  #refreshSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.pages.forEach((state, page) => this.#refresh(page, state)), this.settle);
  }

  #refresh(page, state) {
    if (!state.near) {
      if (state.source) page.querySelectorAll("img, i").forEach((drawn) => drawn.remove());
      state.source = null;
      return;
    }
    this.settle = SETTLE;
    if (!state.source) for (const [box, others] of state.boxes) box.append(...others.map((style) => el("i", { style })));
    const pixels = PIXEL_STEP * Math.ceil((page.offsetWidth * devicePixelRatio) / PIXEL_STEP);
    const source = `${this.address}${state.path}/${Math.min(Math.max(pixels, LEAST_PIXELS), MOST_PIXELS)}`;
    if (source === state.source && !page.dataset.failed) return;
    state.source = source;
    delete page.dataset.failed;
    const picture = page.querySelector("img") ?? el("img", {
      alt: "", draggable: "false", decoding: "async", onerror: () => (page.dataset.failed = t("page_failed")),
    });
    picture.src = source; // the old picture stays until this one has come
    page.prepend(picture);
  }
}

/** @returns {Line[]} */
function unpack(numbers) {
  return Array.from({ length: numbers.length / 5 }, (_, i) => {
    const [page, left, top, right, bottom] = numbers.slice(5 * i, 5 * i + 5);
    return { page, left: left / 100, top: top / 100, width: (right - left) / 100, height: (bottom - top) / 100 };
  });
}

/**
 * A sentence's element is the box of its longest line. The styles of the others are relative to it.
 * Its tag goes in the margin that is nearest to where it starts.
 * @param {Line[]} lines
 * @returns {[HTMLElement, string[]]}
 */
function longestBox(lines, [pageWidth, pageHeight]) {
  const length = (line) => Math.max(line.width * pageWidth, line.height * pageHeight);
  const main = lines.reduce((best, line) => (length(line) > length(best) ? line : best));
  const place = ({ left, top, width, height }, origin = { left: 0, top: 0 }) =>
    `left:${left - origin.left}cqw;top:${top - origin.top}cqh;width:${width}cqw;height:${height}cqh;`;
  const [first] = lines;
  const vertical = main.height * pageHeight > 1.5 * main.width * pageWidth;
  const inRightColumn = Math.min(first.left, lines[1]?.left ?? 100) > 48;
  const [margin, x, y] = vertical ? ["top", first.left, 0] : inRightColumn ? ["right", 100, first.top] : ["left", 0, first.top];
  const style = `${place(main)}--tag-x:${x - main.left}cqw;--tag-y:${y - main.top}cqh`;
  return [el("div.yl-boxes", { "data-margin": margin, style }), lines.filter((line) => line !== main).map((line) => place(line, main))];
}
