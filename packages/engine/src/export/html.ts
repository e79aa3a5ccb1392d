import { base64urlnopad } from '@scure/base';
import type { Progress } from '../base/progress';
import { sharedText } from '../links/damage';
import { LOG_ELEMENT } from '../links/page';
import type { Log } from '../log/log';
import type { RuleSet } from '../rules/rule-set';
import { FROM_BASE85, toBase85 } from './base85';
import { accountOf } from './account';
import { formatLines, HTML } from './markup';
import { deflated } from '../links/packing';
import { plainLine } from './plain';

/** The page may run its own scripts and nothing else: it cannot make a request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:";

/** For the story that shows until the viewer takes over, or in its place where scripts are off. */
const STYLE = `:root{color-scheme:dark light}html,body{height:100%;margin:0}
broadside-replay:not(:defined){display:block;max-width:46rem;margin:auto;padding:1rem;font:1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
p{margin:.6em 0 .1em}`;

/** Unpacks the log, any game from outside and the viewer, with what every browser has. */
const BOOT = `(async () => {
  const fromBase64 = (text) => Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
  const fromBase85 = ${FROM_BASE85};
  const inflate = (bytes) => new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'))).text();
  const [log, game, viewer] = ['${LOG_ELEMENT}', 'broadside-game', 'broadside-viewer'].map((id) => document.getElementById(id));
  const [replay, unpack] = [document.querySelector('broadside-replay'), (element) => inflate(fromBase64(element.textContent.trim()))];
  replay.log = await unpack(log);
  if (game) replay.games = [{ file: JSON.parse(await unpack(game)) }];
  const textContent = await inflate(fromBase85(viewer.textContent.trim(), Number(viewer.dataset.bytes)));
  document.head.append(Object.assign(document.createElement('script'), { textContent }));
})();`;

/** The first paragraph of the viewer's licence notice, for readers of the page, in which the script is packed. */
function creditsIn(viewer: string): string {
  const [, credits] = /^.{0,100}\/\*!\n(.*?)\n\n/s.exec(viewer) ?? [];
  if (credits === undefined) return '';
  const heading =
    'The viewer includes this software. Each licence is in full at the top of its script.';
  return `<!-- ${heading}\n${credits.replaceAll('>', '')}\n-->\n`;
}

/** What to know of a page whose game is from outside. */
export function gameWarnings({ id, file, missing }: RuleSet): string[] {
  if (missing)
    return [
      `the page does not have the game "${id}", so its replay is plain and its rules are not checked`,
    ];
  return file
    ? [`the page carries the code of the game "${id}", and runs it for whoever opens the page`]
    : [];
}

/** One page with the viewer, the whole log, and the story in plain HTML. */
export function* formatHtml(
  { timeline, damage }: Log,
  viewer: string,
  deflate: (text: string) => Uint8Array = deflated,
): Progress<string> {
  const story = formatLines(HTML, yield* accountOf(timeline, {}, 'sentences'));
  const script = deflate(viewer);
  const log = sharedText({ timeline, damage });
  const packed = (id: string, text: string): string =>
    `<script type="text/plain" id="${id}">${base64urlnopad.encode(deflate(text))}</script>`;
  // The file's own name may be a path on this machine.
  const { id, file } = timeline.rules;
  const game = file
    ? packed('broadside-game', JSON.stringify({ name: `${id}.js`, source: file.source }))
    : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${HTML.escape(plainLine(timeline.start.title))}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<broadside-replay standalone>
${story}</broadside-replay>
${packed(LOG_ELEMENT, log)}${game}
<script type="text/plain" id="broadside-viewer" data-bytes="${script.length}">${toBase85(script)}</script>
<script>${BOOT}</script>
${creditsIn(viewer)}</body>
</html>
`;
}
