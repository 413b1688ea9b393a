// Draws a figure from charts.py with plotly.js, in the colours of the present theme.
import { el, loadScript, resolveColour } from "../bridge/dom.js";

export class Plot {
  constructor(config = {}) {
    this.element = el("div.yl-plot");
    this.config = { displayModeBar: false, ...config };
    this.colours = new Map();
    const observer = new ResizeObserver(() => {
      if (!this.element.isConnected) {
        observer.disconnect();
        globalThis.Plotly?.purge(this.element);
      } else if (this.figure && this.element.clientWidth !== this.width) {
        this.width = this.element.clientWidth;
        this.draw(this.figure);
      }
    });
    observer.observe(this.element);
  }

  // Call when the theme may have changed.
  refresh() {
    this.colours.clear();
  }

  draw(figure) {
    this.figure = figure;
    if (!globalThis.Plotly) return loadScript("plotly/plotly.min.js").then(() => this.draw(this.figure));
    this.width ||= this.element.clientWidth;
    if (!this.width) return undefined;
    const axis = { gridcolor: "var(--yl-line)", zerolinecolor: "var(--yl-muted)" };
    const layout = {
      ...figure.layout,
      width: this.width,
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      font: { color: "var(--yl-muted)", family: "inherit", size: 12, ...figure.layout.font },
      xaxis: { ...axis, ...figure.layout.xaxis },
      yaxis: { ...axis, ...figure.layout.yaxis },
    };
    const themed = JSON.stringify({ data: figure.data, layout }).replace(/var\(--yl-[\w-]+\)/g, (name) => {
      if (!this.colours.has(name)) this.colours.set(name, resolveColour(this.element, name));
      return this.colours.get(name);
    });
    return Plotly.react(this.element, { ...JSON.parse(themed), config: this.config });
  }
}
