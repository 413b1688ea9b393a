// A source sentence in a list: a button with its place and its first words, that goes there.
import { el } from "../bridge/dom.js";
import { whereOf } from "../reader/standing.js";

const LONGEST = 160;

/** @param {ReaderText} text */
export function quote(text, index, goTo, { place = whereOf(text, index), words = text.texts[index] } = {}) {
  return el("button.yl-cite", { onclick: () => goTo(index), title: whereOf(text, index) || null },
    place && el("small", {}, place), el("span", { lang: text.language }, words.slice(0, LONGEST)));
}
