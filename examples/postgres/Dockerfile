# Untested: no image has been built from this file. Its context is the root of the repository.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /app /app
WORKDIR /app/examples/postgres
USER node
EXPOSE 8080
ENTRYPOINT ["node", "/app/packages/cli/bin/starwake.js"]
CMD ["start", "--host", "0.0.0.0"]
