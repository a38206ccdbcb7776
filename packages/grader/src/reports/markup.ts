/** Builds HTML and XML in which whatever is put in stays text, unless it is markup made here. */

export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | null | undefined | false | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
/** Besides those: what XML cannot hold at all, and the marks that reorder text. */
const SPECIAL = /[&<>"'\ufffe\uffff\p{Cs}\p{Bidi_Control}]|[^\P{Cc}\t\n\r]/gu;

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === null || content === undefined || content === false) return '';
  return `${content}`.replace(SPECIAL, (character) => ENTITIES[character] ?? '\ufffd');
}

export function markup(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(contents[index])).join(''));
}
