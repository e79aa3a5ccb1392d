import { capitalised, d6, isEvent, isOutcomeOf, type LogEvent, spaced } from '@broadside/engine';
import { callout, type Cue } from '../rule-set-view';

export function ofCharacters(event: LogEvent, { ships }: d6.Battle): Cue[] | undefined {
  const shipOf = (id: string): d6.Ship | undefined => ships.find((ship) => ship.id === id);
  const nameOf = ({ ship, officer }: { ship: string; officer: string }): string =>
    shipOf(ship)?.spec.officers.find(({ id }) => id === officer)?.name ?? officer;

  if (isOutcomeOf(event, d6.ForcePointSpent)) {
    const { ship } = event.data;
    return [{ kind: 'glow', ship }, callout(ship, `${nameOf(event.data)}: Force Point`, 'good')];
  }
  if (isOutcomeOf(event, d6.StationTaken)) {
    const { ship, station } = event.data;
    return [
      callout(ship, `${nameOf(event.data)} takes ${d6.stationInWords(shipOf(ship), station)}`),
    ];
  }
  if (isOutcomeOf(event, d6.Injured)) {
    const { ship, injury, health } = event.data;
    if (injury === 'nothing') return [callout(ship, `${nameOf(event.data)} is unhurt`)];
    const state = injury === 'stunned' ? injury : spaced(health);
    return [callout(ship, `${nameOf(event.data)} is ${state}`, 'bad')];
  }
  if (isOutcomeOf(event, d6.SystemRepaired))
    return [callout(event.data.ship, `${capitalised(event.data.job)} mended`, 'good')];
  return undefined;
}

export function ofFlying(event: LogEvent): Cue[] | undefined {
  if (isOutcomeOf(event, d6.TerrainCrossed)) {
    const { ship, result } = event.data;
    const words =
      result === 'through'
        ? callout(ship, 'Comes through', 'good')
        : callout(ship, capitalised(spaced(result)), 'bad');
    const spin: Cue[] = result === 'spins' ? [{ kind: 'spin', ship }] : [];
    return [{ kind: 'rocks', ship }, ...spin, words];
  }
  if (isOutcomeOf(event, d6.ContestResolved)) {
    const { ship, target, won } = event.data;
    return [callout(won ? ship : target, 'Wins the contest', 'good')];
  }
  // A hazard has no outcome of its own before its damage.
  if (
    isEvent(event, 'order-given') &&
    event.data.order.do === 'hazard' &&
    'ship' in event.data.order
  ) {
    const ship = String(event.data.order.ship);
    return [{ kind: 'rocks', ship }, callout(ship, 'Hazard', 'bad')];
  }
  return undefined;
}
