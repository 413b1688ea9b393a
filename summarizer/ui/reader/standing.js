// What is said of one sentence: where it is from, and what lifts it.
import { el, t } from "../bridge/dom.js";

/** @param {ReaderText} text */
export const whereOf = (text, index) => text.places[text.placeOf[index]];

/**
 * @param {number} index
 * @param {{text: ReaderText, ranking: ReaderRanking}} data
 */
export function lifts(index, { text, ranking }) {
  const names = text.kinds[index] ? [] : ranking.reasons[index];
  return names.length > 0 && el("span", {},
    el("span.yl-muted", {}, `${t("lifted_by")} `), names.map((name) => el("span.yl-term", {}, t(`reason_${name}`))));
}
