import { sum } from '../../dice/pool';
import { headline, type Headline } from '../../rules/headline';
import type { Voice } from '../../rules/voice';
import { ModuleChanged, StatusChanged } from './aftermath';
import { AttackResolved } from './attack';
import { type Acting, whoActs } from './crew';
import { DefenceResolved, NoDefence } from './defence';
import { ArmourHit, CrewHit, Exploded, HullHit, ModuleHit, ShieldHit } from './hits';
import { placeName } from './modules';
import type { Battle } from './sheet';

type Say = Voice<Battle>;

export const whoInBrief = (order: Acting, say: Say): string =>
  whoActs(order, say, say.short(order.ship));

const CONDITIONS = {
  working: 'working',
  damaged: 'crippled',
  out: 'knocked out',
  destroyed: 'destroyed',
};

/** A hit, with its damage and the worst of what it did. */
export function hitHeadline(text: string, say: Say): Headline {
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
export function defended(say: Say): string | undefined {
  const defence = say.outcomes(DefenceResolved).find(({ success }) => success)?.defence;
  return defence && (defence === 'dodge' ? 'dodged' : 'intercepted');
}

export function shotHeadline(order: Acting & { target: string }, say: Say): Headline {
  const does = (verb: string): string =>
    `${whoInBrief(order, say)} ${verb} ${say.short(order.target)}`;
  const attack = say.outcome(AttackResolved);
  const stopped = defended(say);
  const mayDefend = attack?.hit && attack.roll && !attack.forLock && attack.manner !== 'dogfight';
  if (!attack || (mayDefend && !(say.outcome(DefenceResolved) ?? say.outcome(NoDefence))))
    return headline(does('attacks'));
  if (!attack.hit || stopped)
    return headline(does(attack.forLock ? 'fails to lock on to' : 'misses'), 'miss', stopped);
  return attack.forLock ? headline(does('locks on to'), 'success') : hitHeadline(does('hits'), say);
}
