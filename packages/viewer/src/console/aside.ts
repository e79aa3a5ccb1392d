import type { TableView } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from '../kit/html';

/** A note or a dispute that waits for the unfinished order to end. */
export const aside = ({ by, order }: TableView['asides'][number]): TemplateResult =>
  html`<p class="notice" role="status">
    <b><bdi>${by}</bdi> ${order.do === 'dispute' ? 'disputes' : 'notes'}:</b> ${order.text}
    <small>It goes into the log when this order ends.</small>
  </p>`;
