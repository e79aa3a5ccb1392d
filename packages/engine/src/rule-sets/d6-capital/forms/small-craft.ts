import { capitalised } from '../../../base/words';
import {
  choice,
  field,
  type FieldSpec,
  type FormContext,
  labelOf,
  upTo,
} from '../../../rules/field-spec';
import { shipOption } from '../../../rules/ship-fields';
import { formatPips, MOST_ACTIONS, pipsOnArcs } from '../craft';
import { isPlotted } from '../hyperspace';
import type { Battle } from '../sheet';
import { pipsOf } from '../spec';
import { actingStations, stationName } from '../stations';
import { ARCS, each } from '../terms';
import { valueAt } from '../../../rules/form-values';
import { crewFields } from './crew';

/** The forms for a craft's crew and shields, for tractor beams and for hyperspace. */

const required = true;

/** A larger pool is offered in whole dice, so that its choices stay few. */
const MOST_PIPS_OFFERED = 9;

export function declareFields({ battle, ship }: FormContext<Battle>): FieldSpec[] {
  if (ship?.kind !== 'craft') return [];
  const suggest = actingStations(battle, ship);
  const stations = suggest.map((value) => ({
    value,
    label: capitalised(stationName(ship, value)),
  }));
  return [
    choice('station', stations, { label: 'Who', required, suggest }),
    choice('actions', upTo(MOST_ACTIONS), { required, suggest: [2] }),
  ];
}

export function shieldFields(context: FormContext<Battle>): FieldSpec[] {
  const { ship, order } = context;
  if (ship?.kind !== 'craft') return [];
  const pool = ship.shieldPool;
  const codes = upTo(pool)
    .filter((pips) => pool <= MOST_PIPS_OFFERED || pips % 3 === 0 || pips === pool)
    .map((pips) => ({ value: formatPips(pips), label: formatPips(pips) }));
  const chosen = each(ARCS, (arc) => {
    const code = valueAt(order, ['arcs', arc]);
    return typeof code === 'string' ? pipsOf(code) : 0;
  });
  // Until an arc is chosen, the order is judged as if it put one pip on the last.
  const sample = pipsOnArcs(chosen) === 0 ? formatPips(1) : undefined;
  return [
    ...ARCS.map((arc) =>
      choice(['arcs', arc], codes, {
        label: `${labelOf(arc)} shield`,
        hint: 'none',
        ...(arc === 'rear' && { sample }),
      }),
    ),
    ...crewFields(context, 'shields'),
  ];
}

export function releaseFields({ battle, ship }: FormContext<Battle>): FieldSpec[] {
  const captives = battle.ships.filter(({ hold }) => hold && hold.by === ship?.id);
  return [choice('target', captives.map(shipOption), { label: 'Ship in the beam', required })];
}

export function jumpFields(context: FormContext<Battle>): FieldSpec[] {
  const { battle, ship } = context;
  const haste = ship && !isPlotted(battle.options, ship) ? ', doubled until it is plotted' : '';
  return [
    field('number', 'difficulty', { hint: `${battle.options.jumpDifficulty}${haste}` }),
    ...crewFields(context, 'astrogation'),
  ];
}
