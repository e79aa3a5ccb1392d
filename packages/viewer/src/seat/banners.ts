import { type History, type Notice, type SeatStatus } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { sentence } from '../kit/action-runner';
import { html } from '../kit/html';

interface BannerActions {
  readonly download: () => void;
  /** Accepts another device of this seat as the player's own. */
  readonly confirm: (chain: string | undefined) => void;
  readonly dismiss: () => void;
}

const CONNECTION = {
  online: undefined,
  offline: 'The host does not answer. This page keeps trying, and will catch up by itself.',
  refused: 'This link no longer works: ask the game master for your new one.',
};

/** What is wrong, above a seat's page. While all is well there is nothing. */
export function banners(
  history: History,
  status: SeatStatus,
  actions: BannerActions,
): TemplateResult {
  const { alarm, connection, notices, table } = status;
  const download = html`<button @click=${actions.download}>Download my copy</button>`;
  if (alarm)
    return html`<div class="alarm stack" role="alert">
      <h2>Stop: the host’s log cannot be trusted</h2>
      <p>${sentence(alarm.message)}</p>
      <p>
        This page has stopped. Below is your own copy, as it was before that. Save it, and compare
        receipts with the other players.
      </p>
      ${download}
    </div>`;

  const serious = notices.filter((notice) => notice.serious);
  const unread = notices.findLast((notice) => notice.unread);
  const trouble =
    status.trouble ??
    CONNECTION[connection] ??
    (table?.trouble && `The host is stuck: ${table.trouble}`);
  return html`${trouble ? html`<p class="notice bad" role="status">${sentence(trouble)} ${connection === 'refused' ? download : nothing}</p>` : nothing}
  ${unread ? html`<p class="notice" role="status">${unread.message} <button class="link" @click=${actions.dismiss}>Dismiss</button></p>` : nothing}
  ${
    serious.length > 0
      ? html`<div class="notice bad witness" role="alert">
          ${serious.map((notice) => witnessNotice(history, notice, actions))} ${download}
        </div>`
      : nothing
  }`;
}

/** Only cut dice give a device a name, so without them any act of another device leads to the question. */
function witnessNotice(
  history: History,
  { kind, chain, message }: Notice,
  { confirm }: BannerActions,
): TemplateResult {
  const mayBeMine =
    kind === 'device' || (kind === 'not-sent' && history.fold.record.dice.kind !== 'cut');
  return html`<p>
    ${message}
    ${mayBeMine ? html`<button class="link" @click=${() => confirm(chain)}>That was my other device</button>` : nothing}
  </p>`;
}
