import { labelOf } from '../rules/field-spec';
import type { Headliner } from '../rules/headline';
import type { RuleSet } from '../rules/rule-set';
import type { RuleText } from '../rules/rule-text';
import { plainAutopilot } from './autopilot';
import { defineGame, definitionOf, type GameDefinition } from './define-game';
import { orderKindOf } from './order-kind';
import { plainAttackIn, plainHeadline, ShipActed } from './outcomes';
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
  const entries = Object.entries(orders);
  const kinds = entries.map(([name, plain]) => orderKindOf(name, plain, setting));
  const added = entries.filter(([name]) => !base.orders.has(name));
  const texts = kinds.map(({ do: name, summary }) =>
    ruleTextOf(base.id, name, orders[name]?.rule ?? `${summary}.`),
  );
  const { narration } = base;
  const headlines = added.map(([name, { verb }]): [string, Headliner] => [
    name,
    (order, say) => plainHeadline(order, say, verb),
  ]);
  const open = [...narration.disclosure.open, ...added.map(([name]) => name), ShipActed.type];

  const rules: RuleSet = defineGame({
    ...definitionOf(base),
    orders: [
      ...kinds.filter((kind) => !base.orders.has(kind.do)),
      ...[...base.orders.values()].map((kind) => kinds.find((own) => own.do === kind.do) ?? kind),
    ],
    texts: [...base.texts.filter(({ id }) => !texts.some((text) => text.id === id)), ...texts],
    narration: {
      ...narration,
      headlines: new Map([...headlines, ...narration.headlines]),
      disclosure: { ...narration.disclosure, open },
      attackIn: (say) => narration.attackIn(say) ?? plainAttackIn(say),
    },
    autopilot: plainAutopilot(orders, setting),
  });
  return rules;
}
