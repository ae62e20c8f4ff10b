# role.patch.yaml adds the probes, the secrets and the security settings.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: room-node
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: room-node
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: hexmoot
      app.kubernetes.io/component: room-node
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hexmoot
        app.kubernetes.io/component: room-node
    spec:
      # Up to 11 s to release the rooms.
      terminationGracePeriodSeconds: 20
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: room-node
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: room-node
      containers:
        - name: hexmoot
          image: hexmoot
          args: [room-node]
          envFrom:
            - configMapRef:
                name: common
          # No CPU limit: a throttled process is late with its heartbeat.
          resources:
            requests:
              cpu: 500m
              memory: 512Mi
            limits:
              memory: 1Gi
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: room-node
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: hexmoot
      app.kubernetes.io/component: room-node
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: room-node
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: room-node
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
  behavior:
    # Slowly, because every room of a removed pod must move.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - type: Pods
          value: 1
          periodSeconds: 120
