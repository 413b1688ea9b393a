// The inside of the export and save menus. A file is made only when its button is pressed.
import { el, fill, t } from "../bridge/dom.js";
import { ask, markHandedOn } from "./session.js";
import { Upload, dropZone } from "./upload.js";

/** @param {HTMLElement} root */
export function create(root) {
  /** @type {MenuData} */
  let data;
  let shown = "";
  const upload = new Upload(() => data);
  const said = el("div");
  const say = (/** @type {string} */ problem) => fill(said, el("p.yl-notice", { role: "alert" }, problem));

  /** @param {Download} download @param {HTMLButtonElement} button */
  async function save({ path, name }, button) {
    fill(said);
    button.ariaBusy = "true";
    try {
      const response = await ask(path);
      if (response.ok) {
        const href = URL.createObjectURL(await response.blob());
        el("a", { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        markHandedOn();
      } else say(await response.text());
    } catch {
      say(t("not_made"));
    }
    button.ariaBusy = null;
  }

  return (/** @type {MenuData} */ next) => {
    data = next;
    if (shown === JSON.stringify(data.downloads)) return;
    shown = JSON.stringify(data.downloads);
    const buttons = data.downloads.map((download) => {
      const button = el(data.opensWork ? "button.yl-primary" : "button.yl-plain", { onclick: () => button.ariaBusy || save(download, button) }, download.label);
      return button;
    });
    const reopen = async (/** @type {File[]} */ files) => {
      if (await upload.open({ files, onlyWork: true })) fill(upload.element, el("p.yl-notice.yl-info", { role: "status" }, t("work_opened")));
    };
    const opening = data.opensWork ? [el("p.yl-muted", {}, t("work_help")), dropZone(t("work_open"), false, reopen), upload.element] : [];
    fill(root, el("div.yl-menu", {}, buttons, said, opening));
  };
}
