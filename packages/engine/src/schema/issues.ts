import type * as z from 'zod';
import { counted, listed, quoted } from '../base/words';

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  null: 'nothing',
  object: 'keys and values',
  record: 'keys and values',
};

function bound(word: string, origin: string, limit: number, input: unknown): string {
  if (origin === 'string') return `expected ${word} ${counted(limit, 'character')}`;
  if (origin === 'array') return `expected ${word} ${counted(limit, 'entry', 'entries')}`;
  return `expected ${word} ${limit}; found ${quoted(input)}`;
}

/** zod's findings in a player's words. A schema's own message wins over these. */
export function inPlainWords(issue: z.core.$ZodRawIssue): string {
  const found = quoted(issue.input);
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'nonoptional') return 'this is missing';
      return `expected ${KINDS[issue.expected] ?? 'a value'}; found ${found}`;
    case 'invalid_value':
      return `expected ${listed(issue.values.map(String), 'or')}; found ${found}`;
    case 'too_small':
      return bound(
        issue.inclusive ? 'at least' : 'more than',
        issue.origin,
        Number(issue.minimum),
        issue.input,
      );
    case 'too_big':
      return bound(
        issue.inclusive ? 'at most' : 'less than',
        issue.origin,
        Number(issue.maximum),
        issue.input,
      );
    case 'not_multiple_of':
      return `expected a multiple of ${issue.divisor}; found ${found}`;
    case 'unrecognized_keys':
      return `unknown key ${quoted(issue.keys[0])}`;
    case 'invalid_key':
      return `${found} cannot be a key here`;
    default:
      return issue.input === undefined ? 'this is missing' : `${found} is not allowed here`;
  }
}
