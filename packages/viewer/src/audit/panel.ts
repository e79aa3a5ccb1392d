import {
  type Audit,
  counted,
  formatReceipt,
  parseReceipts,
  type Receipt,
  verdictOf,
  withoutRepeats,
} from '@broadside/engine';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { OWN_COPY } from '../kit/exported-page';
import { html } from '../kit/html';
import { panelStyles } from '../kit/panel.styles';
import { ask, linkTo } from '../kit/requests';
import { controls } from '../kit/theme';
import type { Finding } from '../analysis/jobs';

/** One altered event can make a fault of every later one, and the first few are what matter. */
const MAX_FAULTS = 30;

/**
 * The audit in full: its faults, what it checked, what it cannot vouch for, and receipts.
 *
 * Properties: `finding`; `receipts`; `dice`, which says where they come from.
 * Events: `inspect`, `receipts`.
 */
export class AuditPanel extends LitElement {
  static override styles = [controls, panelStyles];

  @property({ attribute: false }) finding!: Finding;
  @property({ attribute: false }) receipts: readonly Receipt[] = [];
  @property({ attribute: false }) dice = '';
  @state() private problem = '';

  protected override render(): TemplateResult {
    const { audit, share } = this.finding;
    return html`
      <section role="status">
        ${
          audit
            ? html`<h2 class="headline ${audit.ok ? 'good' : 'bad'}">
                ${verdictOf(audit).headline}
              </h2>`
            : html`<h2 class="headline">Checking the log…</h2>
                <progress aria-label="Audit" .value=${share}></progress>`
        }
        <p>${this.dice}</p>
        <p class="muted">${OWN_COPY}</p>
      </section>
      ${audit ? this.#report(audit) : nothing} ${this.#receipts(audit)}
    `;
  }

  #report(audit: Audit): unknown[] {
    const { checked, unchecked } = verdictOf(audit);
    const more = audit.faults.length - MAX_FAULTS;
    const faults = audit.faults.slice(0, MAX_FAULTS).map(({ seq, check, message }) => {
      const place = seq < audit.events ? linkTo(this, seq, `Event ${seq}`) : `Event ${seq}`;
      return html`${place} (${check}): ${message}`;
    });
    return [
      list(
        'Faults',
        'faults',
        more > 0 ? [...faults, `And ${counted(more, 'more fault')}.`] : faults,
      ),
      ...this.#disputes(audit),
      list('Checked', 'checked', checked),
      list('Cannot vouch for', 'open', unchecked),
    ];
  }

  #disputes(audit: Audit): unknown[] {
    const lines = verdictOf(audit).disputes;
    const items = (open: boolean): TemplateResult[] =>
      audit.disputes.flatMap(({ about, resolution }, index) =>
        open === (resolution === undefined)
          ? html`${lines[index] ?? ''} ${linkTo(this, about, `See event ${about}`)}`
          : [],
      );
    return [
      list('Open disputes', 'open', items(true)),
      list('Resolved disputes', '', items(false)),
    ];
  }

  #receipts(audit: Audit | undefined): TemplateResult {
    const held = (receipt: Receipt): TemplateResult => {
      const others = this.receipts.filter((other) => other !== receipt);
      return html`<p>
        <code>${formatReceipt(receipt)}</code>
        <button class="link" @click=${() => ask(this, 'receipts', others)}>Remove</button>
      </p>`;
    };
    return html`<section>
      <h3 class="caption">Receipts</h3>
      <p>Keep this one, and you can later show that nothing up to here was changed:</p>
      <code class="whole">${audit?.receipt ?? '…'}</code>
      <form @submit=${(event: SubmitEvent) => this.#add(event)}>
        <textarea
          rows="2"
          aria-label="A receipt to check"
          placeholder="Paste the receipts that you kept"
          aria-describedby="problem"
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && this.#add(event)}
        ></textarea>
        <button>Check</button>
      </form>
      <p id="problem" class="notice bad" role="alert" ?hidden=${!this.problem}>${this.problem}</p>
      ${this.receipts.map(held)}
    </section>`;
  }

  #add(event: Event): void {
    event.preventDefault();
    const input = this.renderRoot.querySelector('textarea');
    const pasted = parseReceipts(input?.value ?? '');
    this.problem = pasted.ok ? '' : `That is no receipt: ${pasted.problems[0]?.message ?? ''}.`;
    if (!pasted.ok || !input) return;
    input.value = '';
    ask(this, 'receipts', withoutRepeats([...this.receipts, ...pasted.value]));
  }
}

function list(
  title: string,
  kind: string,
  items: readonly unknown[],
): TemplateResult | typeof nothing {
  if (items.length === 0) return nothing;
  return html`<section>
    <h3 class="caption">${title}</h3>
    <ul class=${kind}>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>
  </section>`;
}
