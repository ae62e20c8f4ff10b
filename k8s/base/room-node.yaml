# Generated from the Helm chart by deploy/helm/render-k8s. Edit it only for your own cluster.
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
apiVersion: apps/v1
kind: Deployment
metadata:
  name: room-node
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: room-node
spec:
  # The autoscaler owns the number of replicas.
  # A new pod is ready, and has held its lease long enough to adopt rooms, before an old one goes.
  minReadySeconds: 5
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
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
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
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
          image: hexmoot:0.2.0
          args: [room-node]
          envFrom:
            - configMapRef:
                name: common
          env:
            - name: HEXMOOT_REDIS
              valueFrom:
                secretKeyRef:
                  name: hexmoot
                  key: redis-url
            - name: HEXMOOT_DATABASE
              valueFrom:
                secretKeyRef:
                  name: hexmoot
                  key: database-url
                  optional: true
            - name: OTEL_EXPORTER_OTLP_HEADERS
              valueFrom:
                secretKeyRef:
                  name: hexmoot
                  key: otlp-headers
                  optional: true
          ports:
            - name: ops
              containerPort: 9090
          resources:
            limits:
              memory: 1536Mi
            requests:
              cpu: 500m
              memory: 192Mi
          startupProbe:
            httpGet:
              path: /healthz
              port: ops
            periodSeconds: 1
            failureThreshold: 60
          # /healthz does not depend on Redis, so an outage there restarts no pod.
          livenessProbe:
            httpGet:
              path: /healthz
              port: ops
            periodSeconds: 10
            timeoutSeconds: 3
          # Every pod fails this during a failover of Redis, so it takes 8 s of failures to drop one.
          readinessProbe:
            httpGet:
              path: /readyz
              port: ops
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 5
          # A process that cannot start says why in its last line.
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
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
    # Slowly, because all that a removed pod holds must move.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - type: Pods
          value: 1
          periodSeconds: 120
