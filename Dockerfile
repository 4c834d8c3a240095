# `muster bot`. It runs no agent and no repository's code, so it needs only Node and git.
FROM node:26-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git tini \
  && rm -rf /var/lib/apt/lists/*
COPY dist /opt/muster/dist
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
WORKDIR /home/node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
# tini passes signals on, and reaps the helpers that git leaves behind.
ENTRYPOINT ["tini", "--", "node", "/opt/muster/dist/cli.js", "bot"]
