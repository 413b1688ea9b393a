// The buttons that choose how the text is shown.
import { el, t } from "../bridge/dom.js";
import { choose, chosen } from "./choices.js";
import { say } from "./keyed.js";

const MODES = ["marker", "heat", "fold"];
const ZOOMS = [0.35, 0.5, 0.75, 1, 1.25, 1.5, 2, 3];
const NARROW = matchMedia("(max-width: 1100px)"); // there the outline lies over the text

export class Tools {
  constructor(changed) {
    this.changed = changed;
    const button = (onclick) => el("button.yl-button", { onclick });
    this.drawer = false; // whether the outline is open in a narrow window
    this.outline = button(() => (NARROW.matches ? this.slide(!this.drawer) : this.#choose({ outline: !this.view.outline })));
    this.surfaces = [true, false].map((pages) =>
      button(() => this.#choose({ pages, mode: pages && this.view.mode === "fold" ? "marker" : this.view.mode })));
    this.modes = MODES.map((mode) => button(() => this.#choose({ mode })));
    this.zooms = [button(() => this.zoom(-1)), button(() => this.#choose({ zoom: 1 })), button(() => this.zoom(1))];
    this.surfaceSwitch = el("div.yl-switch.yl-joined", { role: "group" }, this.surfaces);
    this.modeSwitch = el("div.yl-switch.yl-joined", { role: "group" }, this.modes);
    this.zoomSwitch = el("div.yl-switch.yl-joined.yl-zoom", { role: "group" }, this.zooms);
    this.elements = [this.outline, this.surfaceSwitch, this.modeSwitch];
  }

  get #hasPages() {
    return this.data.sheets.lines.length > 0;
  }

  // The visitor's choices, or else what suits the text.
  get view() {
    const { text, outline: { sections } } = this.data;
    const structured = sections.length > 0 || text.places.some(Boolean);
    const { mode, pages = true, outline = structured, zoom } = chosen(this.data);
    return {
      mode: MODES.includes(mode) ? mode : MODES[0],
      pages: pages && this.#hasPages && mode !== "fold",
      outline: NARROW.matches ? this.drawer : outline,
      zoom: ZOOMS.includes(zoom) ? zoom : 1,
    };
  }

  #choose(change) {
    choose(this.data, change);
    this.changed();
  }

  zoom(step) {
    const zoom = ZOOMS[ZOOMS.indexOf(this.view.zoom) + step];
    if (zoom && this.view.pages) this.#choose({ zoom });
  }

  slide(open) {
    if (open === this.drawer) return;
    this.drawer = open;
    this.changed();
  }

  /** @param {HighlightData} data */
  show(data) {
    this.data = data;
    const { mode, pages, outline, zoom } = this.view;
    const paint = (button, label, pressed) => {
      say(button, label);
      button.ariaPressed = pressed;
    };
    paint(this.outline, t("outline_button"), outline);
    paint(this.surfaces[0], t("surface_pages"), pages);
    paint(this.surfaces[1], t("surface_text"), !pages);
    this.modes.forEach((button, i) => paint(button, t(`view_${MODES[i]}`), MODES[i] === mode));
    [["−", "zoom_out"], [`${Math.round(100 * zoom)}%`, "zoom_fit"], ["+", "zoom_in"]].forEach(([label, key], i) => {
      say(this.zooms[i], label);
      this.zooms[i].title = this.zooms[i].ariaLabel = t(key);
    });
    [this.surfaceSwitch.hidden, this.zoomSwitch.hidden] = [!this.#hasPages, !pages];
    [this.surfaceSwitch.ariaLabel, this.modeSwitch.ariaLabel] = [t("surface_label"), t("view_label")];
    NARROW.onchange = this.changed;
  }
}
