import { isolated, memoised } from '@broadside/engine';
import { html as litHtml, type TemplateResult } from 'lit';

/** A binding that hands data on, and shows none: a property, or a field's value. */
const DATA_BINDING = /(?:\s\.\w+|\svalue)=$/;

const dataBindingsIn = memoised((strings: TemplateStringsArray) =>
  strings.map((text) => DATA_BINDING.test(text)),
);

const shown = (value: unknown): unknown =>
  typeof value === 'string' ? isolated(value) : Array.isArray(value) ? value.map(shown) : value;

/** Lit's `html`, in which no name can turn the words around it. Every template in the viewer uses this one. */
export function html(strings: TemplateStringsArray, ...values: unknown[]): TemplateResult {
  const isData = dataBindingsIn(strings);
  return litHtml(strings, ...values.map((value, index) => (isData[index] ? value : shown(value))));
}
