import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    contain: size layout;
  }
  .names {
    display: grid;
    grid-auto-rows: 1fr;
    flex: none;
    align-items: center;
    color: var(--muted);
    font-size: 10.5px;
    line-height: 11px;
    text-align: right;
    span {
      overflow: clip visible;
      min-width: 0;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .track {
    position: relative;
    flex: 1;
    > * {
      position: absolute;
      height: 100%;
    }
  }
  svg {
    left: 8px;
    width: calc(100% - 16px);
    overflow: visible;
    will-change: transform;
  }
  text {
    fill: var(--muted);
    font-size: 10px;
    font-weight: 500;
  }
  .bed {
    stroke: var(--side);
    opacity: 0.14;
  }
  .round {
    stroke: var(--line);
  }
  .lane {
    fill: var(--side);
    opacity: 0.8;
  }
  .ahead {
    right: 0;
    background: linear-gradient(#0000 16px, color-mix(in srgb, var(--panel) 55%, #0000) 0);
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
    width: 100%;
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
