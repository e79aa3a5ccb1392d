/** Reading a link's text, apart from what it holds. A page needs this before it has loaded anything else. */

/** Some chat programs escape a link's `#`, and the `=` and `&` after it. */
export const unescapedLink = (text: string): string =>
  text.replace(/%(?:23|26|3D)/gi, decodeURIComponent);

export const isLink = (text: string): boolean =>
  /^[^\n#]{0,2000}(?:#|%23)b\d{1,4}\.|^b\d{1,4}\./.test(text.trimStart());

/** A link's version and its packed battle. Mail programs wrap long lines, so white space is ignored. */
export function partsOfLink(text: string): { version: string; packed: string } | undefined {
  const [, version, packed = ''] =
    /(?:^|#)(b\d{1,4})\.([\w-]*)/.exec(unescapedLink(text.replace(/\s/g, ''))) ?? [];
  return version === undefined ? undefined : { version, packed };
}

/** The event that a link or an address opens at. A sentence may have put a full stop or a bracket after it. */
export function momentIn(text: string): number | undefined {
  const [, digits] =
    /[#&](?:amp;)?at=(\d{1,9})(?![\da-z])/i.exec(unescapedLink(text.replace(/\r?\n/g, ''))) ?? [];
  return digits === undefined ? undefined : Number(digits);
}
