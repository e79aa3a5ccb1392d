import { LIMITS } from '../../../base/limits';
import { reject } from '../../../base/result';
import { type Find, type Reader, readEach } from '../../../rules/reader';
import { blocksOf, type ShipBlock } from '../stat-block/blocks';
import { fieldsOf } from '../stat-block/fields';
import { plainCharacters, withoutMarkup } from '../stat-block/markup';
import { shipName } from '../stat-block/names';
import { readShip } from '../stat-block/ship';
import { charactersIn } from './character-text';

/** Other texts have a `Type:` or a `Size:` too, but only a ship's has one of these. */
const isShip = ({ fields: { hull, craft, scale } }: ShipBlock): boolean =>
  Boolean(hull?.text) || craft !== undefined || scale !== undefined;

/** Reads ships by their labels and characters by their attributes, whatever the layout. */
export const PRINTED: Reader = {
  reads: 'D6 stat blocks of ships and characters',
  read(text) {
    if (text.length > LIMITS.statBlocks)
      reject(`this is longer than the limit of ${LIMITS.statBlocks} characters`);
    const characters = charactersIn(withoutMarkup(plainCharacters(text)));
    // A character has labels such as `Type:` and `Strength:` too, so ships are sought in the other lines.
    const lines = text.split(/\r\n?|\n/);
    for (const { line, lastLine } of characters) lines.fill('', line - 1, lastLine);
    const blocks = blocksOf([...fieldsOf(lines.join('\n'))]);
    const ships = blocks
      .filter((block) => characters.length === 0 || isShip(block))
      .map((block): Find => {
        const name = shipName(block);
        return {
          kind: 'ship',
          name,
          line: block.line,
          read: (warn) => readShip(name, block, warn),
        };
      });
    if (characters.length === 0 && !blocks.some(isShip)) return undefined;
    return readEach([...ships, ...characters].toSorted((a, b) => a.line - b.line));
  },
};
