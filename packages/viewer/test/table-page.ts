import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { distPath } from './site';

/** The console, as a game master's hand finds it: by the words on its controls. */
export class TablePage {
  clicks = 0;
  readonly console;

  constructor(readonly page: Page) {
    this.console = page.locator('[slot=console]');
  }

  /** Goes from the start screen to a new battle with these ships. */
  static async setUp(page: Page, text: string) {
    await page.getByRole('button', { name: 'New battle' }).click();
    await page.getByLabel('Title').waitFor();
    // Simulating a fleet's chances is costly, and nobody stays to read them.
    await page.evaluate(() => {
      customElements.get('broadside-chances').prototype.willUpdate = () => {};
    });
    await paste(page, text);
    await page.getByRole('button', { name: 'Edit' }).first().waitFor();
  }

  /** Sets a battle up from a battle file's text, and starts it. */
  static async start(page: Page, text: string, seed = '') {
    await TablePage.setUp(page, text);
    await page.getByLabel('Seed').fill(seed);
    await page.getByRole('button', { name: 'Start the battle' }).click();
    return new TablePage(page).settled();
  }

  async settled() {
    await this.console.locator('[aria-busy=false]').waitFor();
    return this;
  }

  button(path: string) {
    const [name, group] = path.split(' > ').toReversed();
    const within = group
      ? this.console.getByRole('group', { name: group, exact: true })
      : this.console;
    return within
      .getByRole('button', { name: new RegExp(`^\\s*${name}`, group ? 'i' : '') })
      .first();
  }

  /** Clicks each of these in turn: `Engine rolls`, or `Range > long` for one in a group. */
  async click(...paths: string[]) {
    for (const path of paths) {
      await this.button(path).click();
      this.clicks++;
      await this.settled();
    }
  }

  /** Types in a box, and with `enter` sends its form. */
  async type(label: string, text: string, { enter = false } = {}) {
    const box = this.console.getByRole('textbox', { name: label }).first();
    await box.fill(text);
    if (enter) await box.press('Enter');
    await this.settled();
  }

  faces = (faces: string) => this.type('Faces', faces, { enter: true });
  total = (total: number) => this.type('or the total', String(total), { enter: true });
  unfold = (heading: string) => this.console.locator('summary', { hasText: heading }).click();
  text = async (selector: string) =>
    (await this.console.locator(selector).innerText()).replace(/\s+/g, ' ').trim();
  question = () => this.text('.question');
  receipt = () => this.text('.foot code');
  state = () => stateOn(this.page);

  seek = (seq: number) =>
    this.page
      .locator('broadside-replay')
      .evaluate((replay: HTMLElement & { at }, at) => (replay.at = at), seq);

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** The path and text of the file that a button downloads. */
  async download(name: string) {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.page.getByRole('button', { name, exact: true }).click(),
    ]);
    const path = await download.path();
    return { path, text: readFileSync(path, 'utf8') };
  }
}

export const stateOn = (page: Page) =>
  page.locator('broadside-replay').evaluate((replay: HTMLElement & { state }) => replay.state);

export const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

export const drop = (page: Page, name: string, text: string) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, text],
  );

export async function pick(page: Page, button: string, name: string, text: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** What the built command line's audit says of a file. */
export function audited(path: string, receipt: string) {
  const command = [distPath('cli/broadside.js'), 'audit', path, '--receipt', receipt, '--json'];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, ...JSON.parse(stdout) };
}

export const DUEL = `title: Duel
rules: d6-capital
options: {wildOne: ask}
ships:
  - id: cruiser
    name: Cruiser
    side: Rebel
    length: 1200
    hull: 6D
    crew: {gunnery: 5D}
    weapons: [{id: guns, name: Turbolasers, arcs: {front: 12, left: 12}, fireControl: 2D, damage: 4D}]
  - id: corvette
    name: Corvette
    side: Empire
    length: 150
    hull: 4D
    shields: 2D
    officers: [{id: vex, name: Vex, skills: {gunnery: 4D}, characterPoints: 3}]
    weapons: [{id: cannon, name: Cannon, arcs: {turret: 1}, damage: 4D}]
`;
