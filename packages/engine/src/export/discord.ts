import { formatLine, type Line, MARKDOWN } from './markup';

/** The most characters in a Discord post. */
export const DISCORD_POST = 2000;

/** Discord needs no blank lines around a heading. */
const discordLine = (line: Line): string => formatLine(MARKDOWN, line).replaceAll('\n', '');

/** Lines as one text, however long. */
export const discordText = (lines: readonly Line[]): string =>
  `${lines.map(discordLine).join('\n')}\n`;

/** An account as Discord posts. They break between lines, and a line too long for a post is cut up. */
export function discordPosts(lines: readonly Line[]): string[] {
  const posts: string[] = [];
  let post = '';
  for (const line of lines.flatMap(fitted)) {
    if (post && post.length + 1 + line.length > DISCORD_POST) {
      posts.push(post);
      post = '';
    }
    post += post ? `\n${line}` : line;
  }
  return [...posts, post];
}

/** A line in markup, halved between words until each piece fits a post. */
function fitted(line: Line): string[] {
  const formatted = discordLine(line);
  if (formatted.length <= DISCORD_POST) return [formatted];
  const characters = Array.from(line.text);
  const middle = Math.ceil(characters.length / 2);
  const space = characters.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle;
  const label = line.by === undefined ? '…' : `${line.by}, continued:`;
  return [
    ...fitted({ ...line, text: characters.slice(0, cut).join('') }),
    ...fitted({ ...line, label, text: characters.slice(cut).join('') }),
  ];
}

/** The posts as one text, with a line between them that is not to be posted. */
export const joinPosts = (posts: readonly string[]): string =>
  `${posts.map((post, index) => (index === 0 ? post : `\n--- post ${index + 1} of ${posts.length} ---\n\n${post}`)).join('\n')}\n`;
