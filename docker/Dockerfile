# From the repository's root: docker build --file docker/Dockerfile --tag matchblade .

FROM node:24-bookworm-slim AS build
# pnpm is a native program, and reads the system's certificates.
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates
WORKDIR /source
COPY . .
RUN npm pack && tar -xzf matchblade-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /source/package /app
RUN ln -s /app/apps/cli/launcher/matchblade.js /usr/local/bin/matchblade && install -d -o node -g node /data /backups
ENV NODE_ENV=production MATCHBLADE_DATA_DIR=/data
# The image's `node` user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
# A matchblade.yaml here is read without being named.
WORKDIR /data
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${Number(process.env.MATCHBLADE_PORT) || 2567}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/apps/cli/launcher/matchblade.js"]
CMD ["serve"]
