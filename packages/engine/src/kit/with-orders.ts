import { labelOf } from '../rules/field-spec';
import type { RuleSet } from '../rules/rule-set';
import type { RuleText } from '../rules/rule-text';
import { plainAutopilot } from './autopilot';
import { defineGame, definitionOf, type GameDefinition } from './define-game';
import { orderKindOf } from './order-kind';
import { plainAttackIn, ShipActed } from './outcomes';
import { type PlainOrder, ruleIdOf } from './plain-order';

export const ruleTextOf = (game: string, name: string, text: string): RuleText => ({
  id: ruleIdOf(game, name),
  title: labelOf(name),
  origin: 'source',
  text,
});

/** A game with plain orders added or put in place of its own, each with its rule, story and autopilot. */
export function withOrders(
  usual: GameDefinition,
  orders: Readonly<Record<string, PlainOrder>>,
  file: string,
): RuleSet {
  const base = defineGame(usual);
  const setting = { file, base, rules: () => rules };
  const kinds = Object.entries(orders).map(([name, plain]) => orderKindOf(name, plain, setting));
  const added = kinds.filter((kind) => !base.orders.has(kind.do));
  const texts = kinds.map(({ do: name, summary }) =>
    ruleTextOf(base.id, name, orders[name]?.rule ?? `${summary}.`),
  );
  const { narration } = base;

  const open = [...narration.disclosure.open, ...added.map((kind) => kind.do), ShipActed.type];

  const rules: RuleSet = defineGame({
    ...definitionOf(base),
    orders: [
      ...added,
      ...[...base.orders.values()].map((kind) => kinds.find((own) => own.do === kind.do) ?? kind),
    ],
    texts: [...base.texts.filter(({ id }) => !texts.some((text) => text.id === id)), ...texts],
    narration: {
      ...narration,

      disclosure: { ...narration.disclosure, open },
      attackIn: (say) => narration.attackIn(say) ?? plainAttackIn(say),
    },
    autopilot: plainAutopilot(orders, setting),
  });
  return rules;
}
