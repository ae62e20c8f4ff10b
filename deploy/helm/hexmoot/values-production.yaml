# A cluster that outlives any one machine.
# docs/operators/deploying.md#production lists what it needs.

settings:
  # As in the measurements. The default is half of the machine's cores, whatever the pod requests.
  HEXMOOT_THREADS: "1"

autoscaling:
  onSocketsAndRooms: true
gateway:
  minReplicas: 3
roomNode:
  minReplicas: 3

monitoring:
  podMonitor: true
  prometheusRule: true

redis:
  mode: operator
  resources:
    requests: { cpu: "1" }

postgres:
  mode: operator
  storage: { size: 20Gi }
  resources:
    requests: { cpu: 500m, memory: 1Gi }
