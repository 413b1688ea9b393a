// The buttons beside the text menu, and their dialogs: bringing a text, and deleting earlier ones.
import { el, fill, t } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";
import { inClass } from "./session.js";
import { Store } from "./store.js";
import { Upload, dropZone, onDrop } from "./upload.js";

/** @type {PickerData} */
let data;
// What was pasted stays when the dialog is closed, whether or not it was used.
const [tab, PASTED] = [new Store("sessionStorage"), "youyaku:pasted"];

/** @param {string} title @param {...any} content */
function showDialog(title, ...content) {
  document.querySelector(".yl-dialog")?.remove();
  const close = el("button.yl-close", { onclick: () => dialog.close(), "aria-label": t("close_dialog") }, "×");
  const dialog = el("dialog.yl.yl-dialog", { role: "dialog", "aria-label": title }, el("div", {}, el("h2", {}, title), ...content, close));
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector(".stApp").append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {File[]} dropped */
function bringText(dropped = []) {
  const upload = new Upload(() => data);
  const area = el("textarea", { "aria-label": t("paste_label"), placeholder: t("paste_placeholder"), rows: 7 });
  area.value = tab.get(PASTED) ?? "";
  area.oninput = () => tab.set(PASTED, area.value);
  const add = el("input", { type: "checkbox" });
  /** @param {{files?: File[], pasted?: string}} what */
  const open = async (what) => (await upload.open({ ...what, add: add.checked })) && dialog.close();
  const dialog = showDialog(
    t("use_own_text"),
    area,
    el("div.yl-row", {}, el("button.yl-primary", { onclick: () => open({ pasted: area.value }) }, t("paste_use"))),
    data.canAdd && el("label.yl-row", {}, add, t("add_to_open")),
    dropZone(t("upload_label"), true, (files) => open({ files })),
    upload.element,
    el("p.yl-muted", {}, t("upload_limits", { chars: data.chars, megabytes: data.fileBytes / 1e6 }), " ", t(inClass() ? "privacy_class" : "privacy_own")),
  );
  onDrop(dialog, (files) => open({ files }));
  dialog.addEventListener("close", () => upload.cancel());
  if (dropped.length) open({ files: dropped });
}

function manageTexts() {
  const deleted = () => current("deleted", data, data.deleted);
  /** @param {ShelvedText} text */
  const row = ({ key, name }) => {
    const button = el("button.yl-button");
    const item = el("li.yl-row", {}, el("span.yl-grow", {}, name), button);
    const paint = () => {
      const gone = deleted().includes(key);
      button.textContent = t(gone ? "undelete" : "delete");
      button.ariaLabel = `${button.textContent}: ${name}`;
      item.classList.toggle("yl-deleted", gone);
    };
    button.onclick = () => {
      send("deleted", deleted().includes(key) ? deleted().filter((other) => other !== key) : [...deleted(), key]);
      tab.remove(PASTED);
      paint();
    };
    paint();
    return item;
  };
  showDialog(t("my_texts"), el("ul", {}, data.shelved.map(row)), el("p.yl-muted", {}, t("my_texts_help")));
}

onDrop(document.body, bringText);

/** @param {HTMLElement} root */
export function create(root) {
  const bring = el("button.yl-primary", { onclick: () => bringText() });
  const manage = el("button.yl-plain", { onclick: manageTexts });
  root.append(el("div.yl-picker", {}, manage, bring));
  return (/** @type {PickerData} */ next) => {
    if (next.language !== data?.language || !bring.textContent) {
      fill(bring, el("span", { "aria-hidden": "true" }, "+ "), t("use_own_text"));
      [manage.textContent, manage.title] = [t("manage"), t("my_texts")];
    }
    data = next;
    manage.hidden = !data.shelved.length;
  };
}
