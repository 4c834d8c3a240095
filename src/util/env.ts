/** Environment variables. Only the entry points read `process.env`; all other modules receive them as a parameter. */
export type Env = Record<string, string | undefined>;
