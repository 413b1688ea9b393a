// An element that is replaced between the press and the release of a click never hears it, and
// loses the focus too. So lists keep the elements of the items that stay.
const keys = new WeakMap();

/**
 * Make `parent`'s children stand for `items`. `make(item)` is called only for a new key.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 * @param {(item: T) => Element} make
 */
export function fillKeyed(parent, items, keyOf, make) {
  const spare = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const wanted = items.map((item) => {
    const key = keyOf(item);
    const child = spare.get(key) ?? make(item);
    spare.delete(key);
    keys.set(child, key);
    return child;
  });
  const staying = new Set(wanted);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// Likewise, a label is written only when it changes.
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
