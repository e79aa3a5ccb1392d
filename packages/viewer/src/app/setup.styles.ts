import { css } from 'lit';

/** The fleet is on the left and the hangar beside it. On a phone, the hangar follows the ships. */
export const setupStyles = css`
  .page {
    max-width: 76rem;
    padding-block: clamp(16px, 4vh, 40px) 24px;
    align-content: start;
    min-height: calc(100dvh - 65px);
  }
  .page :is(input, button, textarea, summary) {
    scroll-margin-bottom: 80px;
  }
  .page > section {
    gap: 12px;
  }
  .page h2 {
    margin-top: 8px;
  }
  .ship {
    position: relative;
    border-left: 4px solid var(--side);
    > .field {
      --box: 6.5rem;
    }
  }
  .empty {
    padding: 22px 18px;
    border: 1px dashed var(--edge);
    border-radius: calc(var(--radius) * 1.5);
    b {
      display: block;
      font-size: 16px;
    }
  }
  .hangar {
    max-height: 80dvh;
  }
  .page .hangar h2 {
    margin: 0;
    font-size: 16px;
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 3;
    border-top: 1px solid var(--line);
    background: var(--panel);
    > * {
      max-width: 76rem;
      margin: auto;
    }
    > .row {
      padding: 10px 16px;
    }
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    padding-left: 6px;
    color: var(--muted);
    span {
      display: flex;
      gap: 4px;
      min-width: 0;
    }
    b {
      overflow: hidden;
      color: var(--side);
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  @media (width >= 960px) {
    .page {
      grid-template-columns: minmax(0, 1fr) 27rem;
      grid-template-rows: auto auto 1fr;
      column-gap: 28px;
    }
    .hangar {
      position: sticky;
      top: 16px;
      grid-area: 1 / 2 / 4;
      align-self: start;
      max-height: calc(100dvh - 120px);
    }
  }
  @media (width < 640px) {
    .ship.card > h3 {
      flex-basis: calc(100% - 40px);
      padding-right: 36px;
    }
    .ship > .icon {
      position: absolute;
      inset: 6px 6px auto auto;
      border: 0;
    }
    .ship > button:not(.icon) {
      padding-inline: 8px;
    }
    .ship > .field {
      --box: 100%;
      flex: 1 1 5rem;
      min-width: 0;
    }
    .tally {
      font-size: 12px;
    }
    .host .rest,
    .tally:has(+ .host:not([hidden])) > * {
      display: none;
    }
    footer .large button {
      padding-inline: 14px;
    }
  }
`;
