/** Storage for logs. A log is a chain of batches, and `head` identifies its last batch. */
export interface Store {
  /** Returns the batches after `head`. Throws if the log no longer contains `head`. */
  read(log: string, head: string | null): Promise<{ head: string | null; batches: string[] }>;
  /**
   * Returns the new head, or null if another writer appended first. `referencedCommits` become as durable as `batch`.
   */
  append(log: string, head: string | null, batch: string, referencedCommits: readonly string[]): Promise<string | null>;
}
