import { LIMITS } from '../base/limits';
import { isLink } from './address';

/** Whether a file's text is a log, an exported page or a link, and not a battle file or something else. */
export function holdsLog(text: string): boolean {
  const start = text.slice(0, LIMITS.line).trimStart();
  return (
    start.startsWith('<') ||
    (start.startsWith('{') ? /^[^\r\n]*"battle-started"/.test(start) : isLink(start))
  );
}
