apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hexmoot
resources:
  - namespace.yaml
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
      # The network of the ingress controller's pods.
      - HEXMOOT_TRUSTED_PROXIES=10.0.0.0/8
