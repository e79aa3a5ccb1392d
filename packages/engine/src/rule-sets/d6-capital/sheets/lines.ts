import { counted, signed } from '../../../base/words';
import { filledLines, type MaybeLine } from '../../../rules/game';
import type { SheetLine } from '../../../rules/rule-set';
import { own } from '../../../schema/input-hints';
import { hurtInWords } from '../aboard';
import { coverInWords, formatPips, fuseInWords, pipsOnArcs } from '../craft';
import { damagedFighter } from '../damage';
import { formatPoint } from '../geometry';
import { gunsLeft, gunsOn, isOut, mountsOf } from '../guns';
import { pointsByBand } from '../hull';
import { isPlotted } from '../hyperspace';
import { sheetOfOfficer } from '../officers';
import { commandActions } from '../pools';
import { jobName } from '../repair';
import { type Battle, type CapitalShip, type Craft, JOBS, type Ship } from '../sheet';
import { speedsOf } from '../speeds';
import { actingStations, actionsAt, stationName } from '../stations';
import { ARCS, type Condition, SYSTEMS } from '../terms';

/** A ship's sheet in words. */

export const CONDITION_NAMES: Record<Condition, string> = {
  sound: 'undamaged',
  light: 'lightly damaged',
  heavy: 'heavily damaged',
  severe: 'severely damaged',
  destroyed: 'destroyed',
};

/** How bad a capital ship's damage is once it has reached each band. Only an empty last band destroys it. */
export const DAMAGE_LEVELS = ['light', 'heavy', 'severe', 'critical'] as const;

export function sheetLines(ship: Ship, battle: Battle): SheetLine[] {
  return [
    ...defenceLines(ship),
    ...conditionLines(ship, battle),
    ...filledLines(officerLines(ship)),
    ...weaponLines(ship),
  ];
}

function defenceLines(ship: Ship): SheetLine[] {
  if (ship.kind === 'capital') {
    const { hull, shields } = ship;
    return [
      ['Hull', `${hull.points} of ${hull.max}${damageLevel(ship)}`],
      ['Shields', ARCS.map((arc) => `${arc} ${shields[arc]}`).join(', ')],
    ];
  }
  if (ship.kind === 'squadron') {
    const damaged = damagedFighter(ship.hull.points);
    return filledLines([
      ['Fighters', `${ship.fighters} of ${ship.spec.count}${damaged ? `, one ${damaged}` : ''}`],
      ['Shields', ship.spec.shields !== '0D' && `${ship.spec.shields} on every arc`],
    ]);
  }
  const spare = ship.shieldPool - pipsOnArcs(ship.shields);
  const shields = [coverInWords(ship.shields), spare > 0 && `${formatPips(spare)} not in use`];
  return [
    ['Condition', CONDITION_NAMES[ship.condition]],
    ['Shields', shields.filter(Boolean).join(', ') || 'none'],
  ];
}

/** Names the last band that has lost points, as in `, heavy damage`. */
function damageLevel(ship: CapitalShip): string {
  const band = pointsByBand(ship).findLastIndex((left, index) => left < (ship.bands[index] ?? 0));
  const level = DAMAGE_LEVELS[band];
  return level && ship.hull.points > 0 ? `, ${level} damage` : '';
}

/** Whatever is out of the ordinary. */
export function conditionLines(ship: Ship, battle: Battle): SheetLine[] {
  const { spec, evasion, position, hold, hyperdrive } = ship;
  const velocity = ship.kind === 'capital' ? `, velocity ${formatPoint(ship.velocity)}` : '';
  return filledLines([
    ['Penalty', ship.kind === 'capital' && ship.penalty > 0 && `${ship.penalty}D`],
    ['Ion', ship.ion > 0 && `${ship.ion}D`],
    ...(ship.kind === 'capital' ? capitalLines(ship, battle) : []),
    ...(ship.kind === 'craft' ? craftLines(ship, battle) : []),
    ['Held by', hold && battle.ships.find(({ id }) => id === hold.by)?.spec.name],
    ['Evasion', evasion && `${evasion.total}${evasion.full ? ', full' : ''}`],
    ['Hyperdrive', hyperdrive !== (spec.hyperdrive ? 'working' : 'none') && hyperdrive],
    ['Jump', jumpInWords(ship, battle)],
    ['Position', position && `${formatPoint(position)}, heading ${ship.heading}°${velocity}`],
  ]);
}

/** Who is where, and how they are: `pilot, wounded, 1 Force Point`. */
function officerLines(ship: Ship): MaybeLine[] {
  const { officers } = ship.spec;
  const points = officers.map(({ id, name }) => `${name} ${own(ship.characterPoints, id) ?? 0}`);
  const lines = officers.map(({ id, name }): MaybeLine => {
    const sheet = sheetOfOfficer(ship, id);
    const { station, doubled, forcePoints } = sheet;
    const facts = [
      station !== null && stationName(ship, station),
      hurtInWords(sheet),
      doubled && 'dice doubled this round',
      forcePoints > 0 && counted(forcePoints, 'Force Point'),
    ];
    return [name, facts.filter(Boolean).join(', ')];
  });
  return [...lines, ['Character Points', points.join(', ')]];
}

function jumpInWords(ship: Ship, { options }: Battle): string | undefined {
  if (ship.jumped) return 'gone to hyperspace';
  if (ship.plotted === null) return undefined;
  if (isPlotted(options, ship)) return 'plotted';
  return `${counted(options.plotRounds - ship.plotted, 'round')} of plotting to go`;
}

function capitalLines(ship: CapitalShip, battle: Battle): MaybeLine[] {
  const { power, progress, disorientedUntil, crewLost } = ship;
  const { departments, disorientation, repairCosts } = battle.options;
  const shifted = SYSTEMS.filter((system) => power[system] !== 0).map(
    (system) => `${system} ${signed(power[system])}D`,
  );
  const jobs = JOBS.filter((job) => progress[job] > 0).map(
    (job) =>
      `${jobName(job)} ${progress[job]} of ${repairCosts[job === 'hull' || job === 'ion' ? job : 'shields']}`,
  );
  const commanded = ship.priorities.slice(0, commandActions({ battle, ship }));
  return [
    ['Crew lost', Boolean(crewLost) && `${crewLost ?? 0} of ${ship.spec.crewSize ?? 0}`],
    [
      'Disoriented',
      disorientedUntil !== null && `${disorientation}, through round ${disorientedUntil}`,
    ],
    ['Attitude', ship.inverted && 'upside down'],
    ['Power', shifted.join(', ')],
    ['Commanded', departments && (commanded.join(', ') || 'nothing')],
    ['Repairs', jobs.join(', ')],
  ];
}

function craftLines(ship: Craft, battle: Battle): MaybeLine[] {
  const { spec, maneuverability, lostMoves, frozenUntil, fuse, slip, nextSlip, spinningUntil } =
    ship;
  const fastest = speedsOf(ship).at(-1);
  const speed = fastest ? `${fastest} speed at most` : 'dead in space';
  const actions = actingStations(battle, ship).flatMap((station) => {
    const { declared, taken } = actionsAt(ship, station);
    const count = declared === null ? `${taken} taken` : `${taken} taken of ${declared} declared`;
    return taken > 0 || declared !== null ? `${stationName(ship, station)} ${count}` : [];
  });
  return [
    [
      'Controls',
      frozenUntil === 'ruling'
        ? 'dead'
        : frozenUntil !== null && `frozen through round ${frozenUntil}`,
    ],
    [
      'Maneuverability',
      maneuverability !== spec.maneuverability && `${maneuverability}, was ${spec.maneuverability}`,
    ],
    ['Moves lost', lostMoves > 0 && `${lostMoves}, ${speed}`],
    [
      'Slipping',
      slip > 0 &&
        `${slip}D off the pilot’s actions${nextSlip > 0 ? `, and ${nextSlip}D next round` : ''}`,
    ],
    ['Spinning', spinningUntil !== null && `through round ${spinningUntil}`],
    ['Blows up', fuse !== null && ship.status !== 'destroyed' && fuseInWords(fuse)],
    ['Actions', actions.join(', ')],
  ];
}

/** `4D+2 damage; guns front 3 (1 ready), left 1; ammunition 5`. */
export function weaponLines(ship: Ship): SheetLine[] {
  return ship.spec.weapons.map((weapon) => {
    const { id, name, damage, kind, scale } = weapon;
    if (isOut(ship, weapon)) return [name, 'out of action'];
    const mounts = mountsOf(ship, id).map((mount) => {
      const ready = mount.fired > 0 ? ` (${gunsLeft(ship, mount)} ready)` : '';
      return `${mount.bearing} ${gunsOn(ship, mount)}${ready}`;
    });
    const ammo = own(ship.ammo, id);
    const facts = [
      `${damage} ${kind === 'normal' ? 'damage' : kind}${scale === ship.spec.scale ? '' : `, ${scale} scale`}`,
      `guns ${mounts.join(', ')}`,
      ammo !== undefined && `ammunition ${ammo}`,
    ];
    return [name, facts.filter(Boolean).join('; ')];
  });
}
