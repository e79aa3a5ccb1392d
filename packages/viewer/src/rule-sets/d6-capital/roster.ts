import { d6, type Person, sameJson } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { classes } from '../../drawing/svg';
import { html } from '../../kit/html';

interface Line extends Person {
  readonly doubled: boolean;
  readonly points: string;
}

const linesOf = (ship: d6.Ship): Line[] =>
  d6.PEOPLE.aboard(ship).map((person) => {
    const { doubled, forcePoints } = d6.sheetOfOfficer(ship, person.id);
    const characterPoints = ship.characterPoints[person.id] ?? 0;
    const points = [
      forcePoints > 0 && `${forcePoints} FP`,
      characterPoints > 0 && `${characterPoints} CP`,
    ];
    return { ...person, doubled, points: points.filter(Boolean).join(' · ') };
  });

/** Who is where aboard a ship, and how they are. Whoever this step changed is picked out. */
export function roster(ship: d6.Ship, was: d6.Ship): TemplateResult | typeof nothing {
  const [lines, before] = [linesOf(ship), linesOf(was)];
  if (lines.length === 0) return nothing;
  const row = (line: Line, index: number): TemplateResult => {
    const { name, station, hurt, down, doubled, points } = line;
    return html`<li class=${classes({ down, fresh: !sameJson(line, before[index]) })}>
      <b><bdi>${name}</bdi></b>
      ${station === null ? nothing : html`<span class="muted">${d6.stationName(ship, station)}</span>`}
      ${hurt && html`<span class="tag hurt">${hurt}</span>`}
      ${doubled ? html`<span class="tag doubled">dice doubled</span>` : nothing}
      ${points && html`<small title="Force Points and Character Points">${points}</small>`}
    </li>`;
  };
  return html`<ul class="roster" aria-label="Aboard ${ship.spec.name}">
    ${lines.map(row)}
  </ul>`;
}
