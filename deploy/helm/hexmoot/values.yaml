# A small cluster with one Redis and one PostgreSQL of its own: see docs/operators/deploying.md.
# Objects have fixed names, so a namespace holds one release.

image:
  repository: registry.example.org/hexmoot
  # Blank means the chart's appVersion.
  tag: ""
  pullSecrets: []

# The name that visitors use, over HTTPS.
host: hexmoot.example.org
# The networks of the proxy's pods. If these miss them, all players share one address's limits.
trustedProxies: [10.0.0.0/8]
# The Secret with the passwords and URLs. You make it, so that no value is a secret.
secretName: hexmoot

expose:
  # gatewayApi, ingress or none.
  with: gatewayApi
  # The certificate, for an Ingress or for the chart's own Gateway.
  tlsSecretName: hexmoot-tls
  gatewayApi:
    # The HTTPS listener of a Gateway that already exists.
    parentRefs:
      - name: public
        namespace: gateway-system
        sectionName: https
    # With a class, the chart makes a Gateway of its own instead.
    className: ""
    # Some controllers pass WebSockets only with this. Blank it for one that does not know it.
    appProtocol: kubernetes.io/ws
  ingress:
    # Blank means the cluster's default class.
    className: ""
    # Gateways ping a quiet socket every 20 s, and an idle timeout must be well above that.
    annotations:
      nginx.ingress.kubernetes.io/proxy-read-timeout: "120"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "120"
      nginx.org/websocket-services: gateway
      nginx.org/proxy-read-timeout: 120s
      nginx.org/proxy-send-timeout: 120s

# Variables for all roles. Each role has its own `settings` too. A blank value leaves a variable out.
settings:
  HEXMOOT_LOG_FORMAT: json
nodeSelector: {}
tolerations: []

autoscaling:
  cpuPercent: 70
  # Also scale on sockets and rooms. It needs the rule in deploy/prometheus/adapter.yml: an
  # autoscaler that cannot read one of its metrics never removes a pod.
  onSocketsAndRooms: false

# docs/operators/deploying.md#sizes derives the resources.
# No role has a CPU limit, because a throttled
# process is late with its heartbeat.
gateway:
  minReplicas: 2
  maxReplicas: 10
  socketsPerPod: 10000
  settings:
    # Time for the proxy to learn that a pod is going.
    HEXMOOT_DRAIN_DELAY_MS: "10000"
    # Also how long an idle connection is kept. The proxy must drop it first, and NGINX waits 60 s.
    HEXMOOT_HELLO_MS: "100000"
    HEXMOOT_HSTS_SECONDS: "31536000"
  resources:
    requests: { cpu: 400m, memory: 192Mi }
    limits: { memory: 1Gi }

roomNode:
  minReplicas: 2
  maxReplicas: 10
  roomsPerPod: 2500
  settings: {}
  resources:
    requests: { cpu: 500m, memory: 192Mi }
    limits: { memory: 1536Mi }

matchmaker:
  replicas: 2
  settings: {}
  resources:
    requests: { cpu: 100m, memory: 64Mi }
    limits: { memory: 512Mi }

# Setting `from`, `issuer` or `endpoint` below also lets the roles reach that service. A policy cannot
# name a host, so it opens `egress.ports` to any address, unless `egress.to` lists NetworkPolicy
# peers. With no ports, it opens the port of the URL.
mail:
  # The server is `smtp-url` in the Secret.
  from: ""
  egress: { ports: [465, 587], to: [] }
oidc:
  # The client's secret, if it has one, is `oidc-client-secret` in the Secret.
  issuer: ""
  clientId: ""
  name: ""
  egress: { ports: [], to: [] }
otlp:
  # Its headers, if it needs any, are `otlp-headers` in the Secret.
  endpoint: ""
  egress: { ports: [], to: [] }

networkPolicies:
  enabled: true
  # Who may reach the gateways, as NetworkPolicy peers.
  proxy:
    - namespaceSelector:
        matchLabels:
          hexmoot/ingress: "true"
  # Where a Redis or a PostgreSQL with `mode: external` is.
  externalStores: { ports: [6379, 5432], to: [] }

monitoring:
  # These two are for the Prometheus Operator, which may need labels to select them.
  podMonitor: false
  prometheusRule: false
  labels: {}

redis:
  # bundled, operator or external.
  mode: bundled
  # Half the limit, which leaves room for the fork that rewrites the log.
  maxmemory: 1gb
  # With `always`, a server that crashes and comes back has lost no acknowledged move.
  appendfsync: always
  storage: { size: 8Gi, className: "" }
  resources:
    requests: { cpu: 500m, memory: 2Gi }
    limits: { memory: 2Gi }
  bundled:
    image: redis:7.4-alpine
  operator:
    image: quay.io/opstree/redis:v7.4.11
    # The primary and its replicas, each on a machine of its own.
    instances: 3
    sentinel:
      image: quay.io/opstree/redis-sentinel:v7.4.11
      # Under 2000, Sentinel can rank replicas by stale offsets, and promote one that lacks moves.
      downAfterMs: 2000
      resources:
        requests: { cpu: 50m, memory: 64Mi }
        limits: { memory: 128Mi }

postgres:
  # bundled, operator or external.
  mode: bundled
  storage: { size: 10Gi, className: "" }
  resources:
    requests: { cpu: 100m, memory: 512Mi }
    limits: { memory: 1Gi }
  bundled:
    image: postgres:17-alpine
  operator:
    image: ghcr.io/cloudnative-pg/postgresql:17-minimal-trixie
    instances: 3
    # Laid over the Cluster's spec, as for its backups or its parameters.
    spec: {}
