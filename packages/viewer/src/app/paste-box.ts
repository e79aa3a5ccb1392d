import type { TemplateResult } from 'lit';
import { html } from '../kit/html';

/** Opens a file or some text, and calls `opened` if it could. */
export type Open = (source: File | string, opened?: () => void) => void;

interface Words {
  readonly label: string;
  readonly placeholder: string;
  readonly button: string;
}

/** What is pasted or dropped into the empty box opens at once. What is typed, or is refused, waits for the button. */
export function pasteBox({ label, placeholder, button }: Words, open: Open): TemplateResult {
  const send = (box: HTMLTextAreaElement): void => open(box.value, () => (box.value = ''));
  const take = (event: Event, data: DataTransfer | null): void => {
    const [box, text] = [event.target as HTMLTextAreaElement, data?.getData('text')];
    if (!text || box.value.trim() || data?.files.length) return;
    event.preventDefault();
    box.value = text;
    send(box);
  };
  const press = ({ target }: { target: Element }): void =>
    send(target.previousElementSibling as HTMLTextAreaElement);
  return html`<div class="stack paste">
    <textarea
      aria-label=${label}
      placeholder=${placeholder}
      @paste=${(event: ClipboardEvent) => take(event, event.clipboardData)}
      @drop=${(event: DragEvent) => take(event, event.dataTransfer)}
    ></textarea>
    <button type="button" @click=${press}>${button}</button>
  </div>`;
}
