import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
} from 'yaml';
import { LIMITS } from '../limits';
import { failure, type Path, type Problem, type Result, success } from '../result';
import { matchKeyword } from './keywords';

/** YAML or JSON that someone typed. Every scalar is text, as typed, or null. */
export interface YamlText {
  readonly value: unknown;
  /** Gives a problem the line of its path, which starts at `under`. */
  readonly locate: (problem: Problem, under?: Path) => Problem;
}

export function parseYaml(text: string): Result<YamlText> {
  if (text.length > LIMITS.typedText) {
    return failure({ message: `this is longer than the limit of ${LIMITS.typedText} characters` });
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    // Only the schema of a value knows whether `007` is a number or a seed.
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    stringKeys: true,
    prettyErrors: false,
    lineCounter,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;

  // Later errors are mostly echoes of the first.
  const [error] = document.errors;
  if (error)
    return failure({
      line: lineAt(error.pos[0]),
      message: `this is not valid YAML: ${error.message}`,
    });
  try {
    return success({
      value: document.toJS({ maxAliasCount: LIMITS.aliases }) as unknown,
      locate: (problem, under = []) => ({
        ...problem,
        line: lineAt(offsetOf(document, [...under, ...(problem.path ?? [])])),
      }),
    });
  } catch (error) {
    return failure({ message: `this is not valid YAML: ${(error as Error).message}` });
  }
}

/** Where a path is written, or as much of it as is. */
function offsetOf(document: Document, path: Path): number {
  const start = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);
  let node: unknown = document.contents;
  let offset = start(node) ?? 0;
  for (const key of path) {
    if (isAlias(node)) break;
    if (isSeq(node) && typeof key === 'number') {
      node = node.items[key];
      offset = start(node) ?? offset;
    } else if (isMap(node)) {
      const words = node.items.map((pair) => (isScalar(pair.key) ? String(pair.key.value) : ''));
      const pair = node.items[words.indexOf(matchKeyword(String(key), words) ?? '\0')];
      if (!pair) break;
      node = pair.value;
      offset = start(pair.key) ?? offset;
    }
  }
  return offset;
}
