import { spaced } from '../../base/words';
import { CheckResolved } from '../../rules/common-outcomes';
import { type Headline, headline, headlinesOf } from '../../rules/headline';
import type { Voice } from '../../rules/voice';
import { ForcePoint, Injure, Injured, stationInWords, TakeStation } from './aboard';
import { Contest, ContestResolved } from './bridge';
import { briefSubjectOf, officerName, type Subject } from './duties';
import { Hazard, TerrainCrossed } from './hazards';
import { harmHeadline } from './headlines-of-shots';
import type { Battle } from './sheet';

type Say = Voice<Battle>;

const of = headlinesOf<Battle>();

export function terrainHeadline({ who, ship, person }: Subject, say: Say): Headline {
  const { result, total, difficulty } = say.outcome(TerrainCrossed) ?? {};
  if (result === undefined) return headline(`${who} flies into terrain`);
  const rolled = `${total} against ${difficulty}`;
  if (result === 'through')
    return headline(`${who} ${person ? `brings ${ship}` : 'comes'} through`, 'success', rolled);
  const mishap = `${ship} ${spaced(result)}${person ? ` with ${who} at the controls` : ''}`;
  return result === 'collides' ? harmHeadline(mishap, say) : headline(mishap, 'miss', rolled);
}

export function craftRepairHeadline({ who, its }: Subject, part: string, say: Say): Headline {
  const success = say.outcome(CheckResolved)?.success;
  if (success === undefined) return headline(`${who} works on ${its} ${part}`);
  return success
    ? headline(`${who} mends ${its} ${part}`, 'success')
    : headline(`${who} fails to mend ${its} ${part}`, 'miss');
}

export const HEADLINES_ABOARD = [
  of(TakeStation, ({ ship, officer, station }, say) =>
    headline(`${officerName(say, ship, officer)} takes ${stationInWords(say.ship(ship), station)}`),
  ),
  of(ForcePoint, ({ ship, officer }, say) =>
    headline(`${officerName(say, ship, officer)} spends a Force Point`),
  ),
  of(Injure, ({ ship, officer }, say) => {
    const name = officerName(say, ship, officer);
    const { injury, health } = say.outcome(Injured) ?? {};
    if (!health) return headline(`${name} is in danger`);
    if (injury === 'nothing') return headline(`${name} takes no harm`);
    return headline(`${name} is ${injury === 'stunned' ? injury : spaced(health)}`, 'hit');
  }),
  of(Hazard, ({ ship }, say) => harmHeadline(`${say.short(ship)} is struck`, say)),
  of(Contest, (order, say) => {
    const { target, skill } = order;
    const { who } = briefSubjectOf(say, order);
    const text = `${who} against ${say.short(target)}, at ${skill}`;
    const { won, total, opposed } = say.outcome(ContestResolved) ?? {};
    if (won === undefined) return headline(text);
    return headline(
      text,
      won ? 'success' : 'miss',
      `${won ? who : say.short(target)} wins`,
      `${total} against ${opposed}`,
    );
  }),
];
