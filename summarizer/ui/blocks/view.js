// Paints the blocks of blocks.py, one frame at a time if there is a slider.
import { el, fill, t } from "../bridge/dom.js";
import { Graph } from "../widgets/graph.js";
import { Plot } from "../widgets/plot.js";

const heading = ({ title, note }) =>
  el("header", {}, el("div.yl-row", {}, el("h2", {}, title), note && el("span.yl-muted", {}, note)));

function cell(content) {
  if (typeof content === "string") return el("td", {}, content);
  const { text, number, bar, heat } = content;
  if (number) return el("td.yl-sentence", {}, el("div", {}, el("b", {}, number), el("span", {}, text)));
  if (bar !== undefined) return el("td.yl-bar", { style: `--share:${100 * bar}%` }, el("div", {}, el("span", {}, text), el("i")));
  return el(heat === null ? "td.yl-cell.yl-faint" : "td.yl-cell", { style: `--level:${Math.round(70 * heat)}%` }, text);
}

const scrolling = (block, ...content) => el("div.yl-scroll", { tabindex: 0, role: "group", "aria-label": block.title }, ...content);

const STATIC = {
  table: (block) => [heading(block), scrolling(block, el("table", {},
    el("thead", {}, el("tr", {}, block.head.map((label) => el("th", { scope: "col" }, label)))),
    el("tbody", {}, block.rows.map((row) => el(row.picked ? "tr.yl-chosen" : "tr", {}, row.cells.map(cell))))))],
  formula: (block) => [heading(block), el("div.yl-lines", {}, block.lines.map((line) => el("p", {}, line)))],
  tokens: (block) => [heading(block), el("ol.yl-words", {}, block.sentences.map((words) => el("li", {},
    words.map(([word, label, kept]) => el(kept ? "span.yl-kept" : "span", {}, el("span", {}, word), el("small", {}, label))))))],
  cards: (block) => block.cards.map((card) => el("section.yl-panel", {}, heading(card),
    scrolling(card, card.parts.map((part, i) => (i % 2 ? el("mark", {}, part) : part))))),
};

// These keep their drawing from frame to frame.
const LIVE = {
  graph: { make: () => new Graph(), paint: (graph, block) => [graph.paint(block.picks), graph.show(block.network)] },
  plot: { make: () => new Plot(), paint: (plot, block) => [plot.refresh(), plot.draw(block.figure)] },
};

export function create(root) {
  let data;
  let slots = [];
  const [label, output] = [el("span.yl-muted"), el("output")];
  const slider = el("input", { type: "range", min: 0, step: 1, oninput: paint });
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
      if (block.cards) element.dataset.count = block.cards.length;
      if (!live) return fill(element, STATIC[block.type](block));
      element.firstChild.replaceWith(heading(block));
      Object.assign(live.element, { role: "img", ariaLabel: block.title });
      return LIVE[block.type].paint(live, block);
    });
  }

  return (next) => {
    data = next;
    if (data.slider) {
      slider.max = data.frames.length - 1;
      slider.ariaLabel = label.textContent = data.slider.label;
      [back.ariaLabel, forward.ariaLabel] = [t("step_back"), t("step_forward")];
      if (!steering.isConnected) {
        slider.value = data.slider.start;
        root.prepend(steering);
      }
    }
    paint();
  };
}
