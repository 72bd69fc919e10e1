# Keryx on PostgreSQL. See docs/deployment.md.
services:
  keryx:
    build: .
    init: true
    restart: unless-stopped
    command: [serve, --port, "7411", --listen-all, --allow-host, keryx, "${KERYX_HOST:-keryx}"]
    environment:
      KERYX_DATABASE_URL: postgres://keryx@database/keryx
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
    ports:
      - 127.0.0.1:7411:7411
    volumes:
      - keryx:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: keryx
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, keryx]
      interval: 2s
      retries: 30

volumes:
  keryx:
  database:
