apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hexmoot
# Without namespace.yaml, so that `kubectl delete -k` leaves the volumes and the Secrets.
resources:
  - gateway.yaml
  - room-node.yaml
  - matchmaker.yaml
  - ingress.yaml
  - metrics.yaml
  - network-policies.yaml
patches:
  - path: role.patch.yaml
    target:
      kind: Deployment
# A generated name holds a hash of the contents, so a change here rolls the pods that read it.
configMapGenerator:
  - name: common
    literals:
      - HEXMOOT_OPS_LISTEN=0.0.0.0:9090
      - HEXMOOT_LOG_FORMAT=json
  - name: gateway
    literals:
      - HEXMOOT_LISTEN=0.0.0.0:8080
      # Time for the ingress controller to learn that a pod is going.
      - HEXMOOT_DRAIN_DELAY_MS=10000
      # Also how long an idle connection is kept. The controller must drop it first, or a request
      # can meet a closing connection: ingress-nginx waits 60 s, and no annotation changes that.
      - HEXMOOT_HELLO_MS=100000
      - HEXMOOT_HSTS_SECONDS=31536000
      # The network of the ingress controller's pods.
      - HEXMOOT_TRUSTED_PROXIES=10.0.0.0/8
