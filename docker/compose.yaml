# One server behind Caddy, which gets and renews its certificate.
# Copy example.env to .env beside this file, fill it in, and run: docker compose up --build --detach
name: matchblade

services:
  matchblade:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    environment:
      MATCHBLADE_PUBLIC_URL: https://${DOMAIN:?set it in .env}/
      # The port is not published, so only Caddy calls from these ranges.
      MATCHBLADE_TRUSTED_PROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16
      MATCHBLADE_ADMIN_TOKEN: ${MATCHBLADE_ADMIN_TOKEN:?set it in .env}
      MATCHBLADE_METRICS_TOKEN: ${MATCHBLADE_METRICS_TOKEN:-}
      MATCHBLADE_LOAD_TEST_TOKEN: ${MATCHBLADE_LOAD_TEST_TOKEN:-}
      MATCHBLADE_BACKUPS_FOLDER: /backups
    volumes:
      - data:/data
      - ${BACKUP_FOLDER:-backups}:/backups
    # Longer than server.drainSeconds.
    stop_grace_period: 330s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set it in .env}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 65536
    logging:
      driver: local

networks:
  default:
    # Without this, Docker relays IPv6 callers over IPv4, and they all have the bridge's address. Needs Docker 27.
    enable_ipv6: true

volumes:
  data:
  backups:
  certificates:
