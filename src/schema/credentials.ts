const GITHUB_CREDENTIAL =
  /^((GH|GITHUB)(_ENTERPRISE)?_TOKEN|INPUT_.*(TOKEN|KEY)|ACTIONS_.*TOKEN|(MUSTER_)?(APP_)?PRIVATE_KEY|WEBHOOK_SECRET)$/i;

/** Returns true if the variable `name` is one of muster's GitHub credentials, which no child process may receive. */
export function isGitHubCredential(name: string): boolean {
  return GITHUB_CREDENTIAL.test(name);
}
