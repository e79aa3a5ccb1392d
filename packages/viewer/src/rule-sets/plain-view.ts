import {
  type BattleState,
  capitalised,
  changesInWords,
  counted,
  isMapping,
  isOutcomeOf,
  type LogEvent,
  type Ship,
  ShipActed,
  ShipChanged,
  spaced,
} from '@broadside/engine';
import { type Appearance, callout, type Cue, type RuleSetView } from './rule-set-view';

/** The look of a game from outside. It comes from the sheets and the outcomes, so it needs no rules. */
export const PLAIN_VIEW: RuleSetView = {
  distanceInWords: (distance) => counted(distance, 'unit'),
  appearanceOf,
  cuesOf,
};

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
