import { Draft } from '../log/draft';
import { Timeline } from '../log/timeline';
import { forgive } from '../schema/forgive';
import { type DataOf, type DiceFrom, formatOfStart } from '../events/events';
import { Name } from '../schema/values';
import { chainEvent } from '../log/write';
import { attempt, causesOf, reject, type Result } from '../base/result';
import { matchSide } from '../rules/battle';
import type { RuleSet } from '../rules/rule-set';
import { checkedGoals } from '../rules/goals/aims';
import type { Goals } from '../events/goal';
import type { Spec } from '../events/ship';

/** A battle before its first order, with every default filled in. */
export interface Setup {
  readonly title: string;
  readonly rules: RuleSet;
  readonly options: object;
  readonly diceFrom: DiceFrom;
  readonly ships: readonly Spec[];
  /** They are no part of the log: see `keepReserves`. */
  readonly reserves?: readonly Spec[] | undefined;
  readonly goals?: Goals | undefined;
}

/** A new log that holds only event 0. */
export function startBattle(
  setup: Setup,
  dice: DataOf<'battle-started'>['dice'],
  at?: string,
): Result<Timeline> {
  return attempt(() => {
    const seed = 'seed' in dice && forgive(Name, dice.seed);
    if (seed && !seed.ok) reject(`seed: ${causesOf(seed.problems)}`);

    const { title, rules, options, diceFrom } = setup;
    const sides = setup.ships.map(({ side }) => side);
    const ships = setup.ships.map((spec) => ({
      ...spec,
      side: matchSide(spec.side, sides) ?? spec.side,
    }));
    const sheets = ships.map((spec) => rules.sheetOf(spec));
    const stated = checkedGoals(ships, setup.goals ?? {}, ['goals']);
    const goals = Object.keys(stated).length > 0 ? stated : undefined;
    const { file, base } = rules;
    const extending = base && { extends: { rules: base.id, rulesVersion: base.version } };
    const game = file && { sha256: file.sha256, ...extending };
    const data = {
      format: formatOfStart({ game, goals, dice }),
      rules: rules.id,
      rulesVersion: rules.version,
      ...(game && { game }),
      title,
      diceFrom,
      options,
      ships,
      sheets,
      ...(goals && { goals }),
      dice,
    };

    const event = chainEvent(rules, undefined, { type: 'battle-started', data }, at);
    return Timeline.of(new Draft(new Timeline(rules)).extend([event]));
  });
}
