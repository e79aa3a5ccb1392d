import { createHash, createHmac } from 'node:crypto';

/** The hash chain and the dice, written from docs/log-format.md with none of the engine's code. */

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const keys = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(',')}}`;
}

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** The same events with every hash worked out afresh, as a forger would. */
export function rehashed(events) {
  let previous = '';
  return events.map((event) => {
    previous = sha256(previous + canonical({ ...event, hash: undefined }));
    return { ...event, hash: previous };
  });
}

/** The first so many faces of a draw. */
export function facesOf(key, draw, sides, count) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = [...createHmac('sha256', key).update(`${draw}:${block}`).digest()];
    faces.push(
      ...bytes.filter((byte) => byte < 256 - (256 % sides)).map((byte) => (byte % sides) + 1),
    );
  }
  return faces.slice(0, count);
}

export const asText = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');
