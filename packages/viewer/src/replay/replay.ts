import { readLog, type State, stateAt, tellPassage, type Timeline } from '@broadside/engine';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Subscription } from 'rxjs';
import { controls, tokens } from '../theme';

/** Shows a battle's log. Events: `seek` {at}, `ship-pick` {id}, `point-pick` {x, y}. */
export class BroadsideReplay extends LitElement {
  static override styles = [tokens, controls];

  @property() src: string | undefined;
  @property({ attribute: false }) log: string | undefined;
  @property({ attribute: false }) timeline: Timeline | undefined;
  @property({ type: Number, reflect: true }) at = 0;
  @property({ type: Boolean, reflect: true }) standalone = false;
  @property({ reflect: true }) theme: 'dark' | 'light' | undefined;
  @property({ attribute: false }) marker: { x: number; y: number } | undefined;

  #shown: Timeline | undefined;
  #growth: Subscription | undefined;

  get state(): State | undefined {
    return this.#shown && stateAt(this.#shown, this.at);
  }

  get selected(): number {
    return this.at;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('src') && this.src) {
      void fetch(this.src).then(async (response) => (this.log = await response.text()));
    }
    if (changed.has('log') || changed.has('timeline')) {
      const reading = readLog(this.log ?? '');
      this.#shown = this.timeline ?? (reading.ok ? reading.value.timeline : undefined);
      this.#growth?.unsubscribe();
      this.#growth = this.timeline?.grown$.subscribe((last) => (this.at = last));
    }
    if (changed.has('at')) this.dispatchEvent(new CustomEvent('seek', { detail: { at: this.at } }));
  }

  protected override render(): TemplateResult {
    return html`<slot name="actions"></slot>
      <p>${this.#shown && tellPassage(this.#shown, this.at).text}</p>
      <slot name="console"></slot>`;
  }
}
