# Generated from the Helm chart by deploy/helm/render-k8s. Edit it only for your own cluster.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: hexmoot
      app.kubernetes.io/component: gateway
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: gateway
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: gateway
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
      app.kubernetes.io/component: gateway
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hexmoot
        app.kubernetes.io/component: gateway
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
              app.kubernetes.io/component: gateway
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: gateway
      containers:
        - name: hexmoot
          image: hexmoot:0.2.0
          args: [gateway]
          envFrom:
            - configMapRef:
                name: common
            - configMapRef:
                name: gateway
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
            - name: HEXMOOT_SMTP
              valueFrom:
                secretKeyRef:
                  name: hexmoot
                  key: smtp-url
                  optional: true
            - name: HEXMOOT_OIDC_CLIENT_SECRET
              valueFrom:
                secretKeyRef:
                  name: hexmoot
                  key: oidc-client-secret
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
            - name: http
              containerPort: 8080
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 400m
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
  name: gateway
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gateway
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
