/** The user's input is invalid and nothing was changed. The message gives the location, the cause and the fix. */
export class InputError extends Error {}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
