# One node on SQLite, at port 8080:
#   docker compose up -d
# Postgres, two nodes and a proxy, at port 8000, with POSTGRES_PASSWORD set in .env:
#   docker compose --profile cluster up -d proxy

x-node: &node
  profiles: [cluster]
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  # The nodes share the owner's secret and the backups.
  volumes:
    - nodes:/data

x-node-settings: &node-settings
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  TEAHOUSE_DB: postgres://teahouse@postgres/teahouse?sslmode=disable
  TEAHOUSE_HOUSE_KEY: ${TEAHOUSE_HOUSE_KEY:-}
  TEAHOUSE_NODE_LISTEN: ":7946"
  TEAHOUSE_OWNER_SECRET_FILE: /data/owner-secret
  TEAHOUSE_PUBLIC_URL: ${TEAHOUSE_PUBLIC_URL:-none}
  # The nodes publish no port, so only the proxy reaches them, from one of Docker's private networks.
  TEAHOUSE_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

services:
  teahouse:
    build: .
    restart: unless-stopped
    environment:
      TEAHOUSE_HOUSE_KEY: ${TEAHOUSE_HOUSE_KEY:-}
      TEAHOUSE_PUBLIC_URL: ${TEAHOUSE_PUBLIC_URL:-none}
    ports:
      - "8080:8080"
    volumes:
      - data:/data

  postgres:
    profiles: [cluster]
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: teahouse
      # There is no default: Postgres refuses to start without one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=teahouse]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

  node1:
    <<: *node
    environment:
      <<: *node-settings
      TEAHOUSE_NODE_ADDRESS: node1:7946
      TEAHOUSE_BACKUP_DIR: /data/backups

  node2:
    <<: *node
    environment:
      <<: *node-settings
      TEAHOUSE_NODE_ADDRESS: node2:7946

  proxy:
    profiles: [cluster]
    image: caddy:2
    restart: unless-stopped
    depends_on: [node1, node2]
    environment:
      SITE: ":8000"
      NODES: node1:8080 node2:8080
    ports:
      - "8000:8000"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro

volumes:
  data:
  nodes:
  postgres:
