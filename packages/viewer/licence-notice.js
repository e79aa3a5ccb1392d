const COPYRIGHT = /^ *Copyright (?:\(c\)|©|\d{4}).*$/gim;

/** Each bundled package's name, copyright and licence text, from the list that vite makes. */
function packagesIn(markdown) {
  const [, ...parts] = markdown.split(/^## (\S+) - \S+ \((.+)\)$/m);
  return Array.from({ length: parts.length / 3 }, (_, index) => {
    const [name, licence, text] = parts.slice(3 * index);
    const terms = text.replace(COPYRIGHT, '').replace(/\s+/g, ' ').trim();
    if (!terms) throw new Error(`${name} is bundled, and comes without the text of its licence`);
    const holders = (text.match(COPYRIGHT) ?? []).map((line) =>
      line.replace(/ [(<]\S+[@/]\S+/, '').trim(),
    );
    return { name, terms, credit: [`${name} (${licence})`, ...holders].join(' ') };
  });
}

/** A comment that credits each package in its first paragraph, and then gives each licence once. */
function noticeOf(packages) {
  const licences = [...new Set(packages.map(({ terms }) => terms))].map((text) => {
    const names = packages.filter(({ terms }) => terms === text).map(({ name }) => name);
    return `${names.join(', ')}:\n${text}`;
  });
  const notice = [packages.map(({ credit }) => credit).join('\n'), ...licences].join('\n\n');
  // The script is ASCII throughout.
  const ascii = notice
    .replaceAll('©', '(c)')
    .normalize('NFKD')
    .replace(/[“”‘’]/g, "'")
    .replace(/[^\n -~]/g, '');
  return `/*!\n${ascii.replaceAll('*/', '* /')}\n*/`;
}

/** A vite plugin that puts the licences inside the script's one function, which is all that an exported page carries. */
export const licenceNotice = (opening) => ({
  name: 'licence-notice',
  generateBundle: {
    order: 'post',
    handler(_, { 'broadside.js': script, 'LICENSES.md': list }) {
      const notice = noticeOf(packagesIn(list.source));
      script.code = script.code.replace(opening, () => opening + notice);
    },
  },
});
