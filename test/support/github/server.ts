// Serves the API and git over HTTP on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { handleApiRequest } from "./api.ts";
import { GIT_PATH, serveGit } from "./git-http.ts";
import { ApiError, type GitHubState } from "./model/state.ts";

async function serveRequest(site: GitHubState, request) {
  const body = await buffer(request);
  const gitMatch = GIT_PATH.exec(request.url);
  if (!gitMatch) return handleApiRequest(site, request.method, request.url, request.headers, body.toString());
  try {
    return await serveGit(site, gitMatch, request.headers, body);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const text = { 401: "Invalid username or token.", 403: "Write access to repository not granted." }[error.status];
    const headers = { "content-type": "text/plain", "www-authenticate": 'Basic realm="GitHub"' };
    return { status: error.status, headers, text: text ?? "Repository not found." };
  }
}

/** Starts listening and sets `site.url`. Returns a function that stops the server. */
export async function startHttpServer(site: GitHubState): Promise<() => void> {
  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) =>
    serveRequest(site, request).then(
      ({ status, headers, text }) => response.writeHead(status, headers).end(text),
      (error) => {
        if (request.complete && server.listening)
          site.violations.push(`The fake failed on ${request.url}: ${error.stack}`);
        response.destroy();
      },
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}`;
  return () => void server.close().closeAllConnections();
}
