# Hexmoot on a Redis and a PostgreSQL that run elsewhere: see docs/operators/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hexmoot
resources:
  - ../../base
  - egress.yaml
images:
  - name: hexmoot
    newName: registry.example.org/hexmoot
    newTag: 0.2.0
