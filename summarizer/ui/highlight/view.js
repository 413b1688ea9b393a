// The Highlight page: the text with its marks, the length slider, the strip and the editor.
import { copyButton, el, fill, legend, nearest, panel, t } from "../bridge/dom.js";
import { Editor } from "./editor.js";
import { Marks } from "../reader/marks.js";
import { Reader } from "../reader/reader.js";
import { peek } from "../bridge/shared.js";
import { current, send } from "../bridge/outbox.js";
import { Strip } from "./strip.js";
import { explainBriefly } from "../experiment/why.js";

const MODES = ["marker", "heat", "fold"];
let mode = MODES[0]; // outlives a change of page

export function create(root) {
  let data, frame;
  let dragging = false;
  let pointed = null;
  const marks = new Marks();
  const reader = new Reader({
    point(index) {
      if (index === pointed) return;
      pointed = index;
      paintWhy();
    },
    choose(index, event) {
      const shown = frame.picks.includes(index) && !event.shiftKey;
      act(() => marks.toggle(index, marks.of(index) ?? (shown ? "exclude" : "pin")));
    },
  });
  const editor = new Editor((sentences) => {
    if (mode === "fold") setMode("marker");
    reader.visit(sentences);
    reader.element.scrollIntoView({ block: "nearest" });
  });
  const slider = el("input", { type: "range", min: 0, step: 1 });
  const [output, size, hint] = [el("output"), el("span.yl-muted"), el("p.yl-muted.yl-hint")];
  const [tools, why, strip] = [el("div.yl-row"), el("div.yl-row.yl-standing", { "aria-live": "polite" }), new Strip(reader)];
  const button = (action) => el("button.yl-button", { onclick: () => act(action) });
  const [undo, clear] = [button(() => marks.undo()), button(() => marks.clear())];
  const keep = button(() => marks.toggle(reader.cursor, "pin")); // a finger has no Shift key
  const [previous, next] = [button(() => step(-1)), button(() => step(1))];
  const modes = MODES.map((name) => button(() => setMode(name)));
  root.append(
    panel("text", [el("div.yl-steering", {}, output, slider, size), tools], el("div.yl-sheet", {}, reader.element, strip.element),
      el("div.yl-footing", {}, why, keep), hint),
    editor.element,
  );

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

  function onKey(event) {
    if (!root.isConnected) return removeEventListener("keydown", onKey);
    if (event.target.closest("textarea, input:not([type=range]), [role=dialog]") || event.altKey) return undefined;
    const mark = (kind) => () => reader.cursor >= 0 && marks.toggle(reader.cursor, kind);
    const keys = event.ctrlKey || event.metaKey
      ? { z: () => marks.undo() }
      : { j: () => step(1), k: () => step(-1), p: mark("pin"), x: mark("exclude") };
    const action = keys[event.key.toLowerCase()];
    if (action) event.preventDefault();
    return action && act(action);
  }
  addEventListener("keydown", onKey);

  function act(action) {
    action();
    paint();
  }

  function setMode(name) {
    mode = name;
    reader.element.dataset.mode = root.dataset.view = mode;
    modes.forEach((element, i) => (element.ariaPressed = MODES[i] === mode));
  }

  function step(direction) {
    const picks = frame.picks.toSorted((a, b) => direction * (a - b));
    pointed = null;
    if (picks.length) reader.goTo(picks.find((index) => direction * (index - reader.cursor) > 0) ?? picks[0]);
  }

  function paint() {
    const { measure, amount } = budget();
    const frames = peek(data.sweep)?.frames ?? [];
    frame = (amount !== data.budget.amount && nearest(frames, slider.valueAsNumber)) || data.frame;
    output.textContent = t(`amount_${measure}`, { n: measure === "ratio" ? Math.round(100 * amount) : amount });
    slider.ariaValueText = output.textContent;
    size.textContent = t("size", { sentences: frame.picks.length, chars: frame.chars });
    reader.paint(frame.picks, marks.value);
    [undo.disabled, clear.disabled] = [!marks.canUndo, !marks.any];
    keep.hidden = reader.cursor < 0 || marks.of(reader.cursor) !== "exclude";
    strip.paint(frame.picks);
    paintWhy();
  }

  function paintWhy() {
    const index = pointed ?? reader.cursor;
    fill(why, index < 0 ? el("span.yl-muted", {}, t("standing_hint")) : explainBriefly(index, data));
  }

  function paintLabels() {
    [slider.ariaLabel, strip.element.ariaLabel] = [t("length_label"), t("strip_label")];
    fill(hint, t("highlight_hint"), el("span.yl-keys", {}, ` ${t("highlight_keys")}`));
    [undo.textContent, clear.textContent, previous.textContent, next.textContent] = [t("undo"), t("clear_marks"), "↑", "↓"];
    keep.textContent = t("keep_instead");
    previous.title = previous.ariaLabel = t("previous_pick");
    next.title = next.ariaLabel = t("next_pick");
    modes.forEach((element, i) => (element.textContent = t(`view_${MODES[i]}`)));
    fill(tools, el("div.yl-switch", { role: "group", "aria-label": t("view_label") }, modes),
      el("div.yl-switch", {}, previous, next), el("span.yl-grow", {}, legend("heat", t("legend_importance"))),
      undo, clear, copyButton(() => data.summary, "copy_extract"));
  }

  return (next) => {
    const relabel = data?.strings !== next.strings;
    if (data?.text !== next.text) pointed = null;
    data = next;
    marks.update(data);
    slider.max = data.stops.length - 1;
    if (!dragging) {
      const position = data.stops.indexOf(current("budget", data, data.budget).amount);
      slider.value = position >= 0 ? position : data.stops.indexOf(data.budget.amount);
    }
    if (relabel) paintLabels();
    setMode(mode);
    reader.show(data.text, data.ranking);
    editor.show(data);
    paint();
  };
}
