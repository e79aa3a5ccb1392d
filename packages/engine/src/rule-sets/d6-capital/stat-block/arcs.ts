import { sum } from '../../../dice/pool';
import { counted, quoted } from '../../../base/words';
import { ARCS } from '../terms';
import { arcText, type ArcToken, arcTokens, type ArcWord, withoutExceptions } from './arc-words';

/** Reads a fire arc: `3 front, 1 back`, `Forward (4), Turret (2)`, `16 Forward/Left`, `Turret`. */

export type GunsByBearing = Record<string, number>;
type Warn = (what: string) => void;

/** A number of guns, if there is one, and the words that go with it. */
interface Group {
  readonly guns: number | undefined;
  readonly words: ArcWord[];
}

function groupsOf(tokens: readonly ArcToken[]): Group[] {
  // Where the numbers follow their arcs, reading backwards puts each one first.
  const telling = tokens.filter((token) => token !== 'batteries');
  const backwards = typeof telling[0] === 'string' && typeof telling.at(-1) === 'number';
  const groups: Group[] = [];
  for (const token of backwards ? telling.toReversed() : telling) {
    if (typeof token === 'number') groups.push({ guns: token, words: [] });
    else if (groups.length === 0) groups.push({ guns: undefined, words: [token] });
    else groups.at(-1)?.words.push(token);
  }
  // In "turret: 2 left, 2 right" the first word is not a group of its own.
  const numbered = groups.filter(({ guns }) => guns !== undefined);
  return numbered.length === 0 ? groups : backwards ? numbered.toReversed() : numbered;
}

/** `left side` is one arc, but `sides` and `each side` are two. */
const onBothSides = ({ words }: Group): boolean =>
  words.includes('sides') && !words.includes('left') && !words.includes('right');

const arcsIn = (group: Group): string[] =>
  ARCS.filter(
    (arc) =>
      group.words.includes(arc) || (onBothSides(group) && (arc === 'left' || arc === 'right')),
  );

/** How a group's guns are placed: that many on each of its arcs, shared among them, or all bearing on all. */
type Placing = 'each' | 'shared' | 'together';

function place(group: Group, guns: number, placing: Placing): [string, number][] {
  const arcs = arcsIn(group);
  if (group.words.includes('each') || placing === 'each')
    return (arcs.length > 0 ? arcs : ARCS).map((arc) => [arc, guns]);
  if (placing === 'shared') return arcs.map((arc) => [arc, guns / arcs.length]);
  if (arcs.length > 0) return [[arcs.join('/'), guns]];
  return group.words.some((word) => word === 'turret' || word === 'above')
    ? [['turret', guns]]
    : [];
}

/** Places a group whose text leaves a doubt, such as `front, left, right` or `4 sides`. */
function placingOf(
  group: Group,
  text: string,
  guns: number,
  sidesAreEach: boolean,
  warn: Warn,
): Placing {
  const { length } = arcsIn(group);
  // A turret turns to all the arcs that are listed with it.
  if (length < 2 || group.words.includes('each') || group.words.includes('turret'))
    return 'together';
  const isList = group.guns === undefined && /,|&|\band\b/.test(text);
  if (!isList && !onBothSides(group)) return 'together';
  const placing = sidesAreEach ? 'each' : guns % length === 0 ? 'shared' : 'together';
  const meaning = {
    each: `are ${guns} on each`,
    shared: 'are shared evenly',
    together: 'bear on all of them',
  };
  if (guns > 1 || sidesAreEach)
    warn(`${quoted(text)} does not say how many guns each arc has, so they ${meaning[placing]}`);
  return placing;
}

/** Guns by bearing. `guns` is the number in the weapon's name, if it has one. */
export function readArcs(written: string, guns: number | undefined, warn: Warn): GunsByBearing {
  const text = withoutExceptions(arcText(written));
  const tokens = arcTokens(text, warn);
  const groups = groupsOf(tokens);
  const doubled = sum(groups.map((group) => (group.guns ?? 0) * (onBothSides(group) ? 2 : 1)));

  const arcs: GunsByBearing = {};
  for (const group of groups) {
    const count = group.guns ?? guns ?? 1;
    const placing = placingOf(group, text, count, onBothSides(group) && doubled === guns, warn);
    // Without a number, `each` shares out the guns that are named.
    const shares =
      group.guns === undefined && group.words.includes('each') ? arcsIn(group).length || 4 : 1;
    const placed = place(group, Math.ceil(count / shares), placing);
    for (const [bearing, number] of placed) arcs[bearing] = (arcs[bearing] ?? 0) + number;
    if (placed.length === 0 && groups.length > 1) warn(`${count} has no arc, so it is left out`);
  }

  const total = sum(Object.values(arcs));
  if (total === 0) {
    warn(`${text ? `cannot read ${quoted(text)}` : 'not given'}, so the guns bear on the front`);
    return { front: guns ?? 1 };
  }
  if (arcs.turret && tokens.includes('above') && !tokens.includes('turret'))
    warn('dorsal and ventral guns are taken as turrets');
  if (guns === undefined || total === guns) return arcs;
  if (tokens.includes('batteries') && total < guns) {
    warn(
      `the arcs count ${counted(total, 'battery', 'batteries')}, so the ${guns} guns are shared among those`,
    );
    return scaled(arcs, guns / total);
  }
  warn(
    `the arcs add up to ${total}, not to the ${counted(guns, 'gun')} named; they are kept as written`,
  );
  return arcs;
}

/** Each count times a factor. Rounding the running total keeps the sum exact. */
function scaled(arcs: GunsByBearing, factor: number): GunsByBearing {
  let before = 0;
  return Object.fromEntries(
    Object.entries(arcs).map(([bearing, count]) => {
      const share = Math.round((before + count) * factor) - Math.round(before * factor);
      before += count;
      return [bearing, share];
    }),
  );
}
