import { reject, unwrap } from '../../base/result';
import type { Game } from '../../rules/game';
import { forgive } from '../../schema/forgive';
import { schemasOf } from '../../schema/versions';
import { AT_EASE } from './officers';
import { sheetOf } from './rulings';
import { type Battle, Sheet, type Ship } from './sheet';
import { kindOf, Options, Spec } from './spec';
import { each } from './terms';

/** The rules are written once, for the newest version. An older log's ships are brought up to them. */

/** One step to the next version. Its values are neutral: no order of an older version changes them. */
interface Upgrade {
  spec(older: Spec): Spec;
  addedToSheet(spec: Spec): object;
}

const TO_VERSION_2: Upgrade = {
  spec: (older) =>
    ({
      ...older,
      scale: 'capital',
      hyperdrive: true,
      copilot: false,
      crew: { ...older.crew, astrogation: '3D' },
      weapons: older.weapons.map((weapon) => ({ ...weapon, gunner: false })),
    }) as Spec,
  addedToSheet: () => ({
    kind: 'capital',
    ammo: {},
    hyperdrive: 'working',
    plotted: null,
    jumped: false,
    hold: null,
    crewLost: null,
  }),
};

const TO_VERSION_3: Upgrade = {
  spec: (older) => ({
    ...older,
    officers: older.officers.map((officer) => ({ ...officer, attributes: {}, forcePoints: 0 })),
  }),
  addedToSheet: (spec) => ({
    officers: each(
      spec.officers.map(({ id }) => id),
      () => AT_EASE,
    ),
    ...(kindOf(spec) === 'craft' && { slip: 0, nextSlip: 0, spinningUntil: null }),
  }),
};

const UPGRADES = [TO_VERSION_2, TO_VERSION_3];

export const NEWEST = UPGRADES.length + 1;

/** The members of the game that differ by version. */
export function shapesOf(
  version: number,
): Pick<Game<Battle>, 'options' | 'spec' | 'sheet' | 'sheetOf' | 'upgrade'> {
  const at = schemasOf(version);
  function upgraded(spec: Spec): { spec: Spec } {
    return UPGRADES.slice(version - 1).reduce(
      (ship, step) => ({ ...ship, ...step.addedToSheet(ship.spec), spec: step.spec(ship.spec) }),
      { spec },
    );
  }
  return {
    options: at(Options),
    spec: at(Spec),
    sheet: at(Sheet),
    sheetOf(stored) {
      const { spec, ...added } = upgraded(stored);
      const sheet = sheetOf({ ...spec, crew: stored.crew });
      return Object.fromEntries(Object.entries(sheet).filter(([key]) => !(key in added))) as Sheet;
    },
    upgrade: {
      options: (stored) => unwrap(forgive(Options, stored)),
      ship: (stored) => checkKind({ ...stored, ...upgraded(stored.spec as Spec) } as Ship),
    },
  };
}

/** A log holds a ship's definition and its sheet apart, so an altered one could give them different kinds. */
function checkKind(ship: Ship): Ship {
  if (ship.kind === kindOf(ship.spec)) return ship;
  return reject(`the sheet of "${ship.id}" is for another kind of ship than its definition`);
}
