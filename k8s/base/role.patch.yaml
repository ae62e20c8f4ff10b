# What the three roles share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-role
spec:
  # A new pod is ready, and has held its lease long enough to adopt rooms, before an old one goes.
  minReadySeconds: 5
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: hexmoot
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
          ports:
            - name: ops
              containerPort: 9090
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
          readinessProbe:
            httpGet:
              path: /readyz
              port: ops
            periodSeconds: 2
            timeoutSeconds: 2
          # A process that cannot start says why in its last line.
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
