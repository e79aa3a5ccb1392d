import { type Document, isAlias, isPair, isScalar, type Node, type Scalar, visit } from 'yaml';
import { LIMITS } from '../base/limits';
import { quoted } from '../base/words';
import { thousandsWarning } from './scalars';

/** Finds the places where valid YAML may not mean what its writer did. */

export interface YamlWarning {
  readonly offset: number;
  readonly message: string;
}

const IN_QUOTES = 'to keep it, put the whole text in quotes';

/** Tags that say only what a value already is. */
const HARMLESS_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|seq|map)$/;

/** The keys whose values are never read as numbers. */
const TEXT_KEY = /^(?:seed|title|name|short-?name|side|text|why|by)$/i;

export function warningsIn(document: Document.Parsed, text: string): YamlWarning[] {
  const warnings: YamlWarning[] = [];
  const anchored = new Map<string, Scalar>();
  const warn = (node: Node, message: string | undefined): void => {
    if (message !== undefined) warnings.push({ offset: node.range?.[0] ?? 0, message });
  };

  visit(document, {
    Node(place, node, ancestors) {
      if (isAlias(node)) anchored.delete(node.source);
      else warn(node, droppedTag(node.tag));
      if (isScalar(node) && node.anchor) anchored.set(node.anchor, node);
      if (isScalar(node) && node.type === 'PLAIN' && place !== 'key') {
        const pair = ancestors.at(-1);
        const key = isPair(pair) && isScalar(pair.key) ? String(pair.key.value) : '';
        warn(node, droppedComment(node, text, TEXT_KEY.test(key)));
        if (!TEXT_KEY.test(key)) warn(node, thousandsWarning(key, node.source ?? ''));
        else if (node.value === null && node.source?.startsWith('N'))
          warn(node, `YAML reads ${node.source} as nothing at all; ${IN_QUOTES}`);
      }
      return warnings.length < LIMITS.problems ? undefined : visit.BREAK;
    },
  });
  for (const [name, node] of anchored)
    warn(node, `YAML reads ${quoted(`&${name}`)} as an anchor, and drops it; ${IN_QUOTES}`);
  return warnings.slice(0, LIMITS.problems).sort((a, b) => a.offset - b.offset);
}

function droppedTag(tag: string | undefined): string | undefined {
  if (tag === undefined || HARMLESS_TAG.test(tag)) return undefined;
  const typed = tag.replace('tag:yaml.org,2002:', '!!');
  return `YAML reads ${quoted(typed)} as a tag, and drops it; ${IN_QUOTES}`;
}

/**
 * A comment that is meant as one nearly always has a space after its `#`, or follows a figure.
 * In a name or a note, `# 1` is a number all the same.
 */
function droppedComment(
  { range, source = '' }: Scalar,
  text: string,
  isText: boolean,
): string | undefined {
  const [, end = 0] = range ?? [];
  const doubtful = isText ? /^[ \t]?(#(?:[^\s#]|[ \t]+\d).*)/ : /^[ \t]?(#[^\s#].*)/;
  const [, comment] = doubtful.exec(text.slice(end, end + 80)) ?? [];
  if (comment === undefined || /^[\d\s+./dD-]+$/.test(source)) return undefined;
  return `YAML reads ${quoted(comment)} as a comment, and drops it; ${IN_QUOTES}`;
}
