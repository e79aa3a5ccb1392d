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

const hashed = (link, times) => (times === 0 ? link : hashed(sha256(link), times - 1));

/** How each engine roll of a log came by its faces, in order. It throws if any link or face is wrong. */
export function verifiedRolls(events) {
  const secrets = events.flatMap(({ type, data }) => (type === 'dice-revealed' ? data.secret : []));
  const timesAsked = new Map();
  const check = (holds, seq) => {
    if (!holds) throw new Error(`event ${seq} is wrong`);
  };
  const kinds = [];
  let dice;
  for (const { seq, type, data } of events) {
    const source = type === 'battle-started' ? data.dice : data;
    if (['battle-started', 'battle-forked', 'dice-sealed'].includes(type))
      dice = { ...source, phrases: [], used: 0 };
    if (type === 'chain-committed' && data.seat === null) dice = { chain: data.link, used: 0 };
    if (type === 'phrase-added') dice.phrases.push(data.text);
    if (type === 'cut-asked') timesAsked.set(data.chain, (timesAsked.get(data.chain) ?? 0) + 1);
    if (type !== 'dice-rolled' || data.draw === undefined) continue;

    const { host, seat } = data.cut ?? {};
    const asked = events[seq - 1].data.chain;
    if (dice.chain) check(hashed(host, ++dice.used) === dice.chain, seq);
    if (seat) check(hashed(seat, timesAsked.get(asked)) === asked, seq);
    const secret = secrets.find((one) => sha256(one) === dice.commitment);
    const key = dice.chain ? [host, seat ?? []] : [dice.seed ?? secret, dice.phrases];
    const faces = facesOf(key.flat().join('\n'), kinds.length, data.sides, data.faces.length);
    // Only some of a kept roll's faces are its draw.
    check(data.source === 'kept' || faces.join() === data.faces.join(), seq);
    kinds.push(dice.chain ? (seat ? 'cut' : 'uncut') : dice.seed ? 'seeded' : 'sealed');
  }
  return kinds;
}
