# Hexmoot with its own Redis and PostgreSQL: see docs/operators/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hexmoot
resources:
  - base
components:
  - components/redis
  - components/postgres
images:
  - name: hexmoot
    newName: registry.example.org/hexmoot
    newTag: 0.2.0
