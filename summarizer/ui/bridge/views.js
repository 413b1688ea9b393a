// Keeps one view alive on each component's element.
// A view module exports `create(root)`, which returns `render(data, component)`.
import { useStrings } from "./dom.js";
import { shared } from "./shared.js";

const styles = new Promise((onload) => {
  const href = new URL("../styles.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }));
});

// Fields of `data` that hold the name of a shared value. The view gets the value itself.
const SHARED = ["text", "ranking", "scene"];
const mounted = new WeakMap();

/** @param {{parentElement: HTMLElement, data: Mounted}} component */
export async function update(component) {
  const { parentElement: parent, data } = component;
  if (!mounted.has(parent)) mounted.set(parent, {});
  const view = mounted.get(parent);
  view.latest = data;
  const fields = [...SHARED, ...(data.shared ?? [])];
  const [module, words, ...values] = await Promise.all([
    import(`../${data.module}.js`),
    data.strings && import(`../strings-${data.strings}.js`),
    ...fields.map((field) => data[field] && shared(data[field])),
    styles,
  ]);
  if (view.latest !== data) return;
  const found = Object.fromEntries(fields.map((field, i) => [field, values[i]]));
  if (words) useStrings(words.default, found.text?.unit);
  if (!view.root?.isConnected || view.module !== module) {
    view.root?.remove();
    view.root = Object.assign(document.createElement("div"), { className: `yl yl-${data.module.split("/")[0]}` });
    parent.append(view.root);
    view.module = module;
    view.render = module.create(view.root);
  }
  view.render({ ...data, ...found, strings: words?.default }, component);
}
