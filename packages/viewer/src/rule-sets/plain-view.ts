import {
  type BattleState,
  capitalised,
  changesInWords,
  counted,
  isMapping,
  isOutcomeOf,
  type LogEvent,
  type RuleSet,
  type SheetLine,
  type Ship,
  ShipActed,
  ShipChanged,
  spaced,
} from '@broadside/engine';
import { bar, facts } from '../drawing/sheet-parts';
import { html } from '../kit/html';
import { type Appearance, callout, type Cue, type RuleSetView } from './rule-set-view';

/** The look of a game from outside. It comes from the sheets and the outcomes, so it needs no rules. */
export const plainView = (rules: RuleSet): RuleSetView => ({
  distanceInWords: (distance) => counted(distance, 'unit'),
  appearanceOf,
  cuesOf,
  sheet: (ship, was, battle) =>
    html`${bar(rules.healthOf(ship), rules.healthOf(was), 1)}
    ${facts(rules.sheetLines(ship, battle), rules.sheetLines(was, battle), 'lines')}`,
});

/** A game's own look, with whatever house rules add to its sheets and its orders. */
export function houseView(view: RuleSetView, rules: RuleSet, base: RuleSet): RuleSetView {
  const added = (ship: Ship, battle: BattleState): SheetLine[] =>
    rules.sheetLines(ship, battle).slice(base.sheetLines(ship, battle).length);
  return {
    ...view,
    cuesOf: (event, battle) => [...view.cuesOf(event, battle), ...cuesOf(event, battle)],
    sheet: (ship, was, battle, side) =>
      html`${view.sheet(ship, was, battle, side)}
      ${facts(added(ship, battle), added(was, battle), 'chips')}`,
  };
}

/** A ship is on the map if it has a `position`, and whatever is `true` of it is written under its name. */
function appearanceOf(ship: Ship): Appearance {
  const { position, heading }: Record<string, unknown> = { ...ship.spec, ...ship };
  const { x, y } = isMapping(position) ? position : {};
  const marks = Object.entries<unknown>({ ...ship }).filter(([, value]) => value === true);
  return {
    shape: 'capital',
    bulk: 0.6,
    position: typeof x === 'number' && typeof y === 'number' ? { x, y } : null,
    heading: typeof heading === 'number' ? heading : undefined,
    shields: [],
    remark: marks.map(([key]) => spaced(key)).join(' · '),
  };
}

function cuesOf(event: LogEvent, { ships }: BattleState): Cue[] {
  if (isOutcomeOf(event, ShipChanged)) {
    const { ship, now, harm } = event.data;
    // The stage tells a change of status itself.
    const { status: _status, ...values } = now;
    const before = ships.find(({ id }) => id === ship);
    const callouts = changesInWords(before, values).map((words) =>
      callout(ship, capitalised(words), harm ? 'bad' : undefined),
    );
    return harm ? [{ kind: 'blast', ship }, ...callouts] : callouts;
  }
  if (!isOutcomeOf(event, ShipActed) || event.data.target === undefined) return [];
  const { ship, target, hit } = event.data;
  return [
    { kind: 'shot', from: ship, to: target, style: 'beam' },
    { kind: 'result', result: hit ? 'hit' : 'miss' },
    ...(hit ? [] : [callout(target, 'Miss')]),
  ];
}
