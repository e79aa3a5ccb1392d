import type { History } from '../log/history';
import { countersIn } from '../rules/ruling-fields';
import { own } from '../schema/input-hints';
import { adjustableNames } from '../rules/plan';
import { sidesOf } from '../rules/battle';
import type { RuleSet } from '../rules/rule-set';
import { tellPassage } from '../story/passage';
import { spaced } from '../base/words';
import {
  field,
  type FieldSpec,
  choice,
  type FormContext,
  listFields,
  type OrderFields,
  YES,
} from '../rules/field-spec';
import { type FormValues, valueAt } from '../rules/form-values';
import { goalFields, goalRows } from './goal-fields';
import type { Goals } from '../events/goal';
import { plainForm, shipFields } from './schema-fields';
import { shipOption } from '../rules/ship-fields';

const required = true;

/** The fields of the orders that every rule set has, and of those about the log. */
function commonFields(history: History): Record<string, OrderFields> {
  const text = (label: string): FieldSpec => field('prose', 'text', { label, required });
  return {
    note: { fields: () => [text('Note')] },
    done: {
      byShip: true,
      fields({ ship }) {
        const { people } = history.rules;
        const aboard = (ship && people?.aboard(ship)) ?? [];
        const options = aboard.map(({ id, name }) => ({ value: id, label: name }));
        return people && options.length > 0
          ? [choice(people.field, options, { label: 'Who', hint: 'the whole ship' })]
          : [];
      },
    },
    withdraw: { byShip: true, rare: true, fields: () => [choice('surrendered', [YES])] },
    goals: {
      rare: true,
      fields: ({ battle, order }) =>
        goalFields(
          battle.ships.map(({ spec }) => spec),
          order,
          'set',
          required,
        ),
      valuesOf: (order) => ({ ...order, set: goalRows(order.set as Goals) }),
    },
    join: {
      rare: true,
      fields: ({ order }) => shipFields(history.rules, order, ['ship']),
    },
    'end-battle': {
      rare: true,
      fields: ({ battle }) => [
        choice(
          'winner',
          sidesOf(battle.ships).map((side) => ({ value: side, label: side })),
          { hint: 'no one' },
        ),
      ],
    },
    undo: {
      fields: () => [field('number', 'count', { label: 'Orders', hint: '1', folded: 'Several' })],
    },
    amend: { rare: true },
    reverse: { rare: true, needsWhy: true },
    dispute: {
      rare: true,
      fields: () => [
        field('number', 'seq', { label: 'Event', required, sample: 0 }),
        text('What is in doubt'),
      ],
    },
    resolve: {
      rare: true,
      needsWhy: true,
      fields: () => [
        choice(
          'dispute',
          history.fold.record.disputes.map((seq) => ({
            value: seq,
            label: tellPassage(history, seq).text,
          })),
          { required, label: 'Open dispute' },
        ),
        choice('verdict', ['stands', 'corrected'], { required }),
      ],
    },
    phrase: { rare: true, fields: () => [text('Phrase')] },
  };
}

export function orderFormOf(history: History, name: string): OrderFields {
  const { forms, orders } = history.rules;
  const kind = orders.get(name);
  return (
    own(forms.orders, name) ?? own(commonFields(history), name) ?? (kind ? plainForm(kind) : {})
  );
}

/**
 * Makes the function that lists an order's fields: its own, between its ship and the fields that any
 * order may carry. That is called for every option that is judged, so what does not vary is made once.
 */
export function fieldsOfOrder(
  { rules, fold: { battle } }: History,
  form: OrderFields,
  name: string,
): (context: FormContext) => FieldSpec[] {
  const shipField = choice('ship', battle.ships.map(shipOption), { required });
  const kind = rules.orders.get(name);
  const adjustable = kind ? adjustableNames(kind, battle) : [];
  const adjusting = (order: FormValues): FieldSpec[] =>
    adjustable.flatMap((roll) => adjustFields(rules, roll, order));
  const unadjusted = adjusting({});

  return (context) => {
    const { order, ship } = context;
    const instead = form.instead?.(context);
    const byShip = form.byShip && !(instead && valueAt(order, instead.path));
    const opening = [
      ...(instead?.options?.length ? [instead] : []),
      ...(byShip ? [shipField] : []),
    ];
    if (byShip && !ship) return opening;

    const particular = form.fields?.(context) ?? [];
    return [
      ...opening,
      ...particular,
      ...particular.filter((one) => countersIn(one).length > 0).map(addField),
      ...(order.adjust === undefined ? unadjusted : adjusting(order)),
      ...(form.forcible ? [FORCE] : []),
      form.needsWhy === true || order.force === true ? NEEDED_WHY : WHY,
      BY,
    ];
  };
}

const FOR_THE_RECORD = 'For the record';
const FORCE = choice('force', [YES], { label: 'Allow it, by ruling', folded: FOR_THE_RECORD });
const WHY = field('prose', 'why', { required: false, folded: FOR_THE_RECORD });
export const NEEDED_WHY = field('prose', 'why', { required });
export const BY = field('text', 'by', { label: 'Given by', folded: FOR_THE_RECORD });

/** common.ruling. Each number that a ruling's form can set can also be changed by so much. */
const addField = ({ kind, path: [, ...path], label }: FieldSpec): FieldSpec =>
  field(kind === 'choice' ? 'number' : kind, ['add', ...path], {
    label: `${label}: add`,
    hint: kind === 'point' ? undefined : `+1${kind === 'text' ? 'D' : ''} or -2`,
    folded: 'Add or take away',
  });

function adjustFields({ adjustsInDice }: RuleSet, name: string, order: FormValues): FieldSpec[] {
  const folded = 'Modifiers';
  const hint = adjustsInDice && name !== 'difficulty' ? '+1D or -2' : '+1 or -2';
  return listFields(['adjust', name], valueAt(order, ['adjust', name]), (entry) => [
    field('text', [...entry, 'amount'], { label: `Adjust ${spaced(name)}`, hint, folded }),
    field('text', [...entry, 'why'], { label: 'Because of', folded }),
  ]);
}
