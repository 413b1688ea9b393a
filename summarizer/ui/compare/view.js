// The box for a reference summary. It is scored as it is typed, and no button replaces it for good.
import { el, fill, t } from "../bridge/dom.js";
import { current, send } from "../bridge/outbox.js";

const PAUSE = 150; // milliseconds without typing
const PREVIEW = 40; // characters

export function create(root) {
  /** @type {ReferenceData} */
  let data;
  let listed;
  const area = /** @type {HTMLTextAreaElement} */ (el("textarea", {
    rows: 4,
    oninput: (event) => send(data.topic, { text: area.value }, event.inputType === "insertFromPaste" ? 0 : PAUSE),
  }));

  function replace(text) {
    /** @type {ReferenceChange} */
    const change = { text, replaced: area.value };
    area.value = text;
    send(data.topic, change);
  }

  const draft = /** @type {HTMLButtonElement} */ (el("button.yl-button", { onclick: () => replace(data.draft) }));
  const example = el("button.yl-button", { onclick: () => replace(data.example) });
  const earlier = /** @type {HTMLSelectElement} */ (el("select.yl-button", {
    onchange() {
      replace(data.earlier[earlier.selectedIndex - 1]);
      earlier.selectedIndex = 0;
    },
  }));
  root.append(area, el("div.yl-row", {}, draft, example, earlier));

  return (/** @type {ReferenceData} */ next) => {
    data = next;
    const { text } = current(data.topic, data, { text: data.reference });
    if (area.value !== text) area.value = text;
    Object.assign(area, { ariaLabel: t("label_reference"), placeholder: t("reference_placeholder") });
    for (const [button, key] of /** @type {const} */ ([[draft, "reference_from_draft"], [example, "reference_example"]])) {
      if (button.textContent !== t(key)) button.textContent = t(key);
    }
    draft.disabled = !data.draft;
    example.hidden = !data.example;
    earlier.hidden = !data.earlier.length;
    earlier.ariaLabel = t("reference_earlier");
    const labels = [earlier.ariaLabel, ...data.earlier.map((old) => t("reference_version", { start: old.slice(0, PREVIEW), chars: old.length }))];
    if (listed !== (listed = labels.join())) fill(earlier, labels.map((label) => el("option", {}, label)));
  };
}
