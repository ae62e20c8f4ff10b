# Hexmoot in one container, over HTTPS: see docs/operators/deploying.md.
name: hexmoot-single

services:
  hexmoot:
    build: ..
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # High ports inside, so that it needs no privilege.
    ports: ["443:8443", "80:8080"]
    environment:
      HEXMOOT_LISTEN: "[::]:8443"
      HEXMOOT_REDIRECT_LISTEN: "[::]:8080"
      HEXMOOT_DOMAIN: ${HEXMOOT_DOMAIN:?set HEXMOOT_DOMAIN in deploy/.env}
    # For HEXMOOT_DOMAIN, and any other setting.
    env_file:
      - path: .env
        required: false
    volumes: ["data:/data"]
    # SQLite sorts and rebuilds in temporary files.
    tmpfs: [/tmp]
    ulimits:
      nofile: 65536
    # Up to 4 s to close the sockets, and 11 s to put the rooms away.
    stop_grace_period: 20s
    logging:
      driver: local

networks:
  # Without IPv6 here, Docker relays all IPv6 visitors from one address, and they share its limits and bans.
  default:
    enable_ipv6: true

volumes:
  data:
