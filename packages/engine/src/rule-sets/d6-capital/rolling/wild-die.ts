import { type Pool, wildThrows, withoutWildOne } from '../../../dice/pool';
import { type Throw, WildOneChoice } from '../../../dice/typed-roll';
import { Figure, Id } from '../../../schema/values';
import { ask, conclude, type Procedure, roll } from '../../../rules/procedure';
import { spaced } from '../../../base/words';
import type { Voice } from '../../../rules/voice';
import type { ShipRoll } from '../pools';
import { type Battle, outcome } from '../sheet';

export const tellRoll = (say: Voice<Battle>, ship: string, name: string): string =>
  `${say.name(ship)} rolls for ${say.purpose(name)}, ${say.roll(name)}.`;

export const WildOneSettled = outcome({
  type: 'wild-one-settled',
  fields: { ship: Id, roll: Id, choice: WildOneChoice, total: Figure },
  tell({ ship, roll: name, choice, total }, say) {
    if (choice === 'count') return '';
    const rolled = tellRoll(say, ship, name);
    if (choice === 'complication') return `${rolled} The wild 1 counts, and brings a complication.`;
    const alone = say.rolled(name)?.dice === 1;
    const dropped = alone ? 'The wild 1 is' : 'The wild 1 and the highest other die are';
    return `${rolled} ${dropped} dropped, leaving ${total}.`;
  },
});

/** d6.wild-die. Makes a roll, and gives its total once any wild 1 has been settled. */
export function* settleWildDie({ request, ship }: ShipRoll, name?: string): Procedure<number> {
  const rolled = yield* roll(request);
  if (!isWildOne(request, rolled)) return rolled.total;
  const choice: WildOneChoice =
    request.wildOne === 'drop'
      ? 'drop'
      : yield* ask({
          name: 'wildOne',
          roll: request.name,
          prompt: `The wild die shows 1 in the ${name ?? spaced(request.name)} roll of ${ship.spec.name}. What does it do?`,
          options: WildOneChoice.options,
          fallback: 'count',
          manner: 'always',
        });
  const total = afterWildOne(rolled, choice);
  yield* conclude('d6.wild-die', WildOneSettled, {
    ship: ship.id,
    roll: request.name,
    choice,
    total,
  });
  return total;
}

export const isWildOne = (pool: Pool, { faces = [] }: Throw): boolean =>
  pool.wildOne !== undefined && wildThrows(pool, faces)[0] === 1;

export function afterWildOne(
  { faces = [], total }: Throw,
  choice: WildOneChoice | undefined,
): number {
  return choice === 'drop' ? withoutWildOne(faces, total) : total;
}
