// The Highlight page: the text or its pages with their marks, the length slider, the outline
// and the editor.
import { copyButton, el, fill, legend, nearest, panel, t } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";
import { peek } from "../bridge/shared.js";
import { Marks } from "../reader/marks.js";
import { Reader } from "../reader/reader.js";
import { whereOf } from "../reader/standing.js";
import { Editor } from "./editor.js";
import { Facets } from "./facets.js";
import { Footing } from "./footing.js";
import { Outline } from "./outline.js";
import { Strip } from "./strip.js";
import { Tools } from "./tools.js";

const TYPING = "textarea, select, input:not([type=range], [type=checkbox]), dialog, [role=dialog], [role=listbox]";

export function create(root) {
  /** @type {HighlightData} */
  let data;
  let picks = [];
  let dragging = false;
  let pointed = null;
  let zoomed = 1;
  const marks = new Marks(paint);
  const reader = new Reader({
    point(index) {
      pointed = index;
      paintFooting();
    },
    choose(index, event) {
      const highlighted = picks.includes(index) && !event.shiftKey;
      act(() => marks.toggle(index, marks.of(index) ?? (highlighted ? "exclude" : "pin")));
    },
  });
  const tools = new Tools(() => act(arrange));
  const outline = new Outline(goTo, () => act(paintSkipped));
  const facets = new Facets(() => act(() => facets.only && step(1, -1)));
  const footing = new Footing({ mark: (kind) => act(() => mark(kind)), keep: (indices) => act(() => marks.keep(indices)) });
  const strip = new Strip(reader, (shown) => outline.follow(reader.place(shown)));
  const editor = new Editor({
    goTo,
    visit(sentences) {
      reader.visit(sentences);
      if (sentences.length) goTo(reader.cursor);
    },
  });
  const slider = el("input", { type: "range", min: 0, step: 1 });
  const [output, size, heatLegend, copy] = [el("output"), el("span.yl-muted"), el("span.yl-heat-legend"), el("span")];
  const button = (action, label) => el("button.yl-button", { onclick: () => act(action) }, label);
  const [undo, clear] = [button(() => marks.undo()), button(() => marks.clear())];
  const [previous, next] = [button(() => step(-1), "↑"), button(() => step(1), "↓")];
  const sheet = el("div.yl-sheet", {}, reader.element, strip.element, tools.zoomSwitch, outline.element);
  root.append(
    panel("text", [
      el("div.yl-steering", {}, output, slider, size, el("div.yl-switch", {}, undo, clear, copy)),
      el("div.yl-row", {}, tools.elements, el("div.yl-switch.yl-joined", {}, previous, next), facets.element, heatLegend),
    ], sheet, footing.element),
    editor.element,
  );
  strip.element.addEventListener("click", () => act(() => (pointed = null)));

  const budget = () => ({ measure: data.budget.measure, amount: data.stops[slider.valueAsNumber] });
  slider.oninput = () => {
    dragging = true;
    paint();
  };
  slider.onchange = () => {
    dragging = false;
    send("budget", budget(), 120);
  };
  slider.onpointerup = slider.onblur = () => (dragging = false);

  const keys = {
    j: () => step(1),
    k: () => step(-1),
    p: () => mark("pin"),
    x: () => mark("exclude"),
    c: () => marks.keep(footing.missing),
    e: () => editor.area.focus(),
    "+": () => tools.zoom(1),
    "-": () => tools.zoom(-1),
  };
  function onKey(event) {
    if (!root.isConnected) return removeEventListener("keydown", onKey);
    if (!data || event.target.closest(TYPING) || event.altKey) return undefined;
    const withControl = event.shiftKey ? {} : { z: () => marks.undo() };
    const action = (event.ctrlKey || event.metaKey ? withControl : keys)[event.key?.toLowerCase()];
    if (!action) return undefined;
    event.preventDefault();
    reader.element.focus({ preventScroll: true }); // so that the arrows go on from there
    return act(action);
  }
  addEventListener("keydown", onKey);
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    tools.slide(false);
    reader.element.focus();
  });

  function act(action) {
    action();
    paint();
  }

  // Only ever the outlined sentence, which is brought into view if it has been scrolled away.
  function mark(kind) {
    if (!reader.shows(reader.cursor)) return;
    pointed = null;
    marks.toggle(reader.cursor, kind);
    reader.reveal(reader.cursor);
  }

  function goTo(index) {
    pointed = null;
    tools.slide(false);
    reader.goTo(index);
    paint(); // which unfolds the sentence, if it was folded away
    reader.reveal(index);
    reader.element.scrollIntoView({ block: "nearest" });
  }

  function step(direction, from = reader.cursor) {
    const stops = (facets.sentences ?? picks).toSorted((a, b) => direction * (a - b));
    if (stops.length) goTo(stops.find((index) => direction * (index - from) > 0) ?? stops[0]);
  }

  function arrange() {
    tools.show(data);
    const view = tools.view;
    sheet.classList.toggle("yl-outlined", view.outline);
    reader.show(data.text, data.ranking, view.pages ? data.sheets : null);
    reader.pages.serveFrom(data.pictures);
    if (zoomed !== view.zoom) reader.zoom((zoomed = view.zoom));
    if (root.dataset.view !== view.mode) reader.element.dataset.mode = root.dataset.view = view.mode;
    requestAnimationFrame(() => strip.paintWindow());
  }

  function paint() {
    const { text } = data;
    const { measure, amount } = budget();
    const frames = peek(data.sweep)?.frames ?? [];
    /** @type {HighlightFrame} */
    const frame = (amount !== data.budget.amount && nearest(frames, slider.valueAsNumber)) || data.frame;
    // A mark shows at once. Python then chooses the rest again.
    const { pin, exclude } = marks.value;
    const chosen = (frame === data.frame && marks.picks) || frame.picks;
    picks = [...new Set([...chosen, ...pin])].filter((index) => !exclude.includes(index)).sort((a, b) => a - b);
    output.textContent = t(`amount_${measure}`, { n: measure === "ratio" ? Math.round(100 * amount) : amount });
    slider.ariaValueText = output.textContent;
    size.textContent = t("size", { sentences: frame.picks.length, chars: frame.chars });
    [undo.disabled, clear.disabled] = [!marks.canUndo, !marks.any];

    const shown = picks.filter((index) => !facets.only || text.facets[index] === facets.only);
    const standsFor = frame === data.frame ? data.standsFor : {};
    reader.paint(picks, marks.value);
    paintTags(facets.sentences ?? picks, standsFor);
    facets.paint(picks);
    outline.paint(shown, standsFor);
    strip.paint(shown, text);
    paintFooting();
  }

  function paintTags(sentences, standsFor) {
    const { text } = data;
    const flag = (name, valueOf, indices = sentences) =>
      reader.flag(name, indices.map((index) => [index, valueOf(index)]).filter(([, value]) => value));
    const tag = (index) => [
      text.facets[index] && t(`facet_${text.facets[index]}`), standsFor[index] && t("answers_tag", { n: standsFor[index].length }),
    ].filter(Boolean).join(" · ");
    flag("facet", (index) => text.facets[index]);
    flag("tag", tag);
    flag("shown", () => facets.only && "true");
    flag("muted", (index) => facets.only && text.facets[index] !== facets.only && "true", picks);
    flag("where", (index) => root.dataset.view === "fold" && whereOf(text, index));
  }

  function paintSkipped() {
    reader.flag("skipped", outline.paintSkipped().map((index) => [index, "true"]));
  }

  function paintFooting() {
    footing.paint(data, { pointed, cursor: reader.cursor, marks, picks });
  }

  function paintLabels() {
    [slider.ariaLabel, strip.element.ariaLabel] = [t("length_label"), t("strip_label")];
    [undo.textContent, clear.textContent] = [t("undo"), t("clear_marks")];
    previous.title = previous.ariaLabel = t("previous_pick");
    next.title = next.ariaLabel = t("next_pick");
    fill(heatLegend, legend("heat", t("legend_importance")));
    fill(copy, copyButton(() => data.extract, "copy_extract"));
  }

  /** @param {HighlightData} given */
  return (given) => {
    const before = data;
    data = given;
    if (before?.text.id !== data.text.id) pointed = null;
    marks.update(data);
    slider.max = data.stops.length - 1;
    if (!dragging) {
      const position = data.stops.indexOf(current("budget", data, data.budget).amount);
      slider.value = position >= 0 ? position : data.stops.indexOf(data.budget.amount);
    }
    if (before?.strings !== data.strings) paintLabels();
    arrange();
    facets.show(data.text);
    outline.show(data);
    editor.show(data);
    paintSkipped();
    paint();
    if (data.query && data.query !== before?.query && picks.length) goTo(picks.find((index) => !marks.of(index)) ?? picks[0]);
  };
}
