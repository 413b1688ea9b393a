// The Experiment page: the λ slider and the linked panels that follow it.
import { copyButton, el, fill, legend, nearest, panel, t } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";
import { peek, shared } from "../bridge/shared.js";
import { Marks } from "../reader/marks.js";
import { Reader } from "../reader/reader.js";
import { whereOf } from "../reader/standing.js";
import { Graph } from "../widgets/graph.js";
import { Chart } from "./chart.js";
import { Why } from "./why.js";

export function create(root) {
  /** @type {ExperimentData & {text: ReaderText, ranking: ReaderRanking, strings: object}} */
  let data;
  /** @type {ExperimentScene | undefined} It comes after the text. */
  let scene;
  /** @type {ExperimentFrame} */
  let frame;
  let pointed = null; // under the pointer
  let held = null; // clicked
  let dragging = false;

  const on = {
    point(index, reveal) {
      if (index === pointed) return;
      pointed = index;
      if (reveal && index !== null) reader.reveal(index);
      paintFocus();
      const item = summary.querySelector(".yl-focus:not(:hover)");
      if (item) summary.scrollTop = item.offsetTop - (summary.clientHeight - item.offsetHeight) / 2;
    },
    choose(index) {
      held = held === index ? null : index;
      paintFocus();
    },
  };
  const marks = new Marks(paint);
  const [reader, chart, graph] = [new Reader(on), new Chart(on), new Graph(on)];
  const why = new Why((index, kind) => {
    held = index;
    marks.toggle(index, kind);
    paint();
  }, () => {
    pointed = held = null;
    paintFocus();
  });
  const [readerHead, summaryHead, chartHead, graphHead] = [1, 2, 3, 4].map(() => el("div.yl-row"));
  const [low, high] = [1, 2].map(() => el("span.yl-muted"));
  const [size, chartNote, graphNote] = [1, 2, 3].map(() => el("span.yl-muted.yl-grow"));
  const output = el("output");
  const slider = el("input", { type: "range", min: 0, max: 1, step: 0.01 });
  const enlarge = el("button.yl-button", { onclick: () => (enlarge.ariaPressed = root.classList.toggle("yl-large-graph")) });
  const clear = el("button.yl-button", { onclick: () => marks.clear() });
  const steering = el("div.yl-panel.yl-steering");
  const summary = el("ol.yl-picks");
  const phrases = el("div.yl-row.yl-phrases");
  root.append(
    steering,
    panel("summary", summaryHead, summary),
    panel("text", readerHead, phrases, reader.element),
    why.element,
    panel("graph", graphHead, graph.element),
    panel("chart", chartHead, chart.element),
  );

  slider.oninput = () => {
    dragging = true;
    paint();
  };
  slider.onchange = () => {
    dragging = false;
    send("lambda", slider.valueAsNumber, 120);
  };
  slider.onpointerup = slider.onblur = () => (dragging = false);

  const lambda = () => (data.mmrLambda === null ? null : slider.valueAsNumber);

  function paint() {
    const position = Math.round(100 * slider.valueAsNumber);
    const moved = lambda() !== null && Math.abs(lambda() - data.mmrLambda) > 0.004;
    const answered = marks.picks ? { ...data.frame, picks: marks.picks } : data.frame;
    const wanted = (moved && scene?.frames[nearest(scene.frameAt, position)]) || answered;
    output.textContent = `λ = ${slider.valueAsNumber.toFixed(2)}`;
    reader.paint(wanted.picks, marks.value);
    clear.hidden = !marks.any;
    if (wanted !== frame) paintPicks((frame = wanted));
    if (scene) {
      chart.paint(frame.picks, nearest(scene.cutsAt, position));
      graph.paint(frame.picks);
    }
    paintFocus();
  }

  /** @param {ExperimentFrame} _ */
  function paintPicks({ picks, size: said }) {
    const order = new Map(picks.map((index, i) => [index, i + 1]));
    reader.flag("order", order);
    size.textContent = said;
    fill(summary, picks.toSorted((a, b) => a - b).map((index) => el("li", {
      "data-pick": index,
      "data-order": order.get(index),
      onpointerenter: () => on.point(index, true),
      onpointerleave: () => on.point(null),
      onclick: () => on.choose(index),
    }, el("span", {}, data.text.texts[index]), el("small.yl-muted", {}, whereOf(data.text, index)))),
    !picks.length && el("li.yl-muted", {}, t("nothing_picked")));
  }

  function paintFocus() {
    const index = pointed ?? held;
    reader.flag("focus", index === null ? [] : [[index, "true"]]);
    chart.mark(index);
    graph.mark(index);
    for (const item of summary.children) item.classList.toggle("yl-focus", item.dataset.pick === String(index));
    why.element.classList.toggle("yl-held", held !== null);
    why.show(index, data, frame.picks, marks, lambda());
  }

  function paintSteering() {
    if (data.mmrLambda === null) {
      const proof = data.percent !== null && el("progress", { max: 100, value: data.percent });
      fill(steering, proof, el(proof ? "strong" : "span.yl-muted", {}, data.steering));
    } else if (!slider.isConnected) fill(steering, output, low, slider, high);
  }

  // Only when the text or the language changes, so that no button is rebuilt under the pointer.
  function paintHeads() {
    const title = (key) => el("h2", {}, t(key));
    [low.textContent, high.textContent, slider.ariaLabel] = [t("lambda_low"), t("lambda_high"), t("lambda_label")];
    [enlarge.textContent, clear.textContent] = [t("enlarge"), t("clear_marks")];
    fill(readerHead, title("source_text"), legend("pick", t("legend_picked")), legend("heat", t("legend_heat")));
    fill(summaryHead, title("summary"), size, clear, copyButton(() => frame.summary));
    fill(chartHead, title("chart"), legend("bar", t("chart_weight")), legend("strong", t("chart_picked")),
      legend("cut", t("chart_cut")), chartNote);
    fill(graphHead, title("graph"), graphNote, enlarge);
    fill(phrases, el("span.yl-muted", {}, t("keywords")), data.text.keywords.slice(0, 8).map((keyword) =>
      el("button.yl-chip", { onclick: () => reader.visit(keyword.sentences) }, keyword.text)));
    [chart.element.ariaLabel, graph.element.ariaLabel] = [t("chart"), t("graph")];
  }

  async function paintScene(name) {
    const arrived = await shared(name);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))); // the text goes first
    if (name !== data.sceneName) return;
    scene = arrived;
    chartNote.textContent = chartNote.title = scene.chartNote;
    graphNote.textContent = graphNote.title = scene.graphNote;
    chart.show(scene);
    graph.show(scene.graph, data.text.id);
    paint();
  }

  return (next) => {
    const before = data;
    data = next;
    if (before?.text.id !== data.text.id) pointed = held = null;
    if (scene !== peek(data.sceneName)) scene = undefined;
    marks.update(data);
    if (!dragging && data.mmrLambda !== null) slider.value = current("lambda", data, data.mmrLambda);
    root.classList.toggle("yl-without-cuts", data.mmrLambda === null);
    summary.lang = data.text.language;
    reader.show(data.text, data.ranking);
    if (before?.text !== data.text || before.strings !== data.strings) paintHeads();
    paintSteering();
    paint();
    paintScene(data.sceneName);
  };
}
