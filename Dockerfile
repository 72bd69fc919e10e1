FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/plugin /app/plugin
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/keryx && install -d -o node -g node -m 700 /data
USER node
# The model is fetched into the volume at the first start.
ENV KERYX_HOME=/data/keryx XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 7411
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7411/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["keryx"]
CMD ["serve", "--port", "7411", "--listen-all", "--allow-host", "keryx"]
