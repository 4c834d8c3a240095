import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  CHECK_NAME,
  STATUS_LABELS,
  areEditsTrusted,
  buildItemSpecs,
  createInitialIssueRecord,
  createIssueRecordEvent,
  createWriterPredicate,
  ensureLabels,
  filterTimeline,
  findLastEvent,
  findLastLabeledEvent,
  findMusterComment,
  formatMarker,
  getCheckResults,
  getIssueCache,
  getIssueLabels,
  hasRequests,
  isRequestLabel,
  isTimelineLagging,
  isTrackingIssue,
  readAccessibleContexts,
  readSnapshots,
  readTrustedSpec,
  readUnapprovedEdits,
  resolveBlockers,
  writeCheck
} from "./chunk-F2GL6SRL.js";
import {
  addCommandReactions,
  hasWriteAccess,
  parseSlashCommand,
  readRepositoryFields,
  streamMutations
} from "./chunk-QXHXXKIW.js";
import {
  resumeRun
} from "./chunk-GUGG3NVH.js";
import {
  loadDefinitionAndBase,
  prepareRun,
  startRun
} from "./chunk-POV4HAQD.js";
import {
  driveRun,
  updateRegistry
} from "./chunk-AOZE7RTJ.js";
import {
  getOwnedNumbers
} from "./chunk-N64PVKLE.js";
import {
  openJournal
} from "./chunk-WW7AF24X.js";
import {
  parseBranchRunId
} from "./chunk-S4IQAUP7.js";
import {
  findCycle
} from "./chunk-RFZMGH7C.js";
import {
  LIMITS
} from "./chunk-2WRIGKWG.js";
import {
  formatCodeBlock,
  formatCodeSpan,
  joinBlocks
} from "./chunk-IEZ5ZKZU.js";
import {
  GitHubError,
  isLockedError
} from "./chunk-ZNUHIO4Q.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";

// src/app/review.ts
function createPullsContext(context, client) {
  const { branches, registry, store } = context;
  let cachedDefinition;
  const getDefinition = () => {
    cachedDefinition ??= loadDefinitionAndBase(context, { review: true }).then((loaded) => loaded.definition);
    return cachedDefinition;
  };
  return {
    client,
    branches,
    registry,
    definition: getDefinition,
    open: (run) => openJournal(store, run),
    async start(review) {
      const { pull, on } = review.subject;
      const start = {
        ...review,
        definition: await getDefinition(),
        goal: `Review pull request #${pull}`,
        base: on,
        given: null
      };
      return (await startRun(context, start)).state.started.run;
    }
  };
}

// src/backends/github/issues/intake.ts
var REJECTION_TIMEOUT_MS = 5 * 6e4;
function isAfter({ timeline }, later, earlier) {
  return timeline.indexOf(later) > timeline.indexOf(earlier);
}
function findWorkRequest(issue, isHandled) {
  const labels = getIssueLabels(issue);
  const todoEvent = labels.includes("muster:todo") ? findLastLabeledEvent(issue, "muster:todo") : void 0;
  const lastStatusEvent = findLastLabeledEvent(
    { ...issue, timeline: issue.timeline.filter((event) => event !== todoEvent) },
    ...STATUS_LABELS
  );
  const hadPreviousRun = lastStatusEvent !== void 0 && labels.some((label) => label !== "muster:needs-attention");
  const reopenEvent = findLastEvent(issue, "ReopenedEvent");
  const isRetryRequest = (event) => event === reopenEvent || event.kind === "IssueComment" && parseSlashCommand(event.body)?.verb === "retry";
  const closeEvent = issue.closed ? findLastEvent(issue, "ClosedEvent") : void 0;
  const request = issue.timeline.slice(closeEvent ? issue.timeline.indexOf(closeEvent) : 0).find(
    (event) => (event === todoEvent || hadPreviousRun && isRetryRequest(event) && isAfter(issue, event, lastStatusEvent)) && !isHandled(event.id)
  );
  return request ? { issue, request } : null;
}
async function validateWorkRequests(client, workRequests) {
  const rejections = [];
  let parsedIssues = [];
  for (const workRequest of workRequests.toSorted((a, b) => a.issue.number - b.issue.number)) {
    const isAuthorized = await hasWriteAccess(client, workRequest.request.actor);
    const spec = isAuthorized ? await readRequestedSpec(client, workRequest) : "Only people with write access can ask muster for work.";
    if (typeof spec === "string") rejections.push({ ...workRequest, reason: spec, isAuthorized });
    else parsedIssues.push({ ...workRequest, spec });
  }
  for (; ; ) {
    const items = buildItemSpecs(parsedIssues, await resolveBlockers(client, parsedIssues));
    const cycle = findCycle(items.map(({ item }) => item));
    if (!cycle) return { items: items.map(({ item }) => item), events: items.flatMap(createInitialEvents), rejections };
    const reason = `The dependencies form a cycle: ${[...cycle, cycle[0]].map((id) => `#${id}`).join(" \u2192 ")}. Remove one of them.`;
    rejections.push(
      ...parsedIssues.filter(({ spec }) => cycle.includes(spec.id)).map((parsedIssue) => ({ ...parsedIssue, reason, isAuthorized: true }))
    );
    parsedIssues = parsedIssues.filter(({ spec }) => !cycle.includes(spec.id));
  }
}
async function readRequestedSpec(client, { issue, request }) {
  if (isTrackingIssue(issue)) return "This issue tracks a run that has ended. Ask on an item's issue, or on a new one.";
  try {
    const spec = await readTrustedSpec(client, issue, request.createdAt);
    return spec ?? "Someone without write access edited the issue after it was approved. Read it again.";
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
function createInitialEvents({
  issue,
  request,
  spec,
  blockedBy
}) {
  const issueBeforeRequest = { ...issue, timeline: issue.timeline.slice(0, issue.timeline.indexOf(request)) };
  const labels = getIssueLabels(issue).filter(
    (label) => !isRequestLabel(label) || !isAfter(issue, findLastLabeledEvent(issue, label), request)
  );
  const issueRecord = {
    ...createInitialIssueRecord(issue),
    labels,
    commandCursor: createInitialIssueRecord(issueBeforeRequest).commandCursor
  };
  if (blockedBy.length === 0) return [createIssueRecordEvent(spec.id, issueRecord)];
  return [
    { type: "blocked", item: spec.id, by: blockedBy },
    createIssueRecordEvent(spec.id, { ...issueRecord, declaredBlockers: spec.depends_on })
  ];
}
async function rejectWorkRequest(client, registry, { issue, request, reason, isAuthorized }) {
  let isClaimed = false;
  await registry.transact((record, state) => {
    isClaimed = !state.requests.has(request.id) && Date.now() - (state.refusalClaims.get(request.id) ?? 0) > REJECTION_TIMEOUT_MS;
    if (isClaimed) record({ type: "refusal_claimed", refusedRequest: request.id });
  });
  if (!isClaimed) return;
  const labelIds = await ensureLabels(client);
  const nextStepText = `**Next:** ${isAuthorized ? "Put that right, then add" : "A person with write access can add"} the label ${formatCodeSpan("muster:todo")}.`;
  const body = formatMarker() + joinBlocks("**Not started**.", formatCodeBlock(reason), nextStepText);
  const comment = findMusterComment(issue);
  const createLabelMutation = (name, label) => ({
    name,
    input: { labelableId: issue.id, labelIds: [labelIds[label]] }
  });
  const mutations = [
    comment ? { name: "updateIssueComment", input: { id: comment.id, body } } : { name: "addComment", input: { subjectId: issue.id, body } },
    ...isAuthorized ? [createLabelMutation("addLabelsToLabelable", "muster:needs-attention")] : [],
    createLabelMutation("removeLabelsFromLabelable", "muster:todo")
  ];
  for await (const [, result] of streamMutations(client, mutations))
    if (result instanceof GitHubError && !isLockedError(result)) throw result;
  if (request.kind === "IssueComment") await addCommandReactions(client, { [request.id]: false });
  await registry.append({ type: "request_handled", request: request.id });
}

// src/backends/github/issues/unowned-commands.ts
function findUnhandledCommands(thread, isHandled) {
  return filterTimeline(thread, "IssueComment").filter(({ id, body }) => {
    const verb = parseSlashCommand(body)?.verb;
    return verb !== void 0 && !isHandled(id) && (verb !== "review" || thread.kind === "Issue" || thread.closed);
  });
}
async function processUnownedThreads(client, registry, threads, isHandled) {
  const workRequests = [];
  const reactions = {};
  const handledIds = /* @__PURE__ */ new Set();
  const isAlreadyHandled = (id) => handledIds.has(id) || isHandled(id);
  const isBranchOfOpenRun = (branch) => registry.state.runs.get(parseBranchRunId(branch))?.open === true;
  for (const thread of threads) {
    if (thread.kind === "Issue" ? isTimelineLagging(thread, Date.now()) : !thread.closed && isBranchOfOpenRun(thread.headRefName))
      continue;
    for (const { id, actor } of findUnhandledCommands(thread, isAlreadyHandled))
      if (!await hasWriteAccess(client, actor)) handledIds.add(id);
    const findRequest = () => thread.kind === "Issue" ? findWorkRequest(thread, isAlreadyHandled) : null;
    const firstRequest = findRequest()?.request;
    if (firstRequest?.kind === "ReopenedEvent" && !await hasWriteAccess(client, firstRequest.actor))
      handledIds.add(firstRequest.id);
    const workRequest = findRequest();
    const timeline = thread.timeline.slice(0, workRequest ? thread.timeline.indexOf(workRequest.request) : void 0);
    for (const { id } of findUnhandledCommands({ ...thread, timeline }, isAlreadyHandled)) {
      reactions[id] = false;
      handledIds.add(id);
    }
    if (workRequest) workRequests.push(workRequest);
  }
  await addCommandReactions(client, reactions);
  await registry.append(...[...handledIds].map((request) => ({ type: "request_handled", request })));
  return workRequests;
}

// src/backends/github/pulls/listing.ts
var PAGE_FIELDS = "totalCount pageInfo { hasNextPage endCursor }";
var LISTED_FRAGMENT = `fragment Listed on PullRequest { number isDraft isCrossRepository author { login __typename }
  baseRefName headRefName headRefOid comments(last: 50) { nodes { id body createdAt author { login __typename } } } }`;
function buildPullsField(range) {
  return `pullRequests(states: OPEN, orderBy: { field: CREATED_AT, direction: DESC }, ${range}) { ${PAGE_FIELDS} nodes { ...Listed } }`;
}
function buildMergeQueueField(after) {
  const range = `first: 100, after: ${JSON.stringify(after)}`;
  return `refs(refPrefix: "refs/heads/gh-readonly-queue/", ${range}) { ${PAGE_FIELDS} nodes { name target { oid } } }`;
}
async function listOpenPulls(client) {
  const results = await readRepositoryFields(
    client,
    [buildPullsField("first: 100"), buildPullsField("last: 100"), buildMergeQueueField(null)],
    LISTED_FRAGMENT
  );
  let [page, oldestPage, queuePage] = results;
  const pulls = [...page?.nodes ?? []];
  while (page?.pageInfo.hasNextPage && pulls.length + oldestPage.nodes.length < page.totalCount) {
    [page] = await readRepositoryFields(
      client,
      [buildPullsField(`first: 100, after: "${page.pageInfo.endCursor}"`)],
      LISTED_FRAGMENT
    );
    pulls.push(...page?.nodes ?? []);
  }
  const queued = [...queuePage?.nodes ?? []];
  while (queuePage?.pageInfo.hasNextPage) {
    [queuePage] = await readRepositoryFields(client, [
      buildMergeQueueField(queuePage.pageInfo.endCursor)
    ]);
    queued.push(...queuePage?.nodes ?? []);
  }
  return { pulls: [...new Map([...pulls, ...oldestPage.nodes].map((pull) => [pull.number, pull])).values()], queued };
}

// src/backends/github/pulls/merge-queue.ts
async function writeMergeQueueChecks({ client, registry }, queued, pulls, events) {
  const previous = registry.state.queueConclusions;
  const reported = {};
  for (const { name, target } of queued) {
    const lastConclusion = previous[target.oid];
    if (lastConclusion) reported[target.oid] = lastConclusion;
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(name)?.[1]);
    const pull = pulls.find((entry) => entry.number === number);
    if (!pull || lastConclusion && lastConclusion !== "pending") continue;
    const conclusions = getCheckResults(await readAccessibleContexts(client, pull.headRefOid)).flatMap(
      (entry) => entry.name === CHECK_NAME ? [entry.conclusion] : []
    );
    const check = buildMergeQueueCheck(number, conclusions);
    if (check.conclusion !== lastConclusion) await writeCheck(client, target.oid, check);
    reported[target.oid] = check.conclusion;
  }
  if (Object.entries(reported).some(([commit, conclusion]) => previous[commit] !== conclusion))
    events.push({ type: "queue_checked", conclusions: reported });
}
function buildMergeQueueCheck(number, conclusions) {
  const createCheck = (conclusion, title) => ({
    conclusion,
    title,
    summary: `See the check on #${number}.`
  });
  if (conclusions.includes(null)) return createCheck("pending", `It waits for the review of #${number}`);
  if (conclusions.some((result) => result !== "SUCCESS" && result !== "NEUTRAL"))
    return createCheck("failure", `#${number} is not approved`);
  const approved = conclusions.includes("SUCCESS") && !conclusions.includes("NEUTRAL");
  return approved ? createCheck("success", `As on #${number}`) : createCheck("neutral", `#${number} was not reviewed`);
}

// src/backends/github/pulls/start-review.ts
var ACTOR_SELECTION = "{ login __typename }";
var TEXT_FIELDS = `number title body author ${ACTOR_SELECTION} editor ${ACTOR_SELECTION} lastEditedAt
  renames: timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
    pageInfo { hasPreviousPage } nodes { ... on RenamedTitleEvent { createdAt actor ${ACTOR_SELECTION} } } }`;
async function isTextTrusted(client, text, requestedAt = null) {
  const { pageInfo, nodes } = text.renames;
  const unreadRenames = pageInfo.hasPreviousPage ? nodes.slice(0, 1).map((oldest) => ({ ...oldest, actor: null })) : [];
  const edits = await readUnapprovedEdits(client, text, [...unreadRenames, ...nodes], requestedAt);
  const actors = edits.map(({ actor }) => actor);
  return areEditsTrusted(edits, await createWriterPredicate(client, actors), requestedAt);
}
async function readReviewSpec(client, number, requestedAt) {
  const linkedIssuesField = `closingIssuesReferences(first: 20) { nodes { ${TEXT_FIELDS} repository { nameWithOwner } } }`;
  const [pull] = await readRepositoryFields(client, [
    `pullRequest(number: ${number}) { ${TEXT_FIELDS} ${linkedIssuesField} }`
  ]);
  if (!pull || !await isTextTrusted(client, pull, requestedAt)) {
    throw new InputError("Someone without write access wrote or edited its text, and no review was asked for since.");
  }
  const issues = [];
  for (const issue of pull.closingIssuesReferences?.nodes ?? []) {
    const isSameRepository = issue?.repository.nameWithOwner.toLowerCase() === `${client.owner}/${client.repo}`.toLowerCase();
    if (isSameRepository && await isTextTrusted(client, issue, requestedAt)) issues.push(issue);
  }
  const { parseDescription } = await import("./plan-3SPAMVRJ.js");
  const [firstSpec = parseDescription(pull), ...otherSpecs] = issues.map(parseDescription);
  return {
    ...firstSpec,
    body: [firstSpec.body, ...otherSpecs.map(({ title, body }) => `It also closes "${title}":

${body}`)].join(
      "\n\n"
    ),
    criteria: [firstSpec, ...otherSpecs].flatMap(({ criteria }) => criteria),
    risk: "normal"
  };
}
async function formatPreviousFindings(context, run) {
  if (run === void 0) return "";
  const { rootItem, started } = (await context.open(run)).state;
  if (!rootItem.review.verdict) return started.spec;
  const findings = rootItem.review.verdict.findings.map(
    ({ severity, file, line, message }) => `- (${severity}) ${[file, line].filter(Boolean).join(":")} ${message}`
  );
  const instruction = "An earlier commit of this pull request was reviewed. Check each of its findings first, and raise something new as blocking only if it is serious or is new in the code.";
  return findings.length > 0 ? [instruction, ...findings].join("\n") : "";
}
async function startReview(context, pull, { requestedAt, run }) {
  const { number, baseRefName: branch, headRefOid } = pull;
  const spec = await readReviewSpec(context.client, number, requestedAt);
  const change = await context.branches.readPull(number, branch);
  if (change.head.commit !== headRefOid) return null;
  const request = `review:${number}:${headRefOid}:${run ?? "first"}`;
  return context.start({
    subject: { pull: number, spec, ...change },
    branch,
    spec: await formatPreviousFindings(context, run),
    request
  });
}

// src/backends/github/pulls/unmanaged.ts
var MAX_UNREQUESTED_CHECKS = 50;
var MAX_FAILURES = 3;
var REVIEW_HINT = `Someone with write access can comment ${formatCodeSpan("/muster review")}`;
var FORK_CHECK = {
  conclusion: "neutral",
  title: "Not reviewed: it comes from a fork",
  summary: "muster never runs a fork's code. For a review, push the commits to a branch of this repository."
};
var UNREQUESTED_CHECK = {
  conclusion: "neutral",
  title: "Not reviewed: nobody asked",
  summary: `${REVIEW_HINT}.`
};
var DRAFT_CHECK = {
  conclusion: "pending",
  title: "It is reviewed when it is marked ready",
  summary: `${REVIEW_HINT} sooner.`
};
async function reconcileUnmanagedPulls(context) {
  const { pulls, queued } = await listOpenPulls(context.client);
  const events = [];
  const failures = [];
  const recordFailure = (error) => void failures.push(error);
  let unrequestedCount = 0;
  await writeMergeQueueChecks(context, queued, pulls, events).catch(recordFailure);
  for (const pull of pulls) {
    const run = pull.isCrossRepository ? void 0 : context.registry.state.runs.get(parseBranchRunId(pull.headRefName));
    if (run?.open || failures.length >= MAX_FAILURES) continue;
    const previous = context.registry.state.unmanagedPulls.get(pull.number);
    const initialRecord = { handledRevision: run ? formatHeadAndBase(pull) : "" };
    if (run && !previous) events.push({ type: "unmanaged_pull_recorded", pull: pull.number, record: initialRecord });
    if (await reconcileUnmanagedPull(
      context,
      pull,
      previous ?? initialRecord,
      unrequestedCount < MAX_UNREQUESTED_CHECKS,
      events
    ).catch(recordFailure))
      unrequestedCount++;
  }
  await context.registry.transact((record, state) => {
    for (const event of events) {
      if (event.type !== "unmanaged_pull_recorded") record(event);
      else record({ ...event, record: { ...state.unmanagedPulls.get(event.pull), ...event.record } });
    }
  });
  if (failures.length > 0) throw failures[0];
}
function formatHeadAndBase({ headRefOid, baseRefName }) {
  return `${headRefOid} ${baseRefName}`;
}
async function reconcileUnmanagedPull(context, pull, previous, isUnderLimit, events) {
  const commands = pull.comments.nodes.filter(
    ({ id, body }) => parseSlashCommand(body)?.verb === "review" && !context.registry.state.requests.has(id)
  );
  const reactions = {};
  const record = { ...previous };
  for (const { id, author, createdAt } of commands) {
    if (!await hasWriteAccess(context.client, author)) continue;
    reactions[id] = !pull.isCrossRepository;
    if (pull.isCrossRepository) continue;
    record.requestedAt = createdAt;
    if (!context.registry.state.runs.get(previous.run ?? "")?.open) record.handledRevision = "";
  }
  const headAndBase = formatHeadAndBase(pull);
  const isWaitingAsDraft = pull.isDraft && record.handledRevision === `${headAndBase} draft`;
  const needsCheck = record.handledRevision !== headAndBase && !isWaitingAsDraft && (isUnderLimit || record.requestedAt !== void 0);
  const check = needsCheck ? await tryStartReview(context, pull, record) : null;
  if (check) {
    await writeCheck(context.client, pull.headRefOid, check);
    record.handledRevision = check === DRAFT_CHECK ? `${headAndBase} draft` : headAndBase;
  }
  await addCommandReactions(context.client, reactions);
  events.push(...commands.map(({ id }) => ({ type: "request_handled", request: id })));
  if (JSON.stringify(record) !== JSON.stringify(previous))
    events.push({ type: "unmanaged_pull_recorded", pull: pull.number, record });
  return needsCheck && record.requestedAt === void 0;
}
async function tryStartReview(context, pull, record) {
  if (pull.isCrossRepository) return FORK_CHECK;
  try {
    if (record.requestedAt === void 0) {
      if (!(await context.definition()).review_pull_requests || !await hasWriteAccess(context.client, pull.author))
        return UNREQUESTED_CHECK;
      if (pull.isDraft) return DRAFT_CHECK;
    }
    const run = await startReview(context, pull, record);
    if (run) Object.assign(record, { run, handledRevision: formatHeadAndBase(pull) });
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const summary = joinBlocks(formatCodeBlock(error.message), `${REVIEW_HINT} once that is put right or read.`);
    return {
      conclusion: record.requestedAt === void 0 && record.run === void 0 ? "neutral" : "failure",
      title: "The review could not start",
      summary
    };
  }
}

// src/app/wake.ts
async function wakeRepository(context, client, eventIssues = []) {
  const errors = [];
  const runIsolated = async (label, task) => {
    if (context.signal.aborted) return;
    await task().catch((cause) => errors.push(new Error(`${label}: ${getErrorMessage(cause)}`, { cause })));
  };
  const journals = /* @__PURE__ */ new Map();
  const getLoadedJournals = () => [...journals.values()].flatMap((each) => each?.journal ?? []);
  const getOpenJournals = () => getLoadedJournals().filter(({ state }) => !state.closed);
  const loadNewJournals = async () => {
    for (const [run, registryEntry] of context.registry.state.runs) {
      if (!registryEntry.open || journals.has(run)) continue;
      journals.set(run, null);
      await runIsolated(`Run ${run}`, async () => {
        const journal = await openJournal(context.store, run);
        if (journal.state.closed) await updateRegistry(context, journal.state, { spending: true });
        else journals.set(run, { journal, length: journal.length });
      });
    }
  };
  const getOwnedIssues = async () => {
    await context.registry.refresh();
    await loadNewJournals();
    for (const journal of getOpenJournals()) await journal.refresh();
    return getOwnedNumbers(
      context.registry.state,
      getOpenJournals().map(({ state }) => state)
    );
  };
  const isHandled = (request) => [context.registry, ...getLoadedJournals()].some(({ state }) => state.requests.has(request));
  const processIssues = async () => {
    const cache = getIssueCache(client);
    const { snapshots, unownedThreads } = await readSnapshots(
      cache,
      getOpenJournals().map(({ state }) => state),
      { issueNumbers: eventIssues, isHandled }
    );
    cache.prefetchedSnapshots = snapshots;
    if (unownedThreads.length === 0) return;
    const ownedIssues = await getOwnedIssues();
    const unownedIssues = unownedThreads.filter(({ number }) => !ownedIssues.has(number));
    const workRequests = await processUnownedThreads(client, context.registry, unownedIssues, isHandled);
    if (workRequests.length === 0) return;
    const journal = await startRunForRequests(context, client, workRequests.slice(0, LIMITS.items));
    if (journal) journals.set(journal.state.started.run, { journal, length: 0 });
  };
  const reconcileAll = async () => {
    await context.registry.refresh();
    await runIsolated("Pull requests", () => reconcileUnmanagedPulls(createPullsContext(context, client)));
    await loadNewJournals();
    await runIsolated("Issues", processIssues);
    for (const journal of getOpenJournals())
      await runIsolated(`Run ${journal.state.started.run}`, () => reconcileRun(context, client, journal));
  };
  await reconcileAll();
  if (getLoadedJournals().some(({ state }) => state.closed || state.cancelled)) await reconcileAll();
  return {
    runs: [...journals.values()].flatMap((each) => each && each.journal.length > each.length ? each.journal : []),
    errors
  };
}
async function reconcileRun(context, client, journal) {
  const snapshot = getIssueCache(client).prefetchedSnapshots.get(journal.state.started.run);
  if (journal.state.halt && snapshot && hasRequests(journal.state, snapshot)) {
    await context.backend.pollEvents(journal);
    if (!journal.state.halt) await resumeRun(context, journal, {});
  }
  await driveRun(context, journal, { work: false });
}
async function startRunForRequests(context, client, workRequests) {
  const { items, events, rejections } = await validateWorkRequests(client, workRequests);
  const rejectRequests = async (rejected) => {
    for (const refusal of rejected) await rejectWorkRequest(client, context.registry, refusal);
  };
  await rejectRequests(rejections);
  if (items.length === 0) return null;
  try {
    return await startRun(context, { ...await prepareRun(context, { items }), events });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const ids = new Set(items.map(({ id }) => Number(id)));
    const admitted = workRequests.filter(({ issue }) => ids.has(issue.number));
    const unowned = admitted.filter(({ issue }) => !context.registry.state.owners.has(issue.number));
    if (unowned.length < admitted.length) return startRunForRequests(context, client, unowned);
    await rejectRequests(admitted.map((each) => ({ ...each, reason: error.message, isAuthorized: true })));
    throw error;
  }
}

export {
  createPullsContext,
  wakeRepository
};
