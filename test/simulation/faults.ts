/** The probability of each fault per opportunity, in the seeds that enable it. */
export const FAULTS = {
  "death before a journal write": 0.015,
  "death after a journal write": 0.015,
  "death before a branch write": 0.15,
  "death after a branch write": 0.15,
  "death before a GitHub write": 0.03,
  "death after a GitHub write": 0.05,
  "a push fails": 0.01,
  "a push arrives, and fails": 0.01,
  "a slow call": 0.03,
  "502 before the request": 0.04,
  "502 after the write": 0.12,
  "rate limit": 0.02,
  "secondary rate limit": 0.02,
  "the token expires": 0.01,
  "lists lag": 1,
  "mergeability is unknown": 1,
  "an event is dropped": 0.3,
  "an event is doubled": 0.3,
  "an event is late": 0.3,
  "an agent times out": 0.12,
  "an agent crashes": 0.12,
  "an agent returns rubbish": 0.2,
  "an agent is rate-limited": 0.1,
  "an agent changes nothing": 0.1,
  "an agent asks": 0.1,
  "a change fails verify": 0.2,
  "a change touches a shared file": 0.5,
  "a change is incompatible with others": 0.6,
  "verify is flaky": 0.1,
  "a push races a merge": 0.4,
  "a reviewer objects": 0.25,
  "CI fails": 0.3,
};

/** The relative frequency of each random user action. */
export const USER_ACTION_WEIGHTS = {
  "a person labels": 3,
  "a person closes or reopens an issue": 1,
  "a person comments": 2,
  "a person asks as a run ends, or after": 2,
  "a stranger labels and comments": 1,
  "a person pushes to a pull request": 5,
  "a person pushes to the base": 2,
  "a person changes an interface on the base": 1,
  "a person breaks the base": 1,
  "a person repairs the base": 3,
  "a person updates a branch": 5,
  "a person requests changes": 2,
  "a person closes a pull request": 1,
  "a person merges": 8,
  "a person pushes and merges at once": 2,
  "a person merges a draft": 4,
  "a person cancels a job": 1,
  "a runner is lost": 1,
  "a second driver joins": 2,
};

export const PERSONAL_TOKEN_FAULT = "muster has a person's token";

export type Fault = keyof typeof FAULTS;
export const ALL_FAULTS = [...Object.keys(FAULTS), ...Object.keys(USER_ACTION_WEIGHTS), PERSONAL_TOKEN_FAULT];
