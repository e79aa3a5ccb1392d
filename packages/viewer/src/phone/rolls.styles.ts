import { css, unsafeCSS } from 'lit';

/** Each die of a throw lands a little after the one before it, and from another side. */
const staggered = Array.from(
  { length: 12 },
  (_, die) =>
    `.tray .dice > :nth-child(${die + 1}) { --nth: ${die}; --spin: ${die % 2 ? 1 : -1}; }`,
).join('');

export const rollStyles = css`
  .roll {
    --die: 24px;
    display: grid;
    grid-template: 'what sum' 'dice sum' / minmax(0, 1fr) auto;
    align-items: center;
    gap: 3px 10px;
    .dice {
      gap: 3px;
    }
  }
  .sum {
    grid-area: sum;
    display: grid;
    min-width: 48px;
    text-align: center;
    font-variant-numeric: tabular-nums;
    b {
      font-size: 22px;
      line-height: 1.1;
    }
  }
  .made .sum b {
    color: var(--good);
  }
  .missed .sum b {
    color: var(--bad);
  }

  .tray {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: 4px;
    max-width: 26rem;
    margin: auto;
    padding: 6px 10px 8px 14px;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: var(--round) var(--round) 0 0;
    background: var(--panel);
    box-shadow: var(--shadow);
    pointer-events: none;
    &.high {
      inset: 0 0 auto;
      border-width: 0 1px 1px;
      border-bottom: 1px solid var(--line);
      border-radius: 0 0 var(--round) var(--round);
    }
    &:not(:has(.roll)) {
      padding: 0;
      opacity: 0;
    }
    .roll {
      --die: 28px;
      row-gap: 1px;
    }
    /* Dice are ivory by night too. */
    .dice {
      --raised: #fffdf7;
      --text: #15191f;
    }
    .sum b {
      font-size: 28px;
      line-height: 1;
    }
    .again small {
      display: none;
    }
  }
  ${unsafeCSS(staggered)}

  @media (prefers-reduced-motion: no-preference) {
    .tray .roll {
      animation: rise 160ms ease-out;
    }
    .tray .die {
      animation: land 560ms calc(var(--nth, 12) * 40ms) ease-out backwards;
    }
    /* A wild die that runs on is thrown after the rest have settled. */
    .tray .again .die + .die {
      animation-delay: 700ms;
    }
    .tray .sum {
      animation: count 280ms 750ms cubic-bezier(0.3, 1.8, 0.6, 1) backwards;
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translate(-36px, -84px) rotate(calc(var(--spin, 1) * 320deg)) scale(1.5);
    }
    20% {
      opacity: 1;
    }
    55% {
      transform: translate(-6px, 0) rotate(calc(var(--spin, 1) * 50deg));
    }
    76% {
      transform: translate(-2px, -9px) rotate(calc(var(--spin, 1) * 14deg));
    }
  }
  @keyframes count {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
  }
`;
