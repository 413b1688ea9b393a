// The legend of facets. Each entry is a button that shows that facet alone.
import { el, t } from "../bridge/dom.js";
import { fillKeyed, say } from "./keyed.js";

const FACETS = ["aim", "problem", "method", "result", "proposal", "decision", "action"];

export class Facets {
  constructor(changed) {
    this.changed = changed;
    this.element = el("div.yl-facets", { role: "group" });
    this.only = null;
  }

  /** @param {ReaderText} text */
  show(text) {
    if (text === this.text) return;
    if (text.id !== this.text?.id) this.only = null;
    this.text = text;
    const present = new Set(Object.values(text.facets));
    this.element.ariaLabel = t("facets_label");
    fillKeyed(this.element, FACETS.filter((facet) => present.has(facet)), (facet) => text.name + facet, (facet) =>
      el("button.yl-chip", {
        "data-facet": facet,
        title: t("facet_only", { name: t(`facet_${facet}`) }),
        onclick: () => {
          this.only = this.only === facet ? null : facet;
          this.changed();
        },
      }, t(`facet_${facet}`), el("b")));
  }

  // Every sentence of the facet that is shown alone, picked or not; or null.
  get sentences() {
    const { facets } = this.text;
    return this.only && Object.keys(facets).map(Number).filter((index) => facets[index] === this.only);
  }

  paint(picks) {
    for (const chip of this.element.children) {
      const { facet } = chip.dataset;
      chip.ariaPressed = facet === this.only;
      say(chip.lastChild, String(picks.filter((index) => this.text.facets[index] === facet).length));
    }
  }
}
