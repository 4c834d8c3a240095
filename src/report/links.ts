/** The repository's web URL; null for a local run. */
export type Links = { repository: string } | null;

export function formatRepositoryUrl(
  links: NonNullable<Links>,
  kind: "issues" | "pull" | "tree",
  name: string | number,
): string {
  return `${links.repository}/${kind}/${String(name).split("/").map(encodeURIComponent).join("/")}`;
}
