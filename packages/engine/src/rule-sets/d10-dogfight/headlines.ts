import { counted, spaced, spelledOut } from '../../base/words';
import { sum } from '../../dice/pool';
import { CheckResolved } from '../../rules/common-outcomes';
import {
  checkHeadline,
  type Headline,
  headline,
  type Headlines,
  headlinesOf,
} from '../../rules/headline';
import type { Voice } from '../../rules/voice';
import { ModuleChanged, StatusChanged } from './aftermath';
import { AttackResolved } from './attack';
import { type Acting, whoActs } from './crew';
import { DefenceResolved, NoDefence } from './defence';
import { Dogfight } from './dogfight';
import { MissileEnded, MissileLaunched, MissileTurned } from './flight';
import { ChargeFtl, Jump, Move } from './helm';
import { ArmourHit, CrewHit, Exploded, HullHit, ModuleHit, ShieldHit } from './hits';
import { LongRange } from './long-range';
import { Launch, MissileAttacked, MissileAttack } from './missiles';
import { placeName } from './modules';
import { MissileFiredOn, PointDefence } from './point-defence';
import { Ruling } from './ruling';
import type { Battle } from './sheet';
import { AnyCheck, Repair, Repaired } from './tasks';
import { formatPoint } from './terms';

type Say = Voice<Battle>;

const of = headlinesOf<Battle>();

const who = (order: Acting, say: Say): string => whoActs(order, say, say.short(order.ship));

const CONDITIONS = {
  working: 'working',
  damaged: 'crippled',
  out: 'knocked out',
  destroyed: 'destroyed',
};

/** A hit, with its damage and the worst of what it did. */
function hit(text: string, say: Say): Headline {
  const shield = say.outcome(ShieldHit);
  const inside = [ModuleHit, HullHit, Exploded].flatMap((kind) =>
    say.outcomes<{ damage: number }>(kind),
  );
  const damage = sum([shield?.absorbed ?? 0, ...inside.map((each) => each.damage)]);
  const dealt = damage > 0 && `${damage} damage`;
  const status = say.outcome(StatusChanged)?.status;
  if (status) return headline(text, 'kill', dealt, status);

  const modules = say
    .outcomes(ModuleChanged)
    .map(
      ({ ship, module, condition }) =>
        `${placeName(say.ship(ship), module)} ${CONDITIONS[condition]}`,
    );
  const crew = say.outcome(CrewHit);
  if (!dealt && !crew)
    return headline(text, 'plain', say.outcome(ArmourHit)?.through === 0 && 'the armour holds');
  const left = shield?.now.shield;
  return headline(
    text,
    'hit',
    dealt,
    left !== undefined && `shield ${left === 0 ? 'down' : `at ${left}`}`,
    ...modules.slice(0, 2),
    crew && 'crew hurt',
  );
}

/** How the target got out of the way, if it did. */
function defended(say: Say): string | undefined {
  const defence = say.outcomes(DefenceResolved).find(({ success }) => success)?.defence;
  return defence && (defence === 'dodge' ? 'dodged' : 'intercepted');
}

function shot(order: Acting & { target: string }, say: Say): Headline {
  const does = (verb: string): string => `${who(order, say)} ${verb} ${say.short(order.target)}`;
  const attack = say.outcome(AttackResolved);
  const stopped = defended(say);
  const mayDefend = attack?.hit && attack.roll && !attack.forLock && attack.manner !== 'dogfight';
  if (!attack || (mayDefend && !(say.outcome(DefenceResolved) ?? say.outcome(NoDefence))))
    return headline(does('attacks'));
  if (!attack.hit || stopped)
    return headline(does(attack.forLock ? 'fails to lock on to' : 'misses'), 'miss', stopped);
  return attack.forLock ? headline(does('locks on to'), 'success') : hit(does('hits'), say);
}

function shotAtMissile(order: Acting, missile: string, say: Say): Headline {
  const does = (verb: string): string => `${who(order, say)} ${verb} missile ${missile}`;
  if (say.outcome(MissileEnded)) return headline(does('shoots down'), 'success');
  return say.outcome(MissileFiredOn)?.hit === false
    ? headline(does('misses'), 'miss')
    : headline(does('fires at'));
}

/** One pass of a missile at its target, on the round of its launch or a later one. */
function pass(launched: boolean, say: Say, unknown: string): Headline {
  const flight = say.outcome(MissileLaunched) ?? say.outcome(MissileAttacked);
  if (!flight) return headline(unknown);
  const [ship, target] = [say.short(flight.ship), say.short(flight.target)];
  const fate = say.outcomes(MissileEnded).find(({ missile }) => missile === flight.missile)?.fate;
  if (fate === 'hit') return hit(`A missile from ${ship} hits ${target}`, say);
  const text = launched
    ? `${ship} launches a missile at ${target}`
    : `A missile from ${ship} comes back at ${target}`;
  if (fate === 'shot-down') return headline(text, 'miss', 'shot down');
  const next = say.outcome(MissileTurned) ? 'it turns back' : fate && 'out of fuel';
  return next ? headline(text, 'miss', defended(say) ?? 'missed', next) : headline(text);
}

export const HEADLINES: Headlines = new Map([
  of(Dogfight, shot),
  of(LongRange, shot),
  of(PointDefence, (order, say) =>
    say.before.field.missiles.some(({ id }) => id === order.target)
      ? shotAtMissile(order, order.target, say)
      : shot(order, say),
  ),
  of(Launch, ({ ship }, say) => pass(true, say, `${say.short(ship)} launches a missile`)),
  of(MissileAttack, (_order, say) => pass(false, say, 'A missile comes back')),
  of(Move, ({ ship, to }, say) => headline(`${say.short(ship)} moves to ${formatPoint(to)}`)),
  of(Repair, (order, say) => {
    const text = `${who(order, say)} works on its ${placeName(say.ship(order.ship), order.module)}`;
    const points = say.outcome(Repaired)?.points;
    if (points) return headline(text, 'success', `${counted(points, 'hit point')} restored`);
    const failed = say.outcome(CheckResolved)?.success === false;
    return failed ? headline(text, 'miss', 'nothing mended') : headline(text);
  }),
  of(ChargeFtl, ({ ship }, say) => headline(`${say.short(ship)} charges its FTL drive`)),
  of(Jump, ({ ship }, say) => headline(`${say.short(ship)} jumps away`, 'success')),
  of(AnyCheck, (order, say) =>
    checkHeadline(
      `${who(order, say)} ${order.skill ? `rolls ${spaced(order.skill)}` : 'makes a check'}`,
      say,
    ),
  ),
  of(Ruling, ({ ship, set, missile = '' }, say) => {
    if (ship === undefined) return headline(`Ruling on missile ${missile}`, 'plain', 'removed');
    const status = say.outcome(StatusChanged)?.status;
    const out = status !== undefined && status !== 'active';
    return headline(
      `Ruling on ${say.short(ship)}`,
      out ? 'kill' : 'plain',
      spelledOut(set),
      out && status,
    );
  }),
]);
