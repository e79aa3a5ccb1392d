import { css } from 'lit';

/** For the start screen and the setting up of a battle. */
export const pageStyles = css`
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    max-width: 56rem;
    margin: auto;
    padding: clamp(20px, 7vh, 72px) 16px 48px;
  }
  .page.narrow {
    max-width: 42rem;
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 30px;
    letter-spacing: -0.02em;
  }
  h1 .glyph {
    width: 40px;
    height: 40px;
    color: var(--accent);
  }
  h2 {
    margin-top: 14px;
  }
  h3,
  .card :is(a, b > .link) {
    font-size: 15px;
    font-weight: 600;
  }
  .lead {
    max-width: 38rem;
    font-size: 18px;
  }
  .large button {
    min-height: 44px;
    padding-inline: 20px;
    font-size: 15px;
  }
  textarea {
    border-style: dashed;
    padding: 12px;
    resize: vertical;
    &:not(:placeholder-shown) {
      min-height: 10rem;
    }
  }
  .paste button {
    justify-self: start;
  }
  textarea:placeholder-shown + button {
    display: none;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 10px;
  }
  .card {
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--panel);
  }
  .card.row > .grow {
    flex-basis: 13rem;
  }
`;
