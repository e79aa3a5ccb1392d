import { reject } from '../base/result';
import { quoted } from '../base/words';
import { FORMAT } from '../events/events';
import { standIn } from '../kit/stand-in';
import { type Games, type RuleSet, versionsUpTo } from '../rules/rule-set';
import { isMapping, type Siblings } from '../schema/input-hints';

/** The game and version that a log's first event names. A newer log is rejected with an explanation. */
export function rulesOf(event: unknown, games: Games): RuleSet {
  if (!isMapping(event) || event.type !== 'battle-started' || !isMapping(event.data)) {
    return reject(
      'this is not a battle log, which begins with a battle-started event on one line of JSON in UTF-8',
    );
  }
  const { format, game } = event.data;
  if (typeof format === 'number' && format > FORMAT) newer(`format ${format}`);
  return isMapping(game) ? fromFile(event.data, game, games) : builtIn(event.data, games);
}

const newer = (what: string): never =>
  reject(
    `event 0 has ${what}, which this release does not know: it comes from a newer Broadside, or was altered`,
  );

function builtIn({ rules: id, rulesVersion }: Siblings, games: Games): RuleSet {
  const newest =
    games.find((game) => game.id === id && !game.file) ?? newer(`the rule set ${quoted(id)}`);
  if (typeof rulesVersion === 'number' && rulesVersion > newest.version)
    newer(`rulesVersion ${rulesVersion}`);
  // A `rulesVersion` that is not a version at all is left for the event's schema to report.
  return versionsUpTo(newest).find(({ version }) => version === rulesVersion) ?? newest;
}

/** The very file that the log names, if it was handed in. With no file of that game, a stand-in. */
function fromFile({ rules: id, rulesVersion }: Siblings, named: Siblings, games: Games): RuleSet {
  const base = isMapping(named.extends) ? builtIn(named.extends, games) : undefined;
  const versions = games.filter((game) => game.file && game.id === id);
  const game = versions.find(({ file }) => file?.sha256 === named.sha256) ?? versions[0];
  if (!game?.file) return standIn(String(id), Number(rulesVersion), base);

  const { name, sha256 } = game.file;
  if (sha256 !== named.sha256)
    reject(
      `${name} is not the file that this battle is played with: its SHA-256 is ${sha256} (version ${game.version}), and the log names ${String(named.sha256).slice(0, 64)} (version ${quoted(rulesVersion)}). Any change to a file counts, even to its line ends. Without the file the log can still be read`,
    );
  if (game.version !== rulesVersion || game.base?.id !== base?.id)
    reject(`event 0 names the file ${name}, but not the game that is in it, so it was altered`);
  return base ? game.file.on(base.version) : game;
}
