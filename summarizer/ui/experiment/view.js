// The Experiment page: the λ slider and the four linked panels that follow it.
import { Chart } from "./chart.js";
import { copyButton, el, fill, legend, nearest, panel, t } from "../bridge/dom.js";
import { Graph } from "../widgets/graph.js";
import { Marks } from "../reader/marks.js";
import { Reader } from "../reader/reader.js";
import { current, send } from "../bridge/outbox.js";
import { explain } from "./why.js";

export function create(root) {
  const state = { data: null, frame: null, marks: new Marks(), lambda: null };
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
  const [reader, chart, graph] = [new Reader(on), new Chart(on), new Graph(on)];
  const [readerHead, summaryHead, chartHead, graphHead] = [1, 2, 3, 4].map(() => el("div.yl-row"));
  const [low, high, output, size] = [el("span.yl-muted"), el("span.yl-muted"), el("output"), el("span.yl-muted.yl-grow")];
  const slider = el("input", { type: "range", min: 0, max: 1, step: 0.01 });
  const enlarge = el("button.yl-button", { onclick: () => (enlarge.ariaPressed = root.classList.toggle("yl-large-graph")) });
  const steering = el("div.yl-panel.yl-steering");
  const summary = el("ol.yl-picks");
  const phrases = el("div.yl-row.yl-phrases");
  const why = el("div.yl-why", { "aria-live": "polite" });
  root.append(
    steering,
    panel("text", readerHead, phrases, reader.element, why),
    panel("summary", summaryHead, summary),
    panel("chart", chartHead, chart.element),
    panel("graph", graphHead, graph.element),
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

  function toggle(index, kind) {
    state.marks.toggle(index, kind);
    paint();
  }

  function paint() {
    const { data, marks } = state;
    state.lambda = data.mmrLambda === null ? null : slider.valueAsNumber;
    const moved = state.lambda !== null && Math.abs(state.lambda - data.mmrLambda) > 0.004;
    const frame = (moved && data.scene.frames[nearest(data.scene.frameAt, Math.round(100 * state.lambda))]) || data.frame;
    output.textContent = `λ = ${slider.valueAsNumber.toFixed(2)}`;
    reader.paint(frame.picks, marks.value);
    if (frame !== state.frame) paintPicks((state.frame = frame));
    chart.paint(frame.picks, state.lambda === null ? null : (i) => (1 - state.lambda) * (frame.overlaps[i]?.[1] ?? 0));
    paintFocus();
  }

  function paintPicks({ picks, chars }) {
    const order = new Map(picks.map((index, i) => [index, i + 1]));
    reader.flag("order", order);
    graph.paint(picks);
    size.textContent = t("size", { sentences: picks.length, chars });
    fill(summary, picks.toSorted((a, b) => a - b).map((index) => el("li", {
      "data-pick": index,
      "data-order": order.get(index),
      onpointerenter: () => on.point(index, true),
      onpointerleave: () => on.point(null),
      onclick: () => on.choose(index),
    }, state.data.text.texts[index])), !picks.length && el("li.yl-muted", {}, t("nothing_picked")));
  }

  function paintFocus() {
    const index = pointed ?? held;
    reader.flag("focus", index === null ? [] : [[index, "true"]]);
    chart.mark(index);
    graph.mark(index);
    for (const item of summary.children) item.classList.toggle("yl-focus", item.dataset.pick === String(index));
    fill(why, index === null ? el("p.yl-muted", {}, t("why_hint")) : explain(index, state, toggle));
  }

  function paintSteering({ mmrLambda, certificate, selection }) {
    if (mmrLambda !== null) {
      [low.textContent, high.textContent, slider.ariaLabel] = [t("lambda_low"), t("lambda_high"), t("lambda_label")];
      if (!slider.isConnected) fill(steering, output, low, slider, high);
    } else if (certificate) {
      const { percent, value, bound } = certificate;
      const wording = t(percent < 100 ? "certificate" : "certificate_optimal", { percent, value: value.toFixed(2), bound: bound.toFixed(2) });
      fill(steering, el("progress", { max: 100, value: percent }), el("strong", {}, wording));
    } else fill(steering, el("span.yl-muted", {}, selection === "top" && t("top_explained")));
  }

  function paintHeads({ text, scene, mmrLambda, threshold, summary: extract }) {
    const title = (key) => el("h2", {}, t(key));
    const note = (content) => el("span.yl-muted", {}, content);
    const part = scene.partial && note(t("shown_part", { shown: scene.shown.length, all: text.texts.length }));
    const clear = state.marks.any && el("button.yl-button", { onclick: () => state.marks.clear() }, t("clear_marks"));
    fill(readerHead, title("source_text"), legend("pick", t("legend_picked")), legend("heat", t("legend_heat")));
    fill(summaryHead, title("summary"), size, clear, copyButton(() => extract));
    fill(chartHead, title("chart"), legend("bar", t("chart_weight")), legend("strong", t("chart_picked")),
      mmrLambda !== null && legend("cut", t("chart_cut")), part);
    const links = threshold === null ? t("graph_links") : t("graph_threshold", { threshold: threshold.toFixed(2) });
    enlarge.textContent = t("enlarge");
    fill(graphHead, title("graph"), el("span.yl-muted.yl-grow", {}, part ? part.textContent : links), enlarge);
    fill(phrases, note(t("keywords")), text.keywords.slice(0, 8).map((keyword) =>
      el("button.yl-chip", { onclick: () => reader.visit(keyword.sentences) }, keyword.text)));
    [chart.element.ariaLabel, graph.element.ariaLabel] = [t("chart"), t("graph")];
  }

  return (data) => {
    if (state.data?.text.name !== data.text.name) pointed = held = null;
    state.data = data;
    state.marks.update(data);
    if (!dragging && data.mmrLambda !== null) slider.value = current("lambda", data, data.mmrLambda);
    state.frame = null;
    summary.lang = data.text.language;
    reader.show(data.text, data.ranking);
    chart.show(data.scene);
    graph.show(data.scene.graph);
    paintSteering(data);
    paintHeads(data);
    paint();
  };
}
