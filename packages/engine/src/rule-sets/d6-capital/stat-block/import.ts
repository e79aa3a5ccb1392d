import { LIMITS } from '../../../base/limits';
import { attempt, type Problem, Refusal, reject, type Result } from '../../../base/result';
import type { Imported } from '../../../rules/game';
import { blocksOf } from './blocks';
import { fieldsOf } from './fields';
import { shipName, withIds } from './names';
import { readShip } from './ship';
import type { Warn } from './values';

/**
 * Reads printed D6 stat blocks by their labels, whatever the layout. A block that cannot be a ship
 * of these rules is left out with a warning; if that leaves none, the text is refused.
 */
export function importStatBlocks(text: string): Result<Imported> {
  return attempt(() => {
    if (text.length > LIMITS.statBlocks)
      reject(`this is longer than the limit of ${LIMITS.statBlocks} characters`);
    const blocks = blocksOf([...fieldsOf(text)]);
    if (blocks.length === 0)
      reject('found no stat block: one has labels such as "Scale:", "Length:" and "Hull:"');

    const ships: { name: string }[] = [];
    const warnings: Problem[] = [];
    for (const block of blocks) {
      const name = shipName(block);
      const noted: Problem[] = [];
      const warn: Warn = (field, what, { line } = block) =>
        noted.push({ line, path: [ships.length], message: `${name}: ${field}: ${what}` });
      const ship = attempt(() => readShip(name, block, warn));
      if (ship.ok) ships.push(ship.value);
      const refusal = ({ message }: Problem): Problem => ({
        line: block.line,
        message: `${name} is not imported: ${message}`,
      });
      warnings.push(...(ship.ok ? noted : ship.problems.map(refusal)));
    }
    if (ships.length === 0) throw new Refusal(warnings);
    return { ships: withIds(ships, 'ship'), warnings };
  });
}
