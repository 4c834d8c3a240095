import { relative, resolve } from "node:path";
import { DEFINITION_FILES, loadDefinition } from "../definition/load.ts";
import { openRepo } from "../git/repo.ts";
import { formatCount } from "../report/format.ts";
import { InputError } from "../util/errors.ts";
import { readInputFile } from "../util/files.ts";
import { stripControlCharacters } from "../util/text.ts";
import { EXIT, printLine } from "./terminal.ts";

/**
 * Validates a definition, or a plan if `inputPath` has a plan's extension. An explicit `inputPath` need not be in a
 * repository.
 */
export async function runValidateCommand(inputPath: string | undefined): Promise<number> {
  if (inputPath !== undefined && /\.(md|markdown|txt)$/i.test(inputPath)) {
    const bytes = await readInputFile(".", inputPath);
    if (!bytes) throw new InputError(`${inputPath}: no such file.`);
    const { items } = (await import("../plans/plan.ts")).parsePlan(bytes, inputPath);
    printLine(`${inputPath} is a valid plan of ${formatCount(items.length, "item")}.`);
    return EXIT.done;
  }
  const root = (await openRepo(process.cwd(), process.env).catch(() => null))?.checkout ?? process.cwd();
  const relativePath = inputPath && relative(root, resolve(inputPath));
  const file = relativePath?.startsWith("..") ? resolve(inputPath ?? "") : relativePath;
  const { name, sources } = await loadDefinition({ read: (path) => readInputFile(root, path), file });
  if (sources.length === 0) throw new InputError(`There is no ${DEFINITION_FILES[0]}. \`muster init\` writes one.`);
  printLine(stripControlCharacters(`${inputPath ?? sources.at(-1)} is valid. Its workflow is "${name}".`));
  return EXIT.done;
}
