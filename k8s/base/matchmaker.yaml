# role.patch.yaml adds the probes, the secrets and the security settings.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchmaker
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: matchmaker
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: hexmoot
      app.kubernetes.io/component: matchmaker
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hexmoot
        app.kubernetes.io/component: matchmaker
    spec:
      # It drains in under 2 s.
      terminationGracePeriodSeconds: 10
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: matchmaker
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: matchmaker
      containers:
        - name: hexmoot
          image: hexmoot
          args: [matchmaker]
          envFrom:
            - configMapRef:
                name: common
          # No CPU limit: a throttled process is late with its heartbeat.
          resources:
            requests:
              cpu: 100m
              memory: 64Mi
            limits:
              memory: 256Mi
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: matchmaker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: hexmoot
      app.kubernetes.io/component: matchmaker
