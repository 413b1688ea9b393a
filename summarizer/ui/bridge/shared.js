// Large values that Python sends once, and views look up by name. Each slot keeps its latest.
const slots = new Map();
let waiting = [];

export function peek(name) {
  return [...slots.values()].find((value) => value.name === name);
}

export function shared(name) {
  return peek(name) ?? new Promise((resolve) => waiting.push({ name, resolve }));
}

export const create = () => ({ slot, name, encoded }) => {
  if (slots.get(slot)?.name !== name) slots.set(slot, Object.assign(JSON.parse(encoded), { name }));
  for (const waiter of waiting) if (waiter.name === name) waiter.resolve(slots.get(slot));
  waiting = waiting.filter((waiter) => waiter.name !== name);
};
