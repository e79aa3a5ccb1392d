import type { History } from '../log/history';
import { isMapping } from '../schema/input-hints';
import { sameJson } from '../base/hash';
import { Draft } from '../log/draft';
import { kindOf } from '../rules/plan';
import { tellPassage } from '../story/passage';
import { purposeOf } from '../rules/roll-words';
import { field, type FieldSpec, choice, YES } from '../rules/field-spec';
import { BY, NEEDED_WHY, orderFormOf } from './common-fields';
import { type Field, fillIn, type Form, formOf, textOf } from './form';
import { orderLayout, pastOrders, problemsOf } from './order-layout';
import type { FormValues } from '../rules/form-values';
import { formValuesOf } from './schema-fields';

/** How many of the latest orders are offered. An older one is amended by giving its `seq`. */
const OFFERED = 3;

/**
 * The form for an amendment: which order, that order's own form as the battle then stood, and why.
 * While it is filled in, `set` is the whole corrected order; in its `value`, only what differs.
 */
export function amendForm(history: History, given: FormValues): Form {
  const orders = pastOrders(history, Infinity).filter(
    ({ seq }, index) => index < OFFERED || seq === Number(given.seq),
  );
  const options = orders.map(({ seq }) => ({
    value: seq,
    label: tellPassage(history, seq).sentences[0]?.text ?? '',
    hint: `event ${seq}`,
  }));
  const own = [
    choice('seq', options, { label: 'Order', required: true }),
    choice('drop', [YES], { label: 'Drop it' }),
    NEEDED_WHY,
    BY,
  ];
  const head = fillIn(
    { start: { do: 'amend' }, fields: () => own, problems: () => [] },
    { ...given, seq: orders.find(({ seq }) => seq === Number(given.seq))?.seq },
  );
  const amended = orders.find(({ seq }) => seq === head.value.seq);
  const inner = amended && !head.value.drop ? correction(history, amended, given) : undefined;

  const fields = head.fields
    // Another order has other fields, so what was corrected so far goes.
    .map((field) =>
      field.key === 'seq'
        ? { ...field, with: (seq: unknown) => ({ do: 'amend', seq, why: given.why }) }
        : field,
    )
    .toSpliced(2, 0, ...(inner?.fields ?? []));
  const value = {
    ...head.value,
    ...(inner && { set: inner.set }),
    ...(given.more !== undefined && { more: given.more }),
  };
  const unchanged = inner && Object.keys(inner.set).length === 0;
  return formOf(fields, value, () =>
    unchanged ? [{ message: 'nothing is changed yet' }] : problemsOf(history, value),
  );
}

function correction(
  history: History,
  { seq, order }: { seq: number; order: FormValues },
  given: FormValues,
): { fields: Field[]; set: FormValues } {
  const then = new Draft(history, { length: seq });
  const filled = (values: FormValues): Form => {
    const layout = orderLayout(then, values, []);
    // The person who gave an order cannot be amended, and its dice can.
    const specsOf = (soFar: FormValues): FieldSpec[] => [
      ...layout.fields(soFar).flatMap((one) => {
        if (one.path[0] === 'by') return [];
        return one.path[0] === 'why' ? { ...one, label: 'The order’s own reason' } : one;
      }),
      ...rollFields(history, seq),
    ];
    return fillIn(
      { ...layout, start: { do: values.do }, fields: specsOf, problems: () => [] },
      values,
    );
  };
  const name = String(order.do);
  const recorded =
    orderFormOf(history, name).valuesOf?.(order) ??
    formValuesOf(kindOf(history.rules, name).schema, order);
  const before = filled(recorded).value;
  const { fields, value: after } = filled(isMapping(given.set) ? given.set : recorded);

  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !sameJson(before[key] ?? null, after[key] ?? null),
  );
  return {
    set: Object.fromEntries(changed.map((key) => [key, after[key] ?? null])),
    fields: fields.map((field) => ({
      ...field,
      key: `set.${field.key}`,
      path: ['set', ...field.path],
      with: (value) => ({ ...given, set: field.with(value) }),
      ...(field.remove && { remove: () => ({ ...given, set: field.remove?.() }) }),
    })),
  };
}

function rollFields(history: History, seq: number): FieldSpec[] {
  if (history.start.diceFrom === 'engine') return [];
  const kind = history.orderAt(seq).do;
  return history.rollsOf(seq).map(({ data }) =>
    field('text', ['rolls', data.name], {
      label: `Dice for ${purposeOf(data, kind)}${kind === 'initiative' ? `, ${data.ship}` : ''}`,
      hint: textOf(data.faces ?? data.total),
      folded: 'Dice',
    }),
  );
}
