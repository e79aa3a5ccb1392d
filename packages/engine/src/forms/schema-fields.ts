import * as z from 'zod';
import { brief } from '../schema/brief';
import { fallbackOf } from '../schema/forgive';
import { hintsOf, isList, isMapping, own } from '../schema/input-hints';
import { parseYaml } from '../schema/yaml-text';
import { sameJson } from '../base/hash';
import { idFrom } from '../base/keywords';
import { LIMITS } from '../base/limits';
import type { Path } from '../base/result';
import {
  field,
  type FieldSpec,
  choice,
  type Details,
  type Forms,
  listFields,
  labelOf,
  NO,
  type OrderFields,
  YES,
} from '../rules/field-spec';
import type { RuleSet } from '../rules/rule-set';
import { textOf } from './form';
import { type FormValues, valueAt } from '../rules/form-values';
import type { OrderKind } from '../rules/order-kind';
import { targetField } from '../rules/ship-fields';

interface Place {
  /** The keys that lead to this value. */
  readonly path: Path;
  /** The whole of what is filled in so far. */
  readonly soFar: FormValues;
  /** An example of the value here. What it has is usual, and the rest is folded away. */
  readonly example: unknown;
  readonly labels: Forms['labels'];
  /** The path without the keys above the ship or the options, and without places in lists. */
  readonly keys?: readonly string[];
  /** What the labels begin with, such as `Weapon 2`. */
  readonly prefix?: string;
  readonly folded?: string | undefined;
}

/** The fields of a ship's definition, which stands at `path` in what is filled in. */
export function shipFields({ spec, forms }: RuleSet, soFar: FormValues, path: Path): FieldSpec[] {
  const given = valueAt(soFar, path);
  const { example: of, labels } = forms;
  const example = typeof of === 'function' ? of(isMapping(given) ? given : {}) : of;
  return fieldsOf(spec, { path, soFar, example, labels });
}

/** The schema of one of a ship's characters, if it can carry any. */
export function characterSchema(
  { spec, boarding }: RuleSet,
  ship: FormValues,
): z.ZodObject | undefined {
  const list = own(shapeOf(spec, ship), boarding.key);
  return list instanceof z.ZodArray && list.element instanceof z.ZodObject
    ? list.element
    : undefined;
}

/** A character's fields as their sheet has them, with a box for each skill. */
export function characterFields(
  { forms, boarding }: RuleSet,
  schema: z.ZodObject,
  soFar: FormValues,
): FieldSpec[] {
  const place = { path: [], soFar, example: undefined, labels: forms.labels, keys: [boarding.key] };
  return fieldsOf(schema, place).flatMap((whole) => {
    const record = own(schema.shape, whole.path.join('.')) as unknown;
    if (!(record instanceof z.ZodRecord && record.keyType instanceof z.ZodEnum)) return whole;
    return record.keyType.options.map((key) =>
      field('text', [...whole.path, String(key)], { group: whole.label }),
    );
  });
}

export const optionFields = ({ options, forms }: RuleSet, soFar: FormValues): FieldSpec[] => {
  const { labels, mainOptions = [] } = forms;
  const folded = 'Options of the rules';
  const others = fieldsOf(options, { path: [], soFar, example: undefined, labels, folded });
  return [
    ...mainOptions,
    ...others.filter(({ path }) => !mainOptions.some((main) => sameJson(main.path, path))),
  ];
};

/** The form of an order for which its game has none: its ship, its target, and a field for each other key. */
export function plainForm({ schema }: OrderKind): OrderFields {
  const { do: _name, ship, target, why, adjust, force, ...others } = schema.shape as z.ZodRawShape;
  const [byShip, choices] = [ship !== undefined, z.strictObject(others)];
  return {
    byShip,
    forcible: byShip,
    attack: target !== undefined,
    fields: (context) => [
      ...(target ? [targetField(context, () => undefined)] : []),
      ...fieldsOf(choices, { path: [], soFar: context.order, example: undefined, labels: {} }),
    ],
  };
}

/** A field for each key of an object's schema, and for each key of the objects and lists within. */
function fieldsOf(schema: z.core.$ZodType, place: Place): FieldSpec[] {
  const siblings = valueAt(place.soFar, place.path);
  const shape = shapeOf(schema, siblings);
  const { id, name, ...others } = shape;
  const fields = Object.entries(id && name ? others : shape).flatMap(([key, field]) => {
    const keys = [...(place.keys ?? []), key];
    const words = own(place.labels, keys.join('.'));
    const bare = words?.label ?? labelOf(key);
    const label = place.prefix ? `${place.prefix}: ${bare.toLowerCase()}` : bare;
    const example = valueAt(place.example, [key]);
    const decides = key in (hintsOf(schema).variants?.keys ?? {});
    const usual = decides || example !== undefined || place.example === undefined;
    const folded = place.folded ?? (usual ? undefined : 'More about the ship');
    const fallback = fallbackOf(field, isMapping(siblings) ? siblings : {});
    const required = !(field instanceof z.ZodOptional) && !hasFallback(field);

    return fieldsAt(
      field instanceof z.ZodOptional ? field.unwrap() : field,
      { ...place, path: [...place.path, key], keys, example, folded, prefix: label },
      {
        label,
        required,
        folded: required ? place.folded : folded,
        suggest: [example],
        hint: words?.hint ?? hintOf(fallback, example),
      },
    );
  });
  return id && name ? [...nameAndId(place), ...fields] : fields;
}

/** The keys to ask for. Where a value has variants, those that decide between them come first. */
function shapeOf(schema: z.core.$ZodType, value: unknown): z.ZodRawShape {
  const { variants } = hintsOf(schema);
  if (!variants) return schema instanceof z.ZodObject ? schema.shape : {};
  const rest = Object.entries<z.ZodType>(variants.pick(value ?? {}).shape).filter(
    ([key, field]) => !(key in variants.keys || field instanceof z.ZodLiteral),
  );
  return { ...variants.keys, ...Object.fromEntries(rest) };
}

function hintOf(fallback: unknown, example: unknown): string | undefined {
  if (typeof fallback === 'boolean') return (fallback ? YES : NO).label;
  return (
    textOf(fallback ?? '') || (example === undefined ? undefined : `such as ${textOf(example)}`)
  );
}

/** People think of a name. The id is made from it, and can be changed. */
function nameAndId({ path, soFar, example, prefix, folded }: Place): FieldSpec[] {
  const label = prefix ?? 'Name';
  const name = textOf(valueAt(soFar, [...path, 'name']) ?? '');
  const id = idFrom(name, LIMITS.id);
  return [
    field('text', [...path, 'name'], {
      label,
      required: true,
      folded,
      suggest: [valueAt(example, ['name'])],
      sample: 'A newcomer',
    }),
    field('text', [...path, 'id'], {
      label: prefix ? `${prefix}: id` : 'Id',
      required: name !== '',
      folded: id || !name ? (folded ?? 'More about the ship') : folded,
      suggest: [id || undefined],
    }),
  ];
}

/** A strict value as its form holds it: as a person would type it, and with a name beside each id. */
export const formValuesOf = (schema: z.core.$ZodType, value: unknown): FormValues =>
  named(brief(schema, value)) as FormValues;

function named(value: unknown): unknown {
  if (isList(value)) return value.map(named);
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, named(inner)] as const);
  return {
    ...(typeof value.id === 'string' && !('do' in value) && { name: value.id }),
    ...Object.fromEntries(entries),
  };
}

function fieldsAt(schema: z.core.$ZodType, place: Place, details: Details): FieldSpec[] {
  const { path, soFar } = place;
  if (schema instanceof z.ZodEnum) return [choice(path, schema.options, details)];
  if (schema instanceof z.ZodBoolean) return [choice(path, [YES, NO], details)];
  if (schema instanceof z.ZodNumber) return [field('number', path, details)];
  if (schema instanceof z.ZodString) return [field('text', path, details)];

  // A value with a way of typing of its own, such as guns by arc, is typed that way.
  if (!hintsOf(schema).tidy) {
    if (schema instanceof z.ZodArray && schema.element instanceof z.ZodObject) {
      const entryFields = (entry: Path, index: number): FieldSpec[] =>
        fieldsOf(schema.element, {
          ...place,
          path: entry,
          example: valueAt(place.example, [0]),
          prefix: `${place.prefix?.replace(/s$/, '') ?? ''} ${index + 1}`,
        });
      return listFields(path, valueAt(soFar, path), entryFields, { required: details.required });
    }
    if (schema instanceof z.ZodObject && Object.values(schema.shape).every(hasFallback))
      return fieldsOf(schema, place);
  }
  const keys = schema instanceof z.ZodObject ? Object.keys(schema.shape).slice(0, 3) : [];
  const hint = details.hint ?? keys.map((key) => `${key}: …`).join(', ');
  return [field('text', path, { ...details, hint, read: readLine })];
}

const hasFallback = (schema: z.core.$ZodType): boolean => 'fallback' in hintsOf(schema);

/** `front: 3, left: 1` and `4, 3, 3, 3` are YAML without the brackets. The rest is left to the schema. */
function readLine(text: string): unknown {
  if (!/[:,]/.test(text)) return text;
  const spaced = text.replace(/:(?=\S)/g, ': ');
  const yaml = parseYaml(
    /^\s*[[{]/.test(text) ? spaced : text.includes(':') ? `{${spaced}}` : `[${text}]`,
  );
  return yaml.ok ? yaml.value.value : text;
}
