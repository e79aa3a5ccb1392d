import type { History } from '../log/history';
import { sees, type Sight } from '../rules/sight';
import { type Resolution, resolutionOf } from '../log/disputes';
import { sameJson } from '../base/hash';
import type { DataOf, EventOf, EventType } from '../events/events';
import { dueAgain } from '../driver/redo';
import { goalsInWords } from '../rules/goals/order';
import { sidesOf } from '../rules/battle';
import { counted, listed, sentences, spaced, spelledOut, spoken, stopped } from '../base/words';
import { mayRead } from './reasons';
import type { Audience, Cite } from './audience';

type AboutTheLog = Exclude<EventType, 'order-given' | 'dice-rolled' | 'choice-made'>;

/** The sentence for an event that is about the log rather than the battle. */
export function tellLogEvent(
  history: History,
  event: EventOf<AboutTheLog>,
  audience: Audience,
): string {
  const { side, cite = String } = audience;
  const who = event.by ?? 'Someone';
  switch (event.type) {
    case 'battle-started':
      return opening(history, event.data, audience);
    case 'order-retracted':
      return `Order ${cite(event.data.seq)} is undone.`;
    case 'order-amended':
      return amendment(history, event, audience);
    case 'amendment-reversed':
      return `Amendment ${cite(event.data.seq)} is reversed. The orders that stood before it are given again, with the dice that they had then.`;
    case 'order-skipped':
      return `Order ${cite(event.data.seq)} is skipped: ${whySkipped(history, event, side)}.`;
    case 'dispute-raised': {
      const words = mayRead(history, event.seq, side) ? `: ${spoken(event.data.text)}` : '';
      return stopped(`${who} disputes event ${cite(event.data.seq)}${words}`);
    }
    case 'dispute-resolved':
      return `Dispute ${cite(event.data.dispute)} is resolved: ${verdictInWords(resolutionOf(history, event), cite)}.`;
    case 'phrase-added':
      return `${who} adds the phrase ${spoken(event.data.text)} to the seal, which changes every roll to come.`;
    case 'dice-revealed':
      return 'The secret is revealed, so anyone can check the rolls made under its seal.';
    case 'dice-sealed':
      return history.foldAt(event.seq - 1).record.dice.kind === 'sealed'
        ? 'The dice are sealed afresh. The last secret was never revealed, so its rolls stay unchecked.'
        : 'The dice are sealed afresh.';
    case 'battle-forked':
      return `From here on this is a what-if, with fresh dice. It parts from the real battle at ${event.data.parent}.`;
    case 'chain-committed':
      return history.foldAt(event.seq - 1).record.dice.kind === 'cut'
        ? ''
        : 'From here on the dice are cut.';
    case 'cut-asked':
      // This passes between devices, and the roll that follows says who cut it.
      return '';
  }
}

/** How a dispute came out. It is called corrected only if something in the log corrected it. */
export function verdictInWords({ verdict, correctedBy }: Resolution, cite: Cite = String): string {
  if (verdict === 'stands') return 'the event stands';
  return correctedBy === undefined
    ? 'the game master upholds it, but no amendment or ruling changed it'
    : `it has been corrected, at event ${cite(correctedBy)}`;
}

function opening(
  history: History,
  { dice, diceFrom, goals = {} }: DataOf<'battle-started'>,
  { side }: Audience,
): string {
  const { ships } = history.foldAt(0).battle;
  const fleets = sidesOf(ships).map((side) => {
    const names = ships.filter(({ spec }) => spec.side === side).map(({ spec }) => spec.name);
    return stopped(names.join() === side ? side : `${side}: ${listed(names)}`);
  });
  const engine = `Engine dice are ${'seed' in dice ? 'seeded' : 'chain' in dice ? 'cut' : 'sealed'}.`;
  return sentences(
    'The battle begins.',
    ...fleets,
    goalsInWords(goals, history.foldAt(0).battle),
    ...ships.map((ship) => sees(side, ship.spec.side) && history.rules.people?.arrival?.(ship)),
    diceFrom === 'typed' ? 'All dice are thrown at the table.' : engine,
  );
}

function amendment(
  history: History,
  { data: { seq, to, retyped = [], more = [] } }: EventOf<'order-amended'>,
  { side, cite = String }: Audience,
): string {
  if (!mayRead(history, seq, side))
    return `Order ${cite(seq)} is ${to ? 'amended' : 'dropped'}, and the orders after it are given again.`;
  const rolls = more.map(
    ({ seq: order, roll }) => `the ${spaced(roll)} roll of order ${cite(order)}`,
  );
  const added = rolls.length > 0 && `More dice were thrown at the table for ${listed(rolls)}.`;
  if (!to)
    return sentences(
      `Order ${cite(seq)} is dropped, and the orders after it are given again.`,
      added,
    );
  const [old, now] = [history.orderAt(seq), to] as Record<string, unknown>[];
  const changed = Object.keys({ ...old, ...now }).filter(
    (key) => !sameJson(old?.[key], now?.[key]),
  );
  const changes = [
    // One side is told only which fields changed, since the values may be another side's.
    ...changed.map((key) =>
      side === undefined ? fieldChange(spaced(key), old?.[key], now?.[key]) : spaced(key),
    ),
    ...(retyped.length > 0
      ? [`${counted(retyped.length, 'roll')} typed afresh (${listed(retyped)})`]
      : []),
  ];
  return sentences(
    `Order ${cite(seq)} is amended: ${changes.join('; ') || 'no field changes'}. It and the orders after it are given again.`,
    added,
  );
}

/** A field that an order leaves out is decided by the rules, so it is not "none". */
function fieldChange(field: string, old: unknown, now: unknown): string {
  if (old === undefined) return `${field} set to ${spelledOut(now)}`;
  if (now === undefined) return `${field} no longer ${spelledOut(old)}`;
  return `${field} from ${spelledOut(old)} to ${spelledOut(now)}`;
}

function whySkipped(
  history: History,
  { seq, data }: EventOf<'order-skipped'>,
  side?: Sight,
): string {
  const { redo } = history.foldAt(seq - 1).record;
  const checked = redo && side === undefined ? dueAgain(history, seq - 1, redo).checked : undefined;
  const refusal = checked?.ok === false ? checked.problems[0]?.message : undefined;
  return refusal ?? `it is no longer legal under ${data.refusedBy}`;
}
