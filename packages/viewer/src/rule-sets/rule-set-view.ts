import type { BattleState, FormValues, LogEvent, ShipOf } from '@broadside/engine';
import type { Point } from '../drawing/geometry';
import type { Silhouette } from '../drawing/silhouettes';

/** What the stage needs to know of a ship. Angles are degrees, clockwise. */
export interface Appearance extends Silhouette {
  /** From 0 for a fighter to 1 for the largest warship. */
  readonly bulk: number;
  readonly position: Point | null;
  /** From +y. Without one, a ship faces its enemies. */
  readonly heading?: number;
  readonly velocity?: Point;
  /** The share left of each shield: one all round, or several clockwise from the nose. */
  readonly shields: readonly number[];
  readonly ionised?: boolean;
  /** The ship that it has a lock on. */
  readonly lock?: string | null;
  /** The ship whose tractor beam holds it. */
  readonly heldBy?: string | null;
  /** It left the battle by a jump. */
  readonly jumped?: boolean;
  /** A word or two on its condition. */
  readonly remark?: string | undefined;
}

export interface Missile {
  readonly id: string;
  readonly from: string;
  readonly target: string;
}

export type ShotResult = 'hit' | 'miss' | 'stopped';

export interface Shot {
  readonly kind: 'shot';
  readonly from: string;
  readonly to: string;
  readonly style: 'beam' | 'ion' | 'missile' | 'lock' | 'tractor';
  /** In the style `missile`, the missile that attacks. In any other, the missile that is shot at. */
  readonly missile?: string;
  /** The middle of the firing arc, from the nose. */
  readonly arc?: number;
}

/** Something to show on the stage because of one event. */
export type Cue =
  | Shot
  /** How every shot of this order ends, and on which of the target's arcs. A later one overrules. */
  | { readonly kind: 'result'; readonly result: ShotResult; readonly arc?: number }
  /** `shield` is an index into the appearance's shields. */
  | { readonly kind: 'flare'; readonly ship: string; readonly shield: number }
  | { readonly kind: 'blast' | 'jump' | 'rocks' | 'glow' | 'spin'; readonly ship: string }
  | {
      readonly kind: 'callout';
      readonly ship: string;
      readonly text: string;
      readonly tone?: Tone;
    };

export type Tone = 'shield' | 'bad' | 'ion' | 'good';

/** The part of the map that a weapon or a move can reach. */
export interface Reach {
  readonly centre: Point;
  /** The outer edge of each band of range. */
  readonly distances: readonly number[];
  /** Degrees from +y, and to either side of that. Without them it reaches all round. */
  readonly sectors?: readonly { readonly middle: number; readonly spread: number }[] | undefined;
}

/** How a rule set's ships and events are drawn on the stage. It needs no DOM. */
export interface RuleSetView<B extends BattleState = BattleState> {
  /** A distance between positions, with its unit. */
  distanceInWords(distance: number): string;
  appearanceOf(ship: ShipOf<B>): Appearance;
  reachOf?(ship: ShipOf<B>, weapon: unknown): Reach | undefined;
  /** What a character has to spend, where their line on the sheet does not say. */
  pointsOf?(ship: ShipOf<B>, person: string): string | undefined;
  /** The words before a target's name, for the orders where "ORDER at" will not do. */
  readonly aiming?: ReadonlyMap<string, string>;
  /** Orders that only prepare for others, at a price. A player's page puts a shot before them. */
  readonly preparations?: readonly string[];
  /** What a player's page takes for granted in a shot where there is no map to say. */
  readonly withoutMap?: FormValues;
  missilesOf?(battle: B): readonly Missile[];
  /** `battle` is the state just before the event. */
  cuesOf(event: LogEvent, battle: B): Cue[];
}

export const callout = (ship: string, text: string, tone?: Tone): Cue => ({
  kind: 'callout',
  ship,
  text,
  tone,
});

export const isIntercept = ({ style, missile }: Shot): boolean =>
  missile !== undefined && style !== 'missile';

/** Whether a shot that lands is a hit on the ship `to`. */
export const isAttack = (shot: Shot): boolean =>
  !['lock', 'tractor'].includes(shot.style) && !isIntercept(shot);
