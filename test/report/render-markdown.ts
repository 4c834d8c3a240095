// Renders Markdown, including raw HTML, with an independent GitHub Flavored Markdown renderer.
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

export const MENTION_OR_REFERENCE = /@\w|#\d|\bGH-\d/i;
export const CLOSING_REFERENCE = /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+([\w./-]*#\d|GH-\d|https?:)/i;

const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&" };

export const renderMarkdown = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
export const listHtmlTags = (html) => [...new Set([...html.matchAll(/<([!\w]+)/g)].map((match) => match[1]))];
export const getTextContent = (html) =>
  html.replace(/<[^>]*>/g, "").replace(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name]);
