import { holdsLog, reject } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { download, fileName } from './deliver';
import { html } from './html';

/** The text of a file. Bytes that are not UTF-8 are refused, as the command line does. */
export async function textOf(source: Blob): Promise<string> {
  const bytes = await source.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return reject('this is not UTF-8 text. Save it again as UTF-8');
  }
}

/** The same, but a log is read whatever its bytes, since the replay shows a bad line as damage there. */
export async function openedText(source: Blob): Promise<string> {
  const text = await source.text();
  return holdsLog(text) ? text : textOf(source);
}

/** Hands the user some text as a file, named after a title. */
export function saveAs(title: string, extension: string, text: string): void {
  download(text, fileName(title, extension), 'application/octet-stream');
}

/** A button that opens the browser's file picker. */
export function pickButton(label: unknown, picked: (file: File) => void): TemplateResult {
  const pick = (): void => {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && picked(input.files[0]);
    input.click();
  };
  return html`<button type="button" @click=${pick}>${label}</button>`;
}
