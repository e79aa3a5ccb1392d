import { memoised } from '../base/memoised';
import { sum } from '../dice/pool';
import type { BattleState, ShipOf } from './battle';
import type { Aim } from './goals/aims';
import { isCaptured } from './goals/captures';
import type { Fitness } from './goals/fitness';

/** What the goals mean for each ship. Every game's autopilot goes by this, and adds only how. */

/** A ship that would flee but has no way out will `hold`: it fights where it is, and never charges. */
export type Stance = 'attack' | 'flee' | 'hold';

/** What only a game can say of its ships. */
export interface Appraisal<B extends BattleState> {
  readonly fitness: Fitness<B>;
  healthOf(ship: ShipOf<B>): number;
  /** What it is worth to put the ship out of a fight to the death. */
  threatOf(ship: ShipOf<B>): number;
  /** The share of a whole ship that another takes in a round. It is asked once for each pair. */
  paceOf(attacker: ShipOf<B>['spec'], target: ShipOf<B>['spec'], battle: B): number;
  hasWayOut(ship: ShipOf<B>, battle: B): boolean;
}

/** A ship that decides the battle is worth this many times its whole side. */
const BOUNTY = 4;

/** A side is hopeless if it needs this many times as long to win as it can last, and more than luck could save. */
const HOPELESS = { times: 4, luckyRounds: 20 };

const guards = ({ kind }: Aim): boolean => kind === 'escape' || kind === 'protect';

/** Gives the strategy for each round, from the battle as that round opened. */
export function strategist<B extends BattleState>(
  appraisal: Appraisal<B>,
): (aims: readonly Aim[], opening: B) => Strategy<B> {
  type Spec = ShipOf<B>['spec'];
  const pacesOf = memoised<Spec, WeakMap<Spec, number>>(() => new WeakMap());
  const remembering: Appraisal<B> = {
    ...appraisal,
    paceOf(attacker, target, battle) {
      const paces = pacesOf(attacker);
      let pace = paces.get(target);
      if (pace === undefined)
        paces.set(target, (pace = appraisal.paceOf(attacker, target, battle)));
      return pace;
    },
  };
  let latest: Strategy<B> | undefined;
  return (aims, opening) =>
    latest?.aims === aims && latest.opening === opening
      ? latest
      : (latest = new Strategy(remembering, aims, opening));
}

export class Strategy<B extends BattleState = BattleState> {
  readonly #hopeless = new Map<string, boolean>();
  readonly #isToTheDeath: boolean;
  readonly #bounties = new Map<string, ReadonlyMap<string, number>>();

  constructor(
    private readonly game: Appraisal<B>,
    readonly aims: readonly Aim[],
    readonly opening: B,
  ) {
    this.#isToTheDeath = aims.every(({ kind }) => kind === 'defeat');
  }

  /** The ships that this one may attack. */
  enemiesOf(ship: ShipOf<B>, battle: B): ShipOf<B>[] {
    const { side } = ship.spec;
    return battle.ships.filter(
      (other) =>
        other.status === 'active' &&
        other.spec.side !== side &&
        (!isCaptured(battle, other) || this.#means(side, 'destroy', other)),
    );
  }

  wantsWhole({ spec }: ShipOf<B>, other: ShipOf<B>): boolean {
    return this.#means(spec.side, 'capture', other);
  }

  /** Whether a goal hangs on what becomes of this very ship, so that disarming it is not enough. */
  isAtStake({ id }: ShipOf<B>): boolean {
    return this.aims.some(({ ships }) => ships.includes(id));
  }

  /** What it is worth to this ship's side to put an enemy out of the fight, or to keep a friend in it. */
  worthOf({ spec: { side } }: ShipOf<B>, other: ShipOf<B>): number {
    if (this.#isToTheDeath) return this.game.threatOf(other);
    let bounties = this.#bounties.get(side);
    if (!bounties) this.#bounties.set(side, (bounties = this.#bountiesOf(side)));
    return this.game.threatOf(other) + (bounties.get(other.id) ?? 0);
  }

  stanceOf(ship: ShipOf<B>, battle: B): Stance {
    const { game } = this;
    const { side } = ship.spec;
    const aim = this.#aimOf(side);
    if (!aim || (aim.stated && aim.kind === 'defeat')) return 'attack';
    if (this.#means(side, 'protect', ship)) return 'flee';
    const spent = !game.fitness.canFight(ship, battle) && !game.fitness.canSeize(ship);
    const beaten =
      spent || ((aim.kind === 'defeat' || aim.kind === 'destroy') && this.#isHopeless(side));
    const leaving = beaten || this.#means(side, 'escape', ship) || this.#isHunted(aim, ship);
    if (leaving && game.hasWayOut(ship, battle)) return 'flee';
    return beaten ? 'hold' : 'attack';
  }

  #aimOf(side: string): Aim | undefined {
    for (const aim of this.aims) if (aim.side === side) return aim;
    return undefined;
  }

  #means(side: string, kind: Aim['kind'], { id }: ShipOf<B>): boolean {
    const aim = this.#aimOf(side);
    return aim?.kind === kind && aim.ships.includes(id);
  }

  /** A ship that an enemy has come for foils it by leaving, unless it has a hunt of its own. */
  #isHunted(own: Aim, { id }: ShipOf<B>): boolean {
    if (own.kind === 'destroy' || own.kind === 'capture') return false;
    return this.aims.some(
      (aim) => aim !== own && !guards(aim) && aim.ships.includes(id) && !this.#isHopeless(aim.side),
    );
  }

  /** The ships whose loss would decide the battle for a side, each with how many such losses it takes. */
  #quarryOf(side: string): [string, number][] {
    return this.aims
      .filter((aim) => (aim.side === side) !== guards(aim))
      .flatMap((aim) => {
        const losses = guards(aim) ? aim.ships.length - aim.atLeast + 1 : aim.atLeast;
        return aim.ships.map((id): [string, number] => [id, losses]);
      });
  }

  #bountiesOf(side: string): Map<string, number> {
    const bounties = new Map<string, number>();
    const { game, opening } = this;
    const add = (id: string, worth: number): void =>
      void bounties.set(id, Math.max(worth, bounties.get(id) ?? 0));
    const active = opening.ships.filter(({ status }) => status === 'active');
    const enemies = active.filter(({ spec }) => spec.side !== side);
    const bounty = BOUNTY * (1 + sum(enemies.map((enemy) => game.threatOf(enemy))));
    for (const [id, losses] of this.#quarryOf(side)) add(id, bounty / losses);

    // What a side must keep, it keeps by striking at whatever could harm it soonest.
    const wanted = this.aims.flatMap((aim) => (aim.side === side ? [] : this.#quarryOf(aim.side)));
    const wards = active.filter(
      ({ id, spec }) => spec.side === side && wanted.some(([ward]) => ward === id),
    );
    const dangers = enemies.map((enemy) => sum(wards.map((ward) => this.#paceOf(enemy, ward))));
    const danger = sum(dangers);
    for (const { id } of wards) add(id, bounty / wards.length);
    if (danger > 0)
      enemies.forEach(({ id }, index) => add(id, (bounty * (dangers[index] ?? 0)) / danger));
    return bounties;
  }

  #isHopeless(side: string): boolean {
    let hopeless = this.#hopeless.get(side);
    if (hopeless === undefined) this.#hopeless.set(side, (hopeless = this.#judge(side)));
    return hopeless;
  }

  #judge(side: string): boolean {
    const { game, opening } = this;
    const ours: ShipOf<B>[] = [];
    const theirs: ShipOf<B>[] = [];
    for (const ship of opening.ships)
      if (game.fitness.canFight(ship, opening) && !isCaptured(opening, ship))
        (ship.spec.side === side ? ours : theirs).push(ship);
    const toWin = this.#roundsToBeat(ours, theirs);
    if (toWin <= HOPELESS.luckyRounds) return false;
    const longest = HOPELESS.times * this.#roundsToBeat(theirs, ours) + HOPELESS.luckyRounds;
    if (toWin <= longest) return false;
    const quarry = this.#quarryOf(side).map(([id]) => id);
    return opening.ships
      .filter(({ id, status }) => status === 'active' && quarry.includes(id))
      .every((ship) => this.#roundsToBeat(ours, [ship]) > longest);
  }

  #roundsToBeat(attackers: readonly ShipOf<B>[], targets: readonly ShipOf<B>[]): number {
    let rounds = 0;
    for (const target of targets) {
      let pace = 0;
      for (const attacker of attackers) pace += this.#paceOf(attacker, target);
      rounds += pace > 0 ? this.game.healthOf(target) / pace : Infinity;
    }
    return rounds;
  }

  #paceOf({ spec }: ShipOf<B>, target: ShipOf<B>): number {
    return this.game.paceOf(spec, target.spec, this.opening);
  }
}

/** On a map, such a ship can just leave once it is out of their range. */
export function outruns<S extends { readonly position: object | null }>(
  ship: S,
  pursuers: readonly S[],
  speedOf: (ship: S) => number,
): boolean {
  const speed = ship.position ? speedOf(ship) : 0;
  return speed > 0 && pursuers.every((one) => one.position !== null && speedOf(one) <= speed);
}
