const asEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Someone's text as one inert line: no line break, terminal escape or reversal of direction gets through. */
export const plainLine = (text: string): string =>
  text
    .replace(/\r\n|[\t\n\r\u2028\u2029]/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, asEscape);

/** JSON or YAML with the control characters that their writers let through spelt out. It reads back the same. */
export const plainData = (text: string): string => text.replace(/[\u007f-\u009f]/g, asEscape);
