import { LitElement, css, html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';

/** The page: it hands its log to the replay. */
export class BroadsideApp extends LitElement {
  static override properties = { src: {}, log: { attribute: false } };
  static override styles = css`
    :host {
      display: block;
      height: 100dvh;
    }
  `;

  declare src: string | undefined;
  declare log: string | undefined;

  protected override render(): TemplateResult {
    return html`<broadside-replay
      standalone
      src=${ifDefined(this.src)}
      .log=${this.log}
    ></broadside-replay>`;
  }
}

customElements.define('broadside-app', BroadsideApp);
