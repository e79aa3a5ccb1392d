import type { TemplateResult } from 'lit';
import { inPage } from '../drawing/in-page';
import { drawMark, type MarkKind, MARKS } from '../drawing/marks';
import { html } from '../kit/html';

/** Each of the timeline's marks, with what it means. */
export const markKey = (): TemplateResult[] =>
  (Object.keys(MARKS) as MarkKind[]).map(
    (kind) =>
      html`<span
        ><svg viewBox="-6 -6 12 12" aria-hidden="true">${inPage(drawMark(kind))}</svg
        >${MARKS[kind].name}</span
      >`,
  );
