import { Scene, sees, type Timeline } from '@broadside/engine';
import { callout, type Cue, type RuleSetView } from '../rule-sets/rule-set-view';

/** A game's look through the game master's screen: other sides' hulls, shots and blasts, and none of their figures. */
export function screenedView(
  view: RuleSetView,
  timeline: Timeline,
  sides: readonly string[],
): RuleSetView {
  return {
    ...view,
    appearanceOf(ship) {
      const appearance = view.appearanceOf(ship);
      if (sees(sides, ship.spec.side)) return appearance;
      return { ...appearance, shields: [], remark: undefined };
    },
    cuesOf(event, battle) {
      const isOthers = (id: string): boolean =>
        !sees(sides, battle.ships.find((ship) => ship.id === id)?.spec.side);
      const cues = view.cuesOf(event, battle);
      const telling = cues.some((cue) => 'ship' in cue && isOthers(cue.ship));
      if (!telling || new Scene(timeline, event.seq, { side: sides }).seen(event)) return cues;
      return cues.flatMap((cue): Cue[] => {
        if (!('ship' in cue) || !isOthers(cue.ship)) return [cue];
        if (cue.kind === 'blast') return [cue, callout(cue.ship, 'Damaged', 'bad')];
        // A glow stands for something that happened inside the ship.
        return cue.kind === 'callout' || cue.kind === 'glow' ? [] : [cue];
      });
    },
  };
}
