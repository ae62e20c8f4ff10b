# A whole cluster on one machine: see docs/operators/deploying.md.
name: hexmoot

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [backend]
  logging:
    driver: local

x-environment: &environment
  HEXMOOT_REDIS: redis://:${REDIS_PASSWORD:-local-only}@redis:6379
  HEXMOOT_DATABASE: postgres://hexmoot:${POSTGRES_PASSWORD:-local-only}@postgres:5432/hexmoot
  HEXMOOT_OPS_LISTEN: 0.0.0.0:9090
  HEXMOOT_LOG_FORMAT: json
  HEXMOOT_OTLP_ENDPOINT: ${HEXMOOT_OTLP_ENDPOINT:-}
  # With no value here, a variable is passed on only if the shell or .env sets it.
  OTEL_EXPORTER_OTLP_ENDPOINT:
  OTEL_EXPORTER_OTLP_HEADERS:
  OTEL_EXPORTER_OTLP_TIMEOUT:
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT:
  OTEL_EXPORTER_OTLP_TRACES_HEADERS:
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT:
  OTEL_EXPORTER_OTLP_METRICS_HEADERS:
  OTEL_TRACES_EXPORTER:
  OTEL_TRACES_SAMPLER:
  OTEL_TRACES_SAMPLER_ARG:
  OTEL_METRICS_EXPORTER:
  OTEL_METRIC_EXPORT_INTERVAL:
  OTEL_RESOURCE_ATTRIBUTES:
  OTEL_SERVICE_NAME:
  OTEL_SDK_DISABLED:

# No role waits for PostgreSQL: matches go on without it.
x-role: &role
  <<: *service
  build: .
  environment: *environment
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test: [CMD, curl, --fail, --silent, --show-error, "http://127.0.0.1:9090/readyz"]
    interval: 5s
    timeout: 3s
    start_period: 15s

x-gateway: &gateway
  <<: *role
  command: [gateway]
  networks: [edge, backend]
  environment:
    <<: *environment
    HEXMOOT_LISTEN: 0.0.0.0:8080
    HEXMOOT_TRUSTED_PROXIES: &edge-subnet ${EDGE_SUBNET:-172.30.80.0/24}
    HEXMOOT_SIGN_UP: ${HEXMOOT_SIGN_UP:-open}
    HEXMOOT_NO_GUESTS: ${HEXMOOT_NO_GUESTS:-false}
    HEXMOOT_SMTP: ${HEXMOOT_SMTP:-}
    HEXMOOT_MAIL_FROM: ${HEXMOOT_MAIL_FROM:-}
    HEXMOOT_OIDC_ISSUER: ${HEXMOOT_OIDC_ISSUER:-}
    HEXMOOT_OIDC_CLIENT_ID: ${HEXMOOT_OIDC_CLIENT_ID:-}
    HEXMOOT_OIDC_CLIENT_SECRET: ${HEXMOOT_OIDC_CLIENT_SECRET:-}
    HEXMOOT_OIDC_NAME: ${HEXMOOT_OIDC_NAME:-}
    # The proxy asks /readyz every second.
    HEXMOOT_DRAIN_DELAY_MS: "3000"
  ulimits:
    nofile: 65536
  # The drain delay, then up to 4 s to close the sockets.
  stop_grace_period: 15s

x-room-node: &room-node
  <<: *role
  command: [room-node]
  # Up to 11 s to release the rooms.
  stop_grace_period: 20s

services:
  proxy:
    <<: *service
    image: caddy:2.11-alpine
    cap_add: [NET_BIND_SERVICE]
    networks: [public, edge]
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - proxy:/data
    tmpfs: [/config]
    ulimits:
      nofile: 131072
    depends_on:
      gateway-1:
        condition: service_healthy
      gateway-2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8081"]
      interval: 5s
      timeout: 3s

  # Named one by one rather than replicated, so that they can be replaced one by one.
  gateway-1: *gateway
  gateway-2: *gateway
  room-node-1: *room-node
  room-node-2: *room-node

  matchmaker:
    <<: *role
    command: [matchmaker]
    stop_grace_period: 10s

  redis:
    <<: *service
    image: redis:7.4-alpine
    user: redis
    # With an fsync on every write, a crash loses no acknowledged move.
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:-local-only}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-local-only}
    volumes: ["redis:/data"]
    healthcheck:
      # redis-cli exits with 0 even while Redis answers that it is loading.
      test: [CMD-SHELL, redis-cli ping | grep -qx PONG]
      interval: 2s
      timeout: 3s
      start_period: 60s
    stop_grace_period: 30s

  postgres:
    <<: *service
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: hexmoot
      POSTGRES_DB: hexmoot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-local-only}
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: [/tmp, "/var/run/postgresql:uid=70,gid=70"]
    healthcheck:
      # Over TCP, which stays closed while the database is first made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hexmoot]
      interval: 5s
      timeout: 5s
      start_period: 60s
    stop_grace_period: 30s

networks:
  # Without IPv6 here, Docker relays all IPv6 visitors from one address, and they share its limits.
  public:
    enable_ipv6: ${IPV6:-true}
  # Fixed, so that the gateways know whose X-Forwarded-For to believe.
  edge:
    ipam:
      config:
        - subnet: *edge-subnet
  backend:

volumes:
  proxy:
  redis:
  postgres:
