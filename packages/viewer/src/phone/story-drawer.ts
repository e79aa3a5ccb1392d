import { nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { aside } from '../console/aside';
import { whenOpen } from '../console/when-open';
import { onValue } from '../kit/fields';
import { headline } from '../kit/headline';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { decidingRoll } from '../model/moment';
import type { EventGroup } from '../model/timeline-index';
import { Remembered } from '../storage/remembered';
import type { Drawer, Page } from './page';
import type { Player } from './player';
import { rollRow } from './rolls';

/** Anything earlier is in the replay, which keeps only the rows in view. */
const MOST_STEPS = 200;

/** A note that is being written or, with the `seq` of an event, a dispute. */
interface Remark {
  readonly text: string;
  readonly seq?: number | undefined;
}

const draft = new Remembered<Remark>('sessionStorage', 'remark');

function write(page: Page, change: Partial<Remark>): void {
  draft.set({ text: '', ...draft.get(), ...change });
  page.requestUpdate();
}

/** The battle with the latest first. Each line opens on its dice, and can be disputed. */
export function storyDrawer(page: Page): Drawer {
  const steps = page.news.latest(MOST_STEPS);
  const asides = page.status.table?.asides ?? [];
  return {
    title: 'The story',
    body: html`${asides.map(aside)}
      ${repeat(
        steps,
        ({ seq }) => seq,
        (step, index) =>
          html`${steps[index - 1]?.round === step.round ? nothing : html`<h3 class="caption">Round ${step.round}</h3>`}
          ${row(page, step)}`,
      )}
      <button class="link" @click=${() => (page.drawer = 'replay')}>Open the whole replay</button>`,
    foot: page.player && remarkForm(page, page.player),
  };
}

function row(page: Page, step: EventGroup): TemplateResult {
  const { news } = page;
  const { timeline } = news.moment;
  const dispute = async (): Promise<void> => {
    write(page, { seq: decidingRoll(timeline, step) ?? step.seq });
    await page.updateComplete;
    page.renderRoot.querySelector<HTMLElement>('.remark input')?.focus();
  };
  return html`<details class="step">
    <summary>${headline(news.line(step))}</summary>
    ${whenOpen(
      () =>
        html`<div class="stack">
          <p>${news.passage(step)}</p>
          ${news.rolls(step).map((roll, _, all) => rollRow(timeline, roll, all))}
          <button ?hidden=${!page.player} @click=${dispute}>${icon('flag')} Dispute this</button>
        </div>`,
    )}
  </details>`;
}

function remarkForm(page: Page, player: Player): TemplateResult {
  const { text = '', seq } = draft.get() ?? {};
  const send = (event: Event): void => {
    event.preventDefault();
    const order = seq === undefined ? { do: 'note', text } : { do: 'dispute', seq, text };
    player.remark(order, () => draft.set(undefined));
  };
  const label = seq === undefined ? 'Add a note' : `What is in doubt about event ${seq}?`;
  return html`<form class="row remark" @submit=${send}>
    <input
      class="grow"
      autocomplete="off"
      aria-label=${label}
      placeholder=${label}
      .value=${live(text)}
      @input=${onValue((typed) => write(page, { text: typed }))}
    />
    <button
      type="button"
      class="quiet icon"
      title="Do not dispute it"
      ?hidden=${seq === undefined}
      @click=${() => write(page, { seq: undefined })}
    >
      ${icon('close')}
    </button>
    <button class="primary" ?disabled=${text.trim() === ''}>
      ${seq === undefined ? 'Add' : 'Dispute'}
    </button>
  </form>`;
}
