import { css } from 'lit';

/**
 * Shared by every element: buttons (`.primary`, `.quiet`, `.icon`, `.link`), fields, dialogs,
 * `.caption` headings, `.tag`, `.notice` (with `.bad`), `.muted` and `.unseen` text.
 */
export const controls = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    scrollbar-width: thin;
    scrollbar-color: var(--edge) transparent;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
  }

  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
    accent-color: var(--accent);
  }
  button,
  select,
  textarea,
  input:where(:not([type='checkbox'], [type='radio'], [type='range'])) {
    min-width: 0;
    min-height: 32px;
    padding: 4px 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--muted);
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    font-weight: 500;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:where(:hover) {
      background: var(--raised);
    }
    .quiet:hover {
      background: var(--raised);
    }
  }
  button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--wash);
  }
  .primary {
    border-color: transparent;
    background: var(--highlight);
    color: var(--on-highlight);
    font-weight: 600;
  }
  :where(button).quiet {
    border-color: transparent;
    background-color: transparent;
  }
  button.icon {
    flex: none;
    width: 32px;
    padding: 0;
  }
  button.link {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 2px;
  }
  @media (pointer: coarse) {
    button,
    select {
      min-height: 40px;
    }
    button.icon {
      width: 38px;
    }
    /* Below 16px a phone zooms in on the field. */
    input,
    textarea {
      font-size: 16px;
    }
  }
  .glyph {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  dialog {
    width: min(34rem, 100vw - 24px);
    max-width: none;
    padding: 18px 20px 20px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 2);
    background: var(--panel);
    color: inherit;
    box-shadow: var(--shadow);
  }
  ::backdrop {
    background: #05080d99;
  }

  .caption {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .tag {
    display: inline-block;
    padding: 0 6px;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 4px;
    font-size: 11px;
    font-weight: 600;
    line-height: 17px;
  }
  .notice {
    padding: 8px 12px;
    border-left: 3px solid var(--accent);
    background: var(--wash);
    overflow-wrap: anywhere;
  }
  .notice.bad {
    border-color: var(--bad);
    background: color-mix(in srgb, var(--bad) 11%, var(--panel));
  }
  .muted {
    color: var(--muted);
  }
  code,
  kbd {
    font: 0.9em var(--mono);
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
