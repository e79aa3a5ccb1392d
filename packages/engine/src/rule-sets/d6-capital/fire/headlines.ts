import { counted, listed, spaced } from '../../../base/words';
import { type Headline, headline } from '../../../rules/headline';
import type { Voice } from '../../../rules/voice';
import { Destroyed, PenaltyChanged } from '../aftermath';
import { AttackResolved, GunsFired } from '../attack';
import { CraftHit, SystemDamaged } from '../craft';
import { DamageResolved, DamageTaken } from '../damage';
import { briefSubjectOf, type ShipOrder } from '../duties';
import { Frozen, IonTaken } from '../ion';
import type { Battle } from '../sheet';

type Say = Voice<Battle>;
type Results = (string | false | undefined)[];

export function shotHeadline(order: ShipOrder & { readonly target: string }, say: Say): Headline {
  const { target } = order;
  const lead = briefSubjectOf(say, order).who;
  const joining = say.outcomes(GunsFired).filter((guns) => guns.joining);
  const names = [lead, ...joining.map((guns) => say.short(guns.ship))];
  const who = names.length > 2 ? `${lead} and ${joining.length} others` : listed(names);
  const does = (one: string, many: string): string =>
    `${who} ${names.length === 1 ? one : many} ${say.short(target)}`;

  const attack = say.outcome(AttackResolved);
  if (!attack) return headline(does('fires at', 'fire at'));
  if (!attack.hit)
    return headline(does('misses', 'miss'), 'miss', attack.roll?.evading && 'evaded');

  return harmHeadline(does('hits', 'hit'), say);
}

/** A hit or a hazard, with what it did. */
export function harmHeadline(hits: string, say: Say): Headline {
  const points = say.outcome(DamageTaken)?.points;
  const dealt = points !== undefined && counted(points, 'point');
  if (say.outcome(Destroyed)) return headline(hits, 'kill', dealt, 'destroyed');
  const harm = [dealt, ...leftWith(say), ...craftHarm(say), ...ionHarm(say)].filter(Boolean);
  if (harm.length > 0) return headline(hits, 'hit', ...harm);
  const harmless =
    say.outcome(DamageResolved)?.points === 0 || say.outcome(CraftHit)?.result === 'nothing';
  return headline(hits, 'plain', harmless && 'no damage');
}

/** Where damage points leave a capital ship or a squadron. */
function leftWith(say: Say): Results {
  const taken = say.outcome(DamageTaken);
  if (!taken) return [];
  const { shields, hull, fighters } = taken.now;
  const before = say.ship(taken.ship);
  if (before?.kind === 'squadron') {
    const left = fighters ?? before.fighters;
    const lost = before.fighters - left;
    return [lost === 0 ? 'a fighter damaged' : `${counted(lost, 'fighter')} lost, ${left} left`];
  }
  const shield = shields?.[taken.arc];
  const penalty = say.outcome(PenaltyChanged)?.penalty ?? 0;
  return [
    shield !== undefined && `${taken.arc} shield ${shield === 0 ? 'down' : `at ${shield}`}`,
    hull && `hull at ${hull.points} of ${hull.max}`,
    penalty > 0 && `${penalty}D penalty`,
  ];
}

const SYSTEMS: Partial<Record<string, string>> = {
  maneuverability: 'maneuverability hit',
  moves: 'drives hit',
  weapon: 'a weapon out',
  weapons: 'every weapon out',
  hyperdrive: 'hyperdrive hit',
  shields: 'shields hit',
  generator: 'generator overloading',
  structure: 'breaking up',
};

function craftHarm(say: Say): Results {
  const hit = say.outcome(CraftHit);
  if (!hit) return [];
  const { result, now } = hit;
  const isDamage = result === 'light' || result === 'heavy' || result === 'severe';
  const worst = now.condition === 'severe' ? 'severe' : result;
  return [
    result === 'shields-blown' && spaced(result),
    isDamage && `${worst} damage`,
    SYSTEMS[say.outcome(SystemDamaged)?.system ?? ''],
  ];
}

function ionHarm(say: Say): Results {
  const ion = say.outcome(IonTaken);
  const until = say.outcome(Frozen)?.now.frozenUntil;
  return [
    ion && `${ion.dice}D of ion`,
    until !== undefined && `controls ${typeof until === 'number' ? 'frozen' : 'dead'}`,
  ];
}
