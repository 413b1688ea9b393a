// Large values that Python sends once, and views look up by name. Each slot keeps its latest.

/** @type {Map<string, any>} */
const slots = new Map();
/** @type {{name: string, resolve: (value: any) => void}[]} */
let waiting = [];

/** The value, if it has arrived. @param {string} name */
export function peek(name) {
  return [...slots.values()].find((value) => value.name === name);
}

/** The value, or a promise of it. @param {string} name */
export function shared(name) {
  return peek(name) ?? new Promise((resolve) => waiting.push({ name, resolve }));
}

export const create = () => (/** @type {SharedValue} */ { slot, name, encoded }) => {
  if (slots.get(slot)?.name !== name) slots.set(slot, Object.assign(JSON.parse(encoded), { name }));
  for (const waiter of waiting) if (waiter.name === name) waiter.resolve(slots.get(slot));
  waiting = waiting.filter((waiter) => waiter.name !== name);
};
