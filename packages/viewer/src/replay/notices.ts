import type { RuleSet } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { isExportedPage, OWN_COPY } from '../kit/exported-page';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import type { Opened, LogLoader } from '../model/log-loader';

/** What must be said above everything else. */
export function notices(
  { timelineIndex, damage }: Opened,
  reading: number | undefined,
): TemplateResult {
  const { rules, fold } = timelineIndex.timeline;
  const { forkOf } = fold.record;
  return html`<div class="notices">
    ${reading === undefined ? nothing : html`<progress aria-label="Reading the log" .value=${reading}></progress>`}
    ${
      damage
        ? html`<p class="notice bad" role="alert">
            This log is damaged at line ${damage.line}: ${damage.message}. It plays up to event
            ${damage.seq - 1}.
          </p>`
        : nothing
    }
    ${
      forkOf === null
        ? nothing
        : html`<p class="notice">
            <b>This is a what-if,</b> not the real battle. It branches off at
            <code>${forkOf}</code>.
          </p>`
    }
    ${gameNotice(rules)} ${isExportedPage() ? html`<p class="notice">${OWN_COPY}</p>` : nothing}
  </div>`;
}

export function gameNotice({
  name,
  version,
  file,
  missing,
}: RuleSet): TemplateResult | typeof nothing {
  if (missing)
    return html`<p class="notice">
      <b>The rules of “${name}” are not here,</b> so this replay is plain, and its rules are not
      checked. To have them, run <code>broadside view --game</code> with the game’s file.
    </p>`;
  if (!file) return nothing;
  return html`<p class="notice" title="SHA-256 ${file.sha256}">
    This page runs the game “${name}”, version ${version}, which is not part of Broadside.
  </p>`;
}

/** In place of a battle: how far the reading has got, or why there is none. */
export function placeholder({ progress, problem }: LogLoader): TemplateResult {
  return html`<div class="placeholder">
    ${icon(problem ? 'alert' : 'mark')}
    ${
      progress === undefined
        ? html`<p role=${problem ? 'alert' : 'status'}>${problem ?? 'No battle is open.'}</p>`
        : html`<p role="status">Reading the log…</p>
            <progress aria-label="Reading the log" .value=${progress}></progress>`
    }
    <slot name="actions"></slot>
  </div>`;
}
