import { reject } from '../base/result';
import type { Shapes } from '../events/events';
import type { BattleState } from './battle';
import { COMMON_RULES } from './common-texts';
import type { Game } from './game';
import type { OrderKind } from './order-kind';
import type { OutcomeKind } from './outcome-kind';
import type { RuleBook, RuleText } from './rule-text';

export * from './game';

/** A game, whole: one version of its rules, with the orders and outcomes that every game has. */
export interface RuleSet<B extends BattleState = BattleState> extends Game<B> {
  readonly orders: ReadonlyMap<string, OrderKind>;
  readonly outcomes: ReadonlyMap<string, OutcomeKind>;
  readonly shapes: Shapes;
  /** The version before, for the logs that were begun under it. */
  readonly previous?: RuleSet | undefined;
  /** The game that these house rules extend. */
  readonly base?: RuleSet | undefined;
  /** Where a game that is not built in came from. */
  readonly file?: GameSource;
  /** It only stands in for a game whose file was not handed in, and plays no order. */
  readonly missing?: true;
}

export interface GameSource {
  readonly name: string;
  readonly source: string;
  readonly sha256: string;
  /** The same house rules on this version of the game that they extend. */
  on(version: number): RuleSet;
}

/** The games that a battle file or a log may name. */
export type Games = readonly RuleSet[];

export const whyMissing = ({ id, version }: Pick<RuleSet, 'id' | 'version'>): string =>
  `this battle is played by the rules of "${id}", version ${version}, which are not part of Broadside; name that game's file with --game`;

/** Rejects a stand-in, for work that needs the rules themselves. */
export function checkPlayable(rules: RuleSet): void {
  if (rules.missing) reject(whyMissing(rules));
}

/** A game's versions up to this one, oldest first. */
export const versionsUpTo = (rules: RuleSet): RuleSet[] => [
  ...(rules.previous ? versionsUpTo(rules.previous) : []),
  rules,
];

const NEXT = new WeakMap<RuleSet, RuleSet>();

export const succeed = (previous: RuleSet, next: RuleSet): void => void NEXT.set(previous, next);

/** The newest version of the same game, as for a battle that follows on from an old log. */
export function newestVersion(rules: RuleSet): RuleSet {
  const next = NEXT.get(rules);
  return next ? newestVersion(next) : rules;
}

/** The rules in words: those of every battle, and then each game's. */
export const booksOf = (games: readonly RuleBook[]): RuleBook[] => [COMMON_RULES, ...games];

export const ruleText = (rules: RuleSet, id: string): RuleText | undefined =>
  booksOf([rules, ...(rules.base ? [rules.base] : [])])
    .flatMap(({ texts }) => texts)
    .find((rule) => rule.id === id);
