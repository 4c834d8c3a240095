import { stripControlCharacters } from "../../util/text.ts";

/** HTML that needs no escaping. Only `renderHtml` creates it, so a plain string is always treated as text. */
export interface Markup {
  markup: string;
}

type TemplateValue = Markup | string | number | null | undefined | false | readonly TemplateValue[];

function renderValue(value: TemplateValue): string {
  if (value === null || value === undefined || value === false) return "";
  if (typeof value !== "object")
    return stripControlCharacters(String(value)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return "markup" in value ? value.markup : value.map(renderValue).join("");
}

export function renderHtml(literals: TemplateStringsArray, ...values: TemplateValue[]): Markup {
  return { markup: literals.map((literal, index) => literal + renderValue(values[index])).join("") };
}

/** Returns the item's element id. `id` is encoded because it can be any text. */
export function getItemAnchor(id: string | null): string {
  return `item-${(id ?? "(run)").replace(/[^a-z0-9]/gi, (character) => `_${character.charCodeAt(0)}_`)}`;
}
