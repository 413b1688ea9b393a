// How the visitor likes to read. It is kept with their work, and so outlives a reload.
import { current, send } from "../bridge/outbox.js";

const TOPIC = "views/highlight";

/** @type {(data: HighlightData) => HighlightChoices} */
export const chosen = (data) => current(TOPIC, data, data.choices);

/** @type {(data: HighlightData, change: HighlightChoices) => void} */
export const choose = (data, change) => send(TOPIC, { ...chosen(data), ...change });
