import * as z from 'zod';
import { Amount, DieCode } from '../../../dice/code';
import { WildOne } from '../../../dice/pool';
import { byDefault } from '../../../schema/input-hints';
import { Count, type Infer, Positive } from '../../../schema/values';
import { addedIn } from '../../../schema/versions';

/** d6.guns: the least number of guns that earns each modifier. */
const GUNS_CHART = {
  1: '+0',
  2: '+2',
  3: '+1D',
  4: '+1D+1',
  6: '+1D+2',
  8: '+2D',
  12: '+2D+1',
  16: '+2D+2',
  24: '+3D',
  32: '+3D+1',
  48: '+3D+2',
  60: '+4D',
  90: '+4D+1',
  120: '+4D+2',
  180: '+5D',
  250: '+5D+1',
};

const GunsChart = z
  .record(z.string().regex(/^[1-9]\d{0,8}$/, 'a row is a number of guns, from 1 up'), Amount)
  .refine((chart) => '1' in chart, 'the chart needs a row for 1 gun, such as {1: 0, 2: +1}');

export const Options = z.strictObject({
  wildOne: byDefault(WildOne, 'count'),
  carryPips: byDefault(z.boolean(), false),
  shieldDice: byDefault(z.enum(['remaining', 'full']), 'remaining'),
  evasion: byDefault(z.enum(['replaces', 'higher']), 'replaces'),
  departments: byDefault(z.boolean(), false),
  disorientation: byDefault(DieCode, '2D'),
  difficulties: byDefault(
    z.strictObject({
      'point-blank': byDefault(Count, 5),
      short: byDefault(Count, 10),
      medium: byDefault(Count, 15),
      long: byDefault(Count, 20),
    }),
    {},
  ),
  repairCosts: byDefault(
    z.strictObject({
      shields: byDefault(Positive, 20),
      ion: byDefault(Positive, 20),
      hull: byDefault(Positive, 200),
    }),
    {},
  ),
  jumpDifficulty: addedIn(2, byDefault(Count, 15)),
  plotRounds: addedIn(2, byDefault(Count, 12)),
  damageDivisor: addedIn(2, byDefault(Positive, 5)),
  shieldRegeneration: addedIn(2, byDefault(Count, 0)),
  gunsChart: addedIn(2, byDefault(GunsChart, GUNS_CHART)),
});
export type Options = Infer<typeof Options>;
