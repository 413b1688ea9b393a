// Puts into words why one sentence was or was not picked, from the numbers that Python sent.
import { el, t } from "../bridge/dom.js";

const NOTABLE_OVERLAP = 0.1;

function verdict(index, { data, frame, marks, lambda }) {
  const order = frame.picks.indexOf(index);
  const [closest, overlap] = frame.overlaps[index] ?? [];
  if (marks.of(index)) return t(marks.of(index) === "pin" ? "why_pinned" : "why_excluded");
  if (order >= 0) {
    const gain = data.certificate ? ` ${t("why_gain", { gain: data.gains[order].toFixed(2) })}` : "";
    return t("why_picked", { order: order + 1 }) + gain;
  }
  if (data.text.kinds[index]) return t(`why_${data.text.kinds[index]}`);
  const { ranks } = data.ranking;
  if (!frame.picks.some((pick) => ranks[pick] > ranks[index] && !marks.of(pick))) return t("why_light");
  const avoidsRepeats = data.certificate || (lambda !== null && lambda < 1);
  return avoidsRepeats && overlap >= NOTABLE_OVERLAP ? t("why_repeats", { n: closest + 1 }) : t("why_outdone");
}

const ranked = (text) => text.texts.length - Object.keys(text.kinds).length;

const list = (label, items) => items.length > 0 &&
  el("span", {}, el("span.yl-muted", {}, `${t(label)} `), items.map((item) => el("span.yl-term", {}, item)));

const reasons = (index, { text, ranking }) =>
  !text.kinds[index] && list("why_reasons", ranking.reasons[index].map((name) => t(`reason_${name}`)));

// One line without jargon.
export function explainBriefly(index, data) {
  const { text, ranking } = data;
  if (text.kinds[index]) return el("span.yl-muted", {}, t(`why_${text.kinds[index]}`));
  return [el("strong", {}, t("standing", { rank: ranking.ranks[index], all: ranked(text) })), reasons(index, data)];
}

export function explain(index, state, toggle) {
  const { data: { text, ranking }, frame, marks, lambda } = state;
  const [closest, overlap] = frame.overlaps[index] ?? [];
  const weight = ranking.weights[index].toFixed(2);
  const button = (kind, label) => el("button.yl-button", {
    "aria-pressed": marks.of(index) === kind, onclick: () => toggle(index, kind),
  }, t(label));
  const formula = lambda !== null && overlap !== undefined &&
    el("span.yl-formula", {}, `MMR = ${lambda.toFixed(2)} × ${weight} − ${(1 - lambda).toFixed(2)} × ${overlap.toFixed(2)}`);
  return [
    el("div.yl-row", {},
      el("strong", {}, t("sentence_number", { n: index + 1 })),
      el("span.yl-grow", {}, verdict(index, state)),
      button("pin", "keep"), button("exclude", "drop")),
    el("div.yl-row", {},
      !text.kinds[index] && el("span", {}, t("why_rank", { weight, rank: ranking.ranks[index], all: ranked(text) })),
      list("why_terms", ranking.terms[index]),
      formula),
    el("div.yl-row", {}, reasons(index, state.data)),
    overlap !== undefined && el("div.yl-quote", {},
      el("span.yl-muted", {}, `${t("why_nearest", { n: closest + 1, overlap: overlap.toFixed(2) })} `),
      text.texts[closest]),
  ];
}
