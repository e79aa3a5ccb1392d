import { spaced } from '../../base/words';
import { CheckResolved } from '../../rules/common-outcomes';
import { type Headline, headline, headlinesOf } from '../../rules/headline';
import type { Voice } from '../../rules/voice';
import { ForcePoint, Injure, Injured, stationInWords, TakeStation } from './aboard';
import { Contest, ContestResolved } from './bridge';
import { officerName } from './duties';
import { Hazard, TerrainCrossed } from './hazards';
import { harmHeadline } from './headlines-of-shots';
import type { Battle } from './sheet';

type Say = Voice<Battle>;

const of = headlinesOf<Battle>();

export function terrainHeadline(ship: string, say: Say): Headline {
  const name = say.short(ship);
  const { result, total, difficulty } = say.outcome(TerrainCrossed) ?? {};
  if (result === undefined) return headline(`${name} flies into terrain`);
  if (result === 'collides') return harmHeadline(`${name} collides`, say);
  const rolled = `${total} against ${difficulty}`;
  return result === 'through'
    ? headline(`${name} comes through`, 'success', rolled)
    : headline(`${name} ${spaced(result)}`, 'miss', rolled);
}

export function craftRepairHeadline(ship: string, part: string, say: Say): Headline {
  const success = say.outcome(CheckResolved)?.success;
  if (success === undefined) return headline(`${say.short(ship)} works on its ${part}`);
  return success
    ? headline(`${say.short(ship)} mends its ${part}`, 'success')
    : headline(`${say.short(ship)} fails to mend its ${part}`, 'miss');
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
  of(Contest, ({ ship, target, skill }, say) => {
    const text = `${say.short(ship)} against ${say.short(target)}, at ${skill}`;
    const { won, total, opposed } = say.outcome(ContestResolved) ?? {};
    if (won === undefined) return headline(text);
    return headline(
      text,
      won ? 'success' : 'miss',
      `${say.short(won ? ship : target)} wins`,
      `${total} against ${opposed}`,
    );
  }),
];
