// The score chart: weights above the line, and what MMR took off below it.
import { el } from "../bridge/dom.js";
import { Plot } from "../widgets/plot.js";

const MOST_NUMBERED = 15;

export class Chart {
  constructor(on) {
    this.plot = new Plot({ staticPlot: true });
    this.band = el("div.yl-band", { hidden: "" });
    this.element = el("div.yl-scores", { role: "img" }, this.plot.element, this.band);
    // Plotly's own hover would redraw, and needs the pointer exactly on a thin bar.
    const indexAt = (event) => {
      if (!this.scene) return null;
      const { left, width } = this.#slots();
      const x = event.clientX - this.element.getBoundingClientRect().left;
      return this.scene.charted[Math.floor((x - left) / width)] ?? null;
    };
    this.element.onpointermove = (event) => on.point(indexAt(event), true);
    this.element.onpointerleave = () => on.point(null);
    this.element.onclick = (event) => indexAt(event) !== null && on.choose(indexAt(event));
  }

  /** @param {ExperimentScene} scene */
  show(scene) {
    this.scene = scene;
    this.slotOf = new Map(scene.charted.map((index, slot) => [index, slot]));
    this.plot.refresh();
  }

  // `cut` is null where the selection takes nothing off.
  paint(picks, cut) {
    const { data: [weights, picked, cuts], layout } = this.scene.chart;
    const slots = picks.map((index) => this.slotOf.get(index));
    const x = slots.filter((slot) => slot !== undefined);
    const text = slots.flatMap((slot, order) => (slot === undefined ? [] : [picks.length > MOST_NUMBERED ? "" : String(order + 1)]));
    this.plot.draw({
      data: [
        weights,
        { ...picked, x, y: x.map((slot) => weights.y[slot]), text, width: 0.8, constraintext: "none" },
        { ...cuts, y: cut ?? [] },
      ],
      layout: { ...layout, height: this.element.clientHeight || layout.height, yaxis: { ...layout.yaxis, range: [cut ? -0.65 : 0, 1.4] } },
    });
  }

  mark(index) {
    const slot = this.slotOf?.get(index);
    this.band.hidden = slot === undefined;
    if (this.band.hidden) return;
    const { left, width } = this.#slots();
    Object.assign(this.band.style, { left: `${left + slot * width}px`, width: `${width}px` });
  }

  #slots() {
    const { margin, xaxis } = this.scene.chart.layout;
    const [low, high] = xaxis.range;
    const width = (this.element.clientWidth - margin.l - margin.r) / (high - low);
    return { left: margin.l + (-0.5 - low) * width, width };
  }
}
