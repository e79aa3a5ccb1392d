import { attempt, type Problem, type Result, unwrap } from '../base/result';
import type { History } from '../log/history';
import { parseYaml } from '../schema/yaml-text';
import { formFor } from './menu';
import { parseOrderLine } from './short-form';

/** A lone word, or text that begins with a bracket, a comment, a fence or `key:`. */
const YAML = /^\s*(?:\S+\s*$|[{[#`]|---|["']?[\w-]+["']?\s*:(?:\s|$))/;

const isYamlOrder = (text: string): boolean => text.trim() === '' || YAML.test(text);

/** The order that `join ID` means: to bring in that reserve. */
export function joinIn(line: string): { do: 'join'; ship: string } | undefined {
  const [, ship] = /^\s*join\s+([\w-]+)\s*$/i.exec(line) ?? [];
  return ship === undefined ? undefined : { do: 'join', ship };
}

export interface OrderText {
  readonly order: unknown;
  /** Where the text may not have been read as it was meant. */
  readonly warnings: readonly Problem[];
}

/** Reads an order as YAML or JSON, or else in the short form, whose words depend on the battle as it is. */
export function readOrderText(history: History, text: string): Result<OrderText> {
  return attempt(() => {
    if (isYamlOrder(text)) {
      const { value, warnings } = unwrap(parseYaml(text));
      return { order: value, warnings };
    }
    const join = joinIn(text);
    if (join) return { order: join, warnings: [] };
    const { value, warnings } = formFor(history, parseOrderLine(history, text));
    return { order: value, warnings: warnings.map((message) => ({ message })) };
  });
}
