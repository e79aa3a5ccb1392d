import type { TemplateResult } from 'lit';
import { html } from '../kit/html';
import { markKey } from '../scrubber/key';
import { icon } from '../kit/theme';
import { keyList } from './keys';

/** A modal dialog, which is open for as long as it is rendered. */
export function dialog(title: string, body: TemplateResult, onClose: () => void): TemplateResult {
  const close = ({ target, currentTarget }: Event): void => {
    // Only a click on the backdrop has the dialog itself as its target.
    const meant =
      target === currentTarget || (target instanceof Element && target.closest('.close'));
    if (meant && currentTarget instanceof HTMLDialogElement) currentTarget.close();
  };
  return html`<dialog aria-labelledby="dialog-title" @close=${onClose} @click=${close}>
    <div>
      <div class="dialog-head">
        <h2 id="dialog-title">${title}</h2>
        <button class="quiet icon close" aria-label="Close">${icon('close')}</button>
      </div>
      ${body}
    </div>
  </dialog>`;
}

export function help(credit: string): TemplateResult {
  return html`${keyList()}
    <p class="legend">${markKey()}</p>
    <p class="muted credit">
      On the timeline, each ship’s lane is as thick as the ship is healthy. ${credit}
    </p>`;
}
