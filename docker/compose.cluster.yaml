# Nodes behind one address, with Redis and PostgreSQL.
# Copy example.env to .env beside this file, fill it in, add a POSTGRES_PASSWORD of letters and digits, and run:
#   docker compose --file compose.cluster.yaml up --build --detach
# To change the number of nodes, run it again with --scale node=N --no-recreate.
name: matchblade-cluster

x-service: &service
  restart: unless-stopped
  ulimits:
    nofile: 65536
  logging:
    driver: local

services:
  caddy:
    <<: *service
    image: caddy:2
    environment:
      SITE_ADDRESS: ${DOMAIN:?set it in .env}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data

  node:
    <<: *service
    build:
      context: ..
      dockerfile: docker/Dockerfile
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    stop_grace_period: 45s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    deploy:
      replicas: 2
    environment:
      MATCHBLADE_PUBLIC_URL: https://${DOMAIN:?set it in .env}/
      # No node's port is published, so only Caddy and other nodes call from these ranges.
      MATCHBLADE_TRUSTED_PROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16
      MATCHBLADE_ADMIN_TOKEN: ${MATCHBLADE_ADMIN_TOKEN:?set it in .env}
      MATCHBLADE_METRICS_TOKEN: ${MATCHBLADE_METRICS_TOKEN:-}
      MATCHBLADE_LOAD_TEST_TOKEN: ${MATCHBLADE_LOAD_TEST_TOKEN:-}
      MATCHBLADE_CLUSTER_REDIS_URL: redis://redis:6379
      MATCHBLADE_CLUSTER_POSTGRES_URL: postgres://matchblade:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/matchblade
      # Short, because another node takes over whatever is still running.
      MATCHBLADE_DRAIN_SECONDS: "5"

  redis:
    <<: *service
    image: redis:8
    # It holds only the list of rooms, which the nodes write again if it comes back empty.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
      retries: 30

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: matchblade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "matchblade"]
      interval: 2s
      retries: 30

  # A dump of PostgreSQL every day. The newest seven are kept.
  backup:
    <<: *service
    image: postgres:17
    entrypoint: ["sh", "/back-up-postgres.sh", "/backups"]
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      PGHOST: postgres
      PGUSER: matchblade
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - ./back-up-postgres.sh:/back-up-postgres.sh:ro
      - ${BACKUP_FOLDER:-backups}:/backups

networks:
  default:
    # Without this, Docker relays IPv6 callers over IPv4, and they all have the bridge's address. Needs Docker 27.
    enable_ipv6: true

volumes:
  certificates:
  database:
  backups:
