// Paints the blocks of blocks.py, one frame at a time if there is a slider.
import { copyButton, el, fill, t } from "../bridge/dom.js";
import { Graph } from "../widgets/graph.js";
import { Plot } from "../widgets/plot.js";
import { table } from "./table.js";

/** @param {{ title: string, note: string }} block */
const heading = ({ title, note }) =>
  el("header", {}, el("div.yl-row", {}, el("h2", {}, title), note && el("span.yl-muted", {}, note)));

const scrolling = (block, ...content) => el("div.yl-scroll", { tabindex: 0, role: "group", "aria-label": block.title }, ...content);

/** A place is an attribute, so that a summary can be selected and copied without it. @param {CardRun} run */
const cardRun = ({ text, marked, where }) => [where && el("span.yl-place", { "data-where": where }), marked ? el("mark", {}, text) : text];

/** @param {OfferedFile} file */
function offeredFile({ label, name, text }) {
  const save = el("button.yl-button", {
    onclick() {
      const mark = name.endsWith(".csv") ? "\ufeff" : ""; // without it, Excel misreads Japanese
      const href = URL.createObjectURL(new Blob([mark, text], { type: "application/octet-stream" }));
      el("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  }, t("file_download"));
  return el("div.yl-switch", { role: "group", "aria-label": label }, el("span", {}, label), copyButton(() => text), save);
}

const STATIC = {
  /** @param {TableBlock} block */
  table: (block, data) => [heading(block), scrolling(block, table(block, data))],
  /** @param {FormulaBlock} block */
  formula: (block) => [heading(block), el("div.yl-lines", {}, block.lines.map((line) => el("p", {}, line)))],
  /** @param {TokensBlock} block */
  tokens: (block) => [heading(block), el(block.numbered ? "ol.yl-words" : "ul.yl-words", {}, block.sentences.map((words) => el("li", {},
    words.map(([word, label, kept]) => el(kept ? "span.yl-kept" : "span", {}, el("span", {}, word), el("small", {}, label))))))],
  /** @param {CardsBlock} block */
  cards: (block) => block.cards.map((card) => el("section.yl-panel", {}, heading(card), scrolling(card, card.runs.flatMap(cardRun)))),
  /** @param {FilesBlock} block */
  files: (block) => [heading(block), ...block.files.map(offeredFile)],
};

// These keep their drawing from frame to frame.
const LIVE = {
  graph: { make: () => new Graph(), paint: (graph, /** @type {GraphBlock} */ block) => [graph.paint(block.picks), graph.show(block.network)] },
  plot: { make: () => new Plot(), paint: (plot, /** @type {PlotBlock} */ block) => [plot.refresh(), plot.draw(block.figure)] },
};

/** Rebuilds a block only if it has changed, and keeps its scrolling and the focused tick box. */
function repaint(slot, block, data) {
  const look = JSON.stringify(block, (key, value) => (key === "choice" ? value.of : value)); // the ticks are there already
  if (look === slot.look) return;
  slot.look = look;
  const { element } = slot;
  const [focused, top] = [element.querySelector("input:focus")?.value, element.querySelector(".yl-scroll")?.scrollTop];
  fill(element, STATIC[block.type](block, data));
  if (top) element.querySelector(".yl-scroll").scrollTop = top;
  if (focused) element.querySelector(`input[value="${focused}"]`)?.focus({ preventScroll: true });
}

export function create(root) {
  /** @type {BlocksData} */
  let data;
  let slots = [];
  const [label, output] = [el("span.yl-muted"), el("output")];
  const slider = /** @type {HTMLInputElement} */ (el("input", { type: "range", min: 0, step: 1, oninput: paint }));
  const stepper = (sign, by) => el("button.yl-button", {
    onclick() {
      slider.stepUp(by);
      paint();
    },
  }, sign);
  const [back, forward] = [stepper("←", -1), stepper("→", 1)];
  const steering = el("div.yl-panel.yl-steering", {}, label, output, el("div.yl-switch", {}, back, forward), slider);
  const grid = el("div.yl-grid");
  root.append(grid);

  function paint() {
    const position = data.slider ? slider.valueAsNumber : 0;
    const blocks = data.frames[position];
    if (data.slider) slider.ariaValueText = output.textContent = data.slider.stops[position];
    if (blocks.map((block) => block.type).join() !== slots.map((slot) => slot.type).join()) {
      slots = blocks.map(({ type }) => ({ type, element: el("section"), live: LIVE[type]?.make() }));
      slots.forEach(({ element, live }) => live && element.append(el("header"), live.element));
      fill(grid, slots.map((slot) => slot.element));
    }
    blocks.forEach((block, i) => {
      const { element, live } = slots[i];
      element.className = `${block.type === "cards" ? "" : "yl-panel"} yl-${block.type}-block ${block.wide ? "yl-wide" : ""}`;
      if (block.type === "cards") element.dataset.count = block.cards.length;
      if (!live) return repaint(slots[i], block, data);
      element.firstChild.replaceWith(heading(block));
      Object.assign(live.element, { role: "img", ariaLabel: block.title });
      return LIVE[block.type].paint(live, block);
    });
  }

  return (/** @type {BlocksData} */ next) => {
    data = next;
    if (data.slider) {
      slider.max = String(data.frames.length - 1);
      slider.ariaLabel = label.textContent = data.slider.label;
      [back.ariaLabel, forward.ariaLabel] = [t("step_back"), t("step_forward")];
      if (!steering.isConnected) {
        slider.valueAsNumber = data.slider.start;
        root.prepend(steering);
      }
    }
    paint();
  };
}
