import { isMapping } from '../schema/input-hints';
import { reject } from '../base/result';
import { GAMES } from '../rule-sets';
import { type RuleSet, versionsUpTo } from '../rules/rule-set';
import { quoted } from '../base/words';
import { FORMAT } from '../events/events';

/** The rule set and version that a log's first event names. A newer log is rejected with an explanation. */
export function rulesOf(event: unknown): RuleSet {
  if (!isMapping(event) || event.type !== 'battle-started' || !isMapping(event.data)) {
    return reject(
      'this is not a battle log, which begins with a battle-started event on one line of JSON in UTF-8',
    );
  }
  const { format, rules: id, rulesVersion } = event.data;
  const newer = (what: string): never =>
    reject(
      `event 0 has ${what}, which this release does not know: it comes from a newer Broadside, or was altered`,
    );
  if (typeof format === 'number' && format > FORMAT) newer(`format ${format}`);
  const versions = GAMES.filter((game) => game.id === id).flatMap(versionsUpTo);
  const newest = versions.at(-1) ?? newer(`the rule set ${quoted(id)}`);
  if (typeof rulesVersion === 'number' && rulesVersion > newest.version)
    newer(`rulesVersion ${rulesVersion}`);
  // A `rulesVersion` that is not a version at all is left for the event's schema to report.
  return versions.find(({ version }) => version === rulesVersion) ?? newest;
}
