// The similarity graph, drawn by vis-network from graph.py's nodes and edges.
import { el, loadScript, resolveColour } from "../bridge/dom.js";

const COLOURS = ["ink", "card", "node", "bar", "pick", "pick-strong", "accent", "edge"];
const [SMALLEST, LARGEST] = [11, 24]; // the radius of the heaviest node

export class Graph {
  constructor(on = {}) {
    this.element = el("div.yl-network", { role: "img" });
    this.on = on;
    this.picks = new Set();
    this.marked = null;
    this.dragged = new Map(); // where the visitor put nodes, as shares of the panel from its middle
    this.zoom = 1;
    this.element.graph = this;
  }

  /**
   * Nodes that were dragged stay where they are until `subject` changes.
   * @param {Network} graph
   */
  async show(graph, subject = JSON.stringify(graph.nodes.map(({ x, y }) => [x, y]))) {
    if (subject !== this.subject) this.dragged.clear();
    this.subject = subject;
    this.wanted = graph;
    await loadScript("vis/vis-network.min.js");
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))); // the text goes first
    if (this.wanted !== graph || !this.element.isConnected) return;
    this.colours = Object.fromEntries(COLOURS.map((name) => [name, resolveColour(this.element, `var(--yl-${name})`)]));
    if (!this.network) this.#start();
    this.drawn = graph;
    const look = JSON.stringify([graph, this.colours]);
    if (look === this.look) {
      this.#redraw(); // the picks may have changed meanwhile
      return this.#select();
    }
    this.look = look;
    const { edge, accent } = this.colours;
    this.network.setOptions({ edges: { color: { color: edge, highlight: accent, hover: accent, inherit: false } } });
    this.network.setData({
      nodes: graph.nodes.map(({ id, size, x, y, label }) => (
        { id, size, x, y, shape: "custom", ctxRenderer: (args) => this.#node(id, label, size * this.zoom, args) })),
      edges: graph.edges,
    });
    this.ids = new Set(graph.nodes.map((node) => node.id));
    this.#fit();
    this.#select();
  }

  #start() {
    this.network = new vis.Network(this.element, {}, {
      autoResize: false,
      physics: false,
      layout: { improvedLayout: false },
      edges: { smooth: false, selectionWidth: 1, hoverWidth: 0 },
      interaction: { hover: true, zoomView: false, dragView: false },
    });
    this.network.on("hoverNode", ({ node }) => this.on.point?.(node, true));
    this.network.on("blurNode", () => this.on.point?.(null));
    this.network.on("click", ({ nodes }) => nodes.length && this.on.choose?.(nodes[0]));
    this.network.on("dragEnd", ({ nodes }) => nodes.length && this.#dropped(nodes[0]));
    this.element.onpointerleave = () => this.on.point?.(null);
    this.element.querySelector("canvas").style.touchAction = "pan-y";
    this.element.firstChild.removeAttribute("tabindex");
    const observer = new ResizeObserver(() => {
      if (this.element.isConnected) {
        this.network.setSize("100%", "100%");
        this.#fit();
        this.network.redraw();
        return;
      }
      observer.disconnect();
      this.network.destroy();
      this.network = this.look = null;
    });
    observer.observe(this.element);
  }

  // Stretch the layout to the panel, in its own pixels, and make the nodes as large as they fit.
  #fit() {
    const [width, height] = [this.element.clientWidth, this.element.clientHeight];
    if (!this.drawn || !width || !height) return;
    const { nodes } = this.drawn;
    const share = (axis) => {
      const values = nodes.map((node) => node[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return values.map((value) => (high > low ? (value - low) / (high - low) - 0.5 : 0));
    };
    const [xs, ys] = [share("x"), share("y")];
    const gaps = xs.flatMap((x, i) => xs.slice(0, i).map((other, j) => Math.hypot((x - other) * width, (ys[i] - ys[j]) * height)));
    const radius = Math.max(SMALLEST, Math.min(LARGEST, 0.46 * Math.min(...gaps)));
    this.zoom = radius / Math.max(...nodes.map((node) => node.size));
    this.room = { x: width - 2 * radius - 10, y: height - 2 * radius - 10 };
    nodes.forEach(({ id }, i) => {
      const { x, y } = this.dragged.get(id) ?? { x: xs[i], y: ys[i] };
      this.network.moveNode(id, x * this.room.x, y * this.room.y);
    });
    this.network.moveTo({ position: { x: 0, y: 0 }, scale: 1 });
  }

  #dropped(id) {
    const { x, y } = this.network.getPosition(id);
    const inside = (value) => Math.max(-0.5, Math.min(0.5, value));
    this.dragged.set(id, { x: inside(x / this.room.x), y: inside(y / this.room.y) });
    this.#fit();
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
      ctx.font = `${picked ? 700 : 400} ${Math.max(10, Math.min(18, (3.1 * radius) / Math.max(label.length, 2.4)))}px sans-serif`;
      ctx.fillText(label, x, y + 1);
    };
    return { drawNode, nodeDimensions: { width: 2 * radius, height: 2 * radius } };
  }

  paint(picks) {
    if (picks.length === this.picks.size && picks.every((pick) => this.picks.has(pick))) return;
    this.picks = new Set(picks);
    if (this.drawn === this.wanted) this.#redraw();
  }

  #redraw() {
    this.network?.body.emitter.emit("_requestRedraw");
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
