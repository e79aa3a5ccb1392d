import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template: auto 16px minmax(40px, auto) / fit-content(min(31%, 190px)) minmax(0, 1fr);
    column-gap: 8px;
    padding-right: 8px;
    color: var(--muted);
    font-size: 10.5px;
    line-height: 11px;
  }
  .ruler,
  .track {
    grid-area: 2 / 2 / 4;
  }
  svg {
    overflow: visible;
  }
  .ruler,
  .chart > svg {
    width: 100%;
    height: 100%;
    contain: size;
  }
  .rows {
    grid-area: 3 / 1 / 4 / 3;
    display: grid;
    grid-template-columns: subgrid;
  }
  .chart {
    /* A layer of its own is not painted again when the playhead moves over it. */
    will-change: transform;
  }
  .row {
    grid-column: 1 / 3;
    display: grid;
    grid-template-columns: subgrid;
  }
  .name {
    position: relative;
    display: grid;
    align-items: center;
    text-align: right;
    overflow-wrap: anywhere;
    button {
      all: unset;
      cursor: pointer;
      &:hover {
        text-decoration: underline;
      }
      &:focus-visible {
        outline: 2px solid var(--accent);
      }
    }
  }
  .figures {
    grid-area: 1 / 1 / 2 / 3;
    display: flex;
    flex-wrap: wrap;
    /* The figures must not widen a column or wrap anew, which would move the timeline while it is dragged. */
    contain: inline-size;
    min-height: 1lh;
    margin: 0 0 6px 8px;
    font-size: 11.5px;
    line-height: 14px;
    overflow-wrap: anywhere;
    b {
      display: inline-block;
      width: 6.2em;
    }
  }
  .chances {
    margin-bottom: 6px;
    .name {
      align-content: center;
      row-gap: 2px;
      min-width: 88px;
    }
    small {
      font-size: 10px;
    }
  }
  .group {
    margin-bottom: 3px;
  }
  .following .lane:not(.picked) {
    opacity: 0.4;
  }
  .picked .name {
    color: var(--text);
    font-weight: 650;
  }
  .picker {
    .name {
      padding-inline: 3px;
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      &:has(:focus-visible) {
        outline: 2px solid var(--accent);
      }
    }
    .chart {
      padding-block: 4px;
    }
    /* The list is the browser's own, but the name under it can wrap where a select would cut it. */
    select {
      position: absolute;
      inset: -1px;
      width: calc(100% + 2px);
      min-height: 24px;
      color: var(--text);
      font-size: 16px;
      opacity: 0;
      cursor: pointer;
      height: calc(100% + 2px);
    }
  }
  .track {
    position: relative;
    contain: size layout;
    > * {
      position: absolute;
    }
  }
  .ahead {
    inset: 0 -6px 0 0;
    background: linear-gradient(#0000 16px, color-mix(in srgb, var(--panel) 45%, #0000) 0);
    &::before,
    &::after {
      content: '';
      position: absolute;
      background: var(--accent);
    }
    &::before {
      inset: 0 auto 0 -1px;
      width: 2px;
    }
    &::after {
      inset: -5px auto auto -6px;
      width: 12px;
      height: 7px;
      clip-path: polygon(0 0, 100% 0, 50% 100%);
    }
  }
  input {
    /* It overhangs by half its thumb, so that the thumb's middle lines up with the chart. */
    left: -8px;
    width: calc(100% + 16px);
    height: 100%;
    margin: 0;
    border-radius: 3px;
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    width: 16px;
    height: 60px;
    opacity: 0;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 16px;
    height: 60px;
    opacity: 0;
  }
`;
