import { execa } from "execa";

/**
 * Removes the FIFOs that git would open: it does not check the type of a file such as `.gitignore`, and would block
 * forever. Other FIFOs stay, because an agent that hands off is still running.
 */
export async function removeGitMetadataFifos(directory: string): Promise<void> {
  const expression = ["-type", "p", "(", "-name", ".git*", "-o", "-path", "*/.git/*", ")", "-delete"];
  // `find` fails on a directory that it cannot read, which git cannot read either.
  await execa("find", [directory, ...expression], { reject: false, detached: true, stdio: "ignore" });
}
