// The similarity graph, drawn by vis-network from graph.py's nodes and edges.
import { el, loadScript, resolveColour } from "../bridge/dom.js";

const COLOURS = ["ink", "card", "node", "bar", "pick", "pick-strong", "accent", "edge"];

export class Graph {
  constructor(on = {}) {
    this.element = el("div.yl-network", { role: "img" });
    this.on = on;
    this.picks = new Set();
    this.marked = null;
  }

  async show(graph) {
    this.wanted = graph;
    await loadScript("vis/vis-network.min.js");
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))); // the text goes first
    if (this.wanted !== graph || !this.element.isConnected) return;
    this.colours = Object.fromEntries(COLOURS.map((name) => [name, resolveColour(this.element, `var(--yl-${name})`)]));
    if (!this.network) this.#start();
    this.drawn = graph;
    const look = JSON.stringify([graph, this.colours]);
    if (look === this.look) return this.#select();
    this.look = look;
    const { edge, accent } = this.colours;
    this.network.setOptions({ edges: { color: { color: edge, highlight: accent, hover: accent, inherit: false } } });
    this.network.setData({
      nodes: graph.nodes.map(({ id, size, x, y, label }) => (
        { id, size, x, y, shape: "custom", ctxRenderer: (args) => this.#node(id, label, size, args) })),
      edges: graph.edges,
    });
    this.ids = new Set(graph.nodes.map((node) => node.id));
    this.#fit();
    this.#select();
  }

  #start() {
    this.network = new vis.Network(this.element, {}, {
      physics: false,
      layout: { improvedLayout: false },
      edges: { smooth: false, selectionWidth: 1, hoverWidth: 0 },
      interaction: { hover: true, zoomView: false, dragView: false },
    });
    this.network.on("hoverNode", ({ node }) => this.on.point?.(node, true));
    this.network.on("blurNode", () => this.on.point?.(null));
    this.network.on("click", ({ nodes }) => nodes.length && this.on.choose?.(nodes[0]));
    this.network.on("resize", () => this.#fit());
    this.element.onpointerleave = () => this.on.point?.(null);
    this.element.querySelector("canvas").style.touchAction = "pan-y";
    this.element.firstChild.removeAttribute("tabindex");
    const observer = new ResizeObserver(() => {
      if (this.element.isConnected) return;
      observer.disconnect();
      this.network.destroy();
      this.network = this.look = null;
    });
    observer.observe(this.element);
  }

  #fit() {
    const { nodes } = this.wanted;
    const margin = 2 * Math.max(...nodes.map((node) => node.size)) + 16;
    const [x, y] = ["x", "y"].map((axis) => {
      const values = nodes.map((node) => node[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, span: high - low + margin };
    });
    const [across, down] = [this.element.clientWidth / x.span, this.element.clientHeight / y.span];
    const scale = Math.min(across, down, 1.2);
    if (!(scale > 0)) return;
    // The layout is stretched to the panel's shape; the nodes keep theirs.
    const stretch = (room) => Math.min(room / scale, 2.5);
    for (const node of nodes) {
      this.network.moveNode(node.id, (node.x - x.middle) * stretch(across), (node.y - y.middle) * stretch(down));
    }
    this.network.moveTo({ position: { x: 0, y: 0 }, scale });
  }

  // A pick is a square, so that it does not differ by colour alone.
  #node(id, label, radius, { ctx, x, y }) {
    const drawNode = () => {
      const picked = this.picks.has(id);
      const marked = this.marked === id;
      ctx.beginPath();
      if (picked) ctx.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 4);
      else ctx.arc(x, y, radius, 0, 2 * Math.PI);
      ctx.fillStyle = this.colours[picked ? "pick" : "node"];
      ctx.strokeStyle = this.colours[marked ? "ink" : picked ? "pick-strong" : "bar"];
      ctx.lineWidth = marked ? 5 : picked ? 3 : 1.5;
      ctx.fill();
      ctx.stroke();
      Object.assign(ctx, { fillStyle: this.colours.ink, textAlign: "center", textBaseline: "middle" });
      ctx.font = `${picked ? 700 : 400} ${Math.min(20, (3.1 * radius) / Math.max(label.length, 2.4))}px sans-serif`;
      ctx.fillText(label, x, y + 1);
    };
    return { drawNode, nodeDimensions: { width: 2 * radius, height: 2 * radius } };
  }

  paint(picks) {
    this.picks = new Set(picks);
    if (this.drawn === this.wanted) this.network?.body.emitter.emit("_requestRedraw");
  }

  mark(index) {
    this.element.dataset.marked = index ?? "";
    if (index === this.marked) return;
    this.marked = index;
    if (this.network && this.drawn === this.wanted) this.#select();
  }

  #select() {
    if (this.ids.has(this.marked)) this.network.selectNodes([this.marked]);
    else this.network.unselectAll();
  }
}
