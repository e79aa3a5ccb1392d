import { quoted } from '../../../base/words';
import type { GunsByBearing } from './arcs';
import type { WeaponBlock } from './blocks';
import { NUMBER, numberIn } from './headings';
import { firstLine, linesOf, unwrapped } from './markup';
import { type Warn, whyNoValue } from './values';

/** Reads what a weapon's entry says in passing: that its guns are fire-linked, and what it carries. */

const LINKED = /\bfire[- ]*l(?:in|ik|ock)|(?<![a-z])linked\b|\(f-?l\)/i;
const NOT_ALWAYS =
  /\b(?:can|may|might|could|optionally|not|non|un)(?: be)?[- ]*(?:fire[- ]*)?link|separately or|link\w* or\b|linkable/i;
const GROUPS = new RegExp(
  String.raw`\b(pairs)\b|\b(?:groups|sets|banks|batteries) of (${NUMBER})\b`,
  'i',
);

/** How many of a weapon's guns are linked to fire as one: all, or so many. Undefined if they are not linked. */
export function linkedBy({ heading, fields }: WeaponBlock): number | undefined {
  // In "4D (5D linked)" the first damage is that of one gun alone.
  const damage = firstLine(fields.damage?.text).replace(/\dD.*\dD.*/i, '');
  const said = unwrapped([...heading, firstLine(fields.arc?.text), damage].join(' '));
  if (!LINKED.test(said) || NOT_ALWAYS.test(said)) return undefined;
  const [, pairs, size] = GROUPS.exec(said) ?? [];
  return pairs ? 2 : size === undefined ? Infinity : Math.max(1, numberIn(size));
}

/** Fire-linked guns are one gun, which has the listed damage. */
export const asLinked = (arcs: GunsByBearing, groupSize: number): GunsByBearing =>
  Object.fromEntries(
    Object.entries(arcs).map(([bearing, guns]) => [
      bearing,
      Math.min(guns, Math.ceil(guns / groupSize) || 1),
    ]),
  );

const ROUNDS = String.raw`(?:[a-z]+ ){0,2}?(?:missiles?|torpedo(?:e?s)?|torps?|shots?|rounds|bombs?|rockets?|warheads?|charges?|mines?)`;
const CARRIED = new RegExp(
  [
    String.raw`\b(${NUMBER})[ -](?:${ROUNDS}\b|carried|total|each\b|apiece|per (?:launcher|tube))`,
    String.raw`\b(?:ammo|ammunition|carries|holds|magazine of|payload of) (${NUMBER})\b`,
  ].join('|'),
  'i',
);
/** `2 racks of 6`, `2 x 6`. */
const PRODUCT = new RegExp(
  String.raw`\b(${NUMBER}) ?(?:[x×]|[a-z]{3,12} (?:of|with|holding)) ?(${NUMBER})\b`,
  'i',
);
const STATED = new RegExp(String.raw`^\D{0,12}?\b(${NUMBER})\b`, 'i');

/** d6.ammo. `name` is the part of the heading that is no remark, since `2 Missiles` there counts launchers. */
export function readAmmo(
  { heading, fields }: WeaponBlock,
  name: string,
  warn: Warn,
): number | undefined {
  const stated = firstLine(fields.ammo?.text);
  if (/^(?:unlimited|infinite|n\/?a|none|-$)/i.test(stated)) return undefined;
  const remarks = [
    unwrapped(heading.join(' ')).slice(name.length),
    ...(fields.arc?.text.match(/\([^()]*\)/g) ?? []),
    // A short line below any field counts, but not the paragraph of prose that may follow the last.
    ...Object.values(fields).flatMap(({ label, text }) =>
      linesOf(text)
        .slice(label === 'damage' ? 0 : 1, 2)
        .filter(({ length }) => length < 50),
    ),
  ];
  const said = fields.ammo ? stated : (remarks.find((remark) => CARRIED.test(remark)) ?? '');
  const [, ...counts] = (fields.ammo ? STATED : CARRIED).exec(said) ?? [];
  const count = counts.find(Boolean);
  if (count === undefined) {
    if (fields.ammo)
      warn('ammunition', `${whyNoValue(fields.ammo)}, so it is not counted`, fields.ammo);
    return undefined;
  }
  const [, racks, inEach] = PRODUCT.exec(said) ?? [];
  const ammo = racks && inEach ? numberIn(racks) * numberIn(inEach) : numberIn(count);
  if (
    /\b(?:each|apiece|per)\b|\//i.test(said) ||
    (fields.ammo && /\d\D+\d/.test(said.replaceAll(',', '')))
  )
    warn(
      'ammunition',
      `${quoted(said.trim())} is read as ${ammo} shots for the whole weapon`,
      fields.ammo,
    );
  return ammo;
}
