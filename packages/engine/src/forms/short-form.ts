import { parseCode } from '../dice/code';
import type { History } from '../log/history';
import { didYouMean, matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { onlyInNewerRules } from '../rules/newer-rules';
import { newestVersion, type RuleSet } from '../rules/rule-set';
import { asBoolean, asNumber, plainSigns } from '../schema/scalars';
import { isList } from '../schema/input-hints';
import { reject } from '../base/result';
import { quoted } from '../base/words';
import type { Option } from '../rules/field-spec';
import { type FormValues, withValue } from '../rules/form-values';
import { fieldNamed, keysOf } from './field-names';
import { type Field, textOf } from './form';
import { LineReader, type Token } from './line-reader';
import { formFor } from './menu';
import { readOpening } from './opening';
import { exactOptions, findOption, matchingOptions } from './option-names';

/**
 * Reads an order from one line, such as `isd fire turbo neb medium front`. The ship and the order come
 * first, either way round, and a character aboard may stand for their ship, as in `vex force point`. A name may have several words, or be in quotes, and any unambiguous
 * beginning of one will do. Then:
 *
 * - a word or a number fills the first field, in the form's order, that takes it;
 * - the name of a field that takes `yes`, such as `evade` or `force`, says yes;
 * - `guns=12`, `adjust.attack=+1D`, `thrust=2,-1` and `rolls.attack=5,4,6` name their field;
 * - the rest of the line is the note or the reason, after `why` where the order needs none.
 *
 * It gives only what the line itself says, from which `formFor` can go on, or throws a `Refusal`.
 */
export function parseOrderLine(history: History, line: string): FormValues {
  if (line.length > 2 * LIMITS.text)
    reject(`an order on one line has at most ${2 * LIMITS.text} characters`);
  const reader = new LineReader(line);
  const opening = readOpening(history, reader);
  let { values } = opening;
  const taken = new Set(opening.said);
  let adding = false;
  for (let token = reader.peek(); token; token = reader.peek()) {
    const dice = withDice(values, token);
    // In a ruling, the word `add` or `set` says what the `key=value` pairs after it do.
    const mode = values.do === 'ruling' && reader.peek(1)?.key && matchKeyword(token.text, MODES);
    if (dice ?? (mode && !token.key)) {
      values = dice ?? values;
      adding = dice ? adding : mode === 'add';
      reader.skip();
      continue;
    }
    if (token.key !== undefined) checkNotNewer(history.rules, String(values.do), token.key);
    const open = formFor(history, values).fields.filter(({ key }) => !taken.has(key));
    const [field, value] = readField(open, token, reader, adding);
    if (values.do === 'undo' && field.key === 'count') checkCount(token, reader.peek());
    values = field.with(value);
    taken.add(field.key);
  }
  return values;
}

/** A field that only a later version of the rules has is refused as such, and not as a slip of the pen. */
function checkNotNewer(rules: RuleSet, order: string, key: string): void {
  const [had, has] = [rules, newestVersion(rules)].map(({ orders }) =>
    matchKeyword(key, Object.keys(orders.get(order)?.schema.shape ?? {})),
  );
  if (has !== undefined && had === undefined)
    reject(onlyInNewerRules(rules.version, `"${has}" in this order`));
}

const MODES = ['add', 'set'];

/** An undo cannot be undone, so `undo 2 guns too many` must not be taken for two of them. */
function checkCount(count: Token, next: Token | undefined): void {
  if (count.key === undefined && next && next.key === undefined && !/^why\b/i.test(next.text))
    reject(
      `${count.text} could be a number of orders or begin the reason: put "why" before the reason`,
    );
}

const idOf = ({ value }: Option): string => textOf(value);

/** Typed dice have no field in an order's form: `rolls.attack=5,4,6`, or an amendment's `more.12.damage=4,5`. */
function withDice(values: FormValues, { key = '', text }: Token): FormValues | undefined {
  const [kind, ...names] = key.toLowerCase().split('.');
  if (values.do !== 'amend')
    return kind === 'rolls' && names.length === 1
      ? withValue(values, [kind, ...names], text)
      : undefined;
  if (kind !== 'more') return undefined;
  if (names.length !== 2) reject('name the order and its roll, as in more.12.damage=4,5');
  const [seq, roll] = names;
  return {
    ...values,
    more: [...(isList(values.more) ? values.more : []), { seq, roll, faces: text }],
  };
}

/** The field that the next words fill, and their value. */
function readField(
  open: readonly Field[],
  token: Token,
  reader: LineReader,
  adding: boolean,
): [Field, unknown] {
  const prose = open.find(({ kind, required }) => kind === 'prose' && required);
  if (prose?.key === 'text' && prose === open[0]) return [prose, reader.takeRest(token.start)];
  const why = open.find(({ key }) => key === 'why');
  if (why && !token.inQuotes && /^why(?![^:])/i.test(token.key ?? token.text))
    return [why, reader.takeRest(token.start + 'why '.length)];

  if (token.key !== undefined) {
    const adds = (adding || token.sign !== undefined) && !/^(add|set)\./i.test(token.key);
    const field = fieldNamed(open, adds ? `add.${token.key}` : token.key);
    if (field.kind === 'prose') return [field, reader.takeRest(token.textStart)];
    return [field, valueFor(field, (token.sign ?? '') + reader.takeName(field.options))];
  }
  const flag = open.find(
    (field) => takesYes(field) && keysOf(field).join() === token.text.toLowerCase(),
  );
  if (flag) {
    reader.skip();
    return [flag, true];
  }

  const unnamed = open.filter((field) => goesUnnamed(field, prose !== undefined));
  const field = fieldTaking(unnamed, reader, prose !== undefined);
  if (field) return [field, valueFor(field, reader.takeName(field.options))];
  const rest = prose ?? (why === open.find(({ key }) => key !== 'count') ? why : undefined);
  if (rest) return [rest, reader.takeRest(token.start)];

  const known = unnamed.flatMap(({ options }) => options.map(idOf));
  return reject(
    `nothing in this order is called ${quoted(token.text)}${didYouMean(token.text, known)}`,
  );
}

/** Whether a value may stand without the name of its field. */
function goesUnnamed(field: Field, reasonFollows: boolean): boolean {
  if (takesYes(field) || !(field.required === true || keysOf(field).length === 1)) return false;
  // The first words of a reason must not be mistaken for corrections, nor "2 mines" for a ruling's figure.
  if (field.path[0] === 'set' && !field.required && field.kind !== 'choice') return false;
  return !reasonFollows || field.suggested || field.value === undefined;
}

function fieldTaking(
  fields: readonly Field[],
  reader: LineReader,
  reasonFollows: boolean,
): Field | undefined {
  const word = reader.peek()?.text ?? '';
  // The longest name wins, so that in `Tern 2` the number is not left over as a count of guns.
  const names = fields.map(({ options }) => reader.peekName(options).words);
  const longest = Math.max(1, ...names);
  if (longest > 1) return fields[names.indexOf(longest)];
  return (
    fields.find((field) => takesWhole(field, word)) ??
    fields.find(
      ({ required, options }) =>
        (!reasonFollows || required) &&
        !isNumber(word) &&
        matchingOptions(word, options).length > 0,
    )
  );
}

const isNumber = (word: string): boolean => typeof asNumber(word) === 'number';

function takesWhole(field: Field, word: string): boolean {
  if (field.kind === 'point') return word.split(',').filter(isNumber).length === 2;
  if (field.kind === 'number' || field.key === 'seq') return isNumber(word);
  if (field.kind === 'text')
    return field.required === true && /d/i.test(word) && parseCode(word).ok;
  return exactOptions(word, field.options).length > 0;
}

const takesYes = (field: Field): boolean => field.options.some(({ value }) => value === true);

/** The value that typed text gives a field. It throws a `Refusal`. */
export function valueFor(field: Field, text: string): unknown {
  if (field.clearable && matchKeyword(text, ['none', 'null', 'clear', 'cleared'])) return null;
  if (field.kind === 'point') {
    const [x = '', y = '', ...more] = plainSigns(text).match(/[^\s,()]+/g) ?? [];
    const fits = isNumber(x) && isNumber(y) && more.length === 0;
    return fits ? { x, y } : reject(`expected a point such as 3,-4; found ${quoted(text)}`);
  }
  // An order too old to be offered is still amended by its number.
  if (field.kind !== 'choice' || field.key === 'seq') return text;
  const truth = field.options.find(({ value }) => value === asBoolean(text));
  return truth ? truth.value : findOption(text, field.options, field.label.toLowerCase());
}
