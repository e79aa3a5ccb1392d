import { capitalised, stopped } from '@broadside/engine';
import { nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { icon } from '../kit/theme';

const READING_MS = 5000;

interface Action {
  readonly label: string;
  readonly run: () => void;
}

/** A short message over the replay. One that offers an action stays until it is answered. */
export class Toast {
  #text = '';
  #action: Action | undefined;
  #timer: number | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  get shown(): boolean {
    return this.#text !== '';
  }

  show(messages: readonly string[], action?: Action): void {
    this.#text = messages.map((message) => stopped(capitalised(message))).join(' ');
    this.#action = action;
    clearTimeout(this.#timer);
    if (messages.length > 0 && !action)
      this.#timer = setTimeout(() => this.hide(), READING_MS * messages.length);
    this.host.requestUpdate();
  }

  hide(): void {
    this.show([]);
  }

  render(): TemplateResult {
    const action = this.#action;
    const take = (): void => {
      this.hide();
      action?.run();
    };
    return html`<div class="toast ${this.shown ? 'shown' : ''}">
      <p role="status">${this.#text}</p>
      ${
        action
          ? html`<button @click=${take}>${action.label}</button>
              <button class="icon" aria-label="Dismiss" @click=${() => this.hide()}>
                ${icon('close')}
              </button>`
          : nothing
      }
    </div>`;
  }
}
