# These name every process of a role, for Prometheus. An unready one is the most worth scraping.
apiVersion: v1
kind: Service
metadata:
  name: gateway-metrics
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: gateway
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: gateway
  ports:
    - name: ops
      port: 9090
      targetPort: ops
---
apiVersion: v1
kind: Service
metadata:
  name: room-node-metrics
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: room-node
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: room-node
  ports:
    - name: ops
      port: 9090
      targetPort: ops
---
apiVersion: v1
kind: Service
metadata:
  name: matchmaker-metrics
  labels:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: matchmaker
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: hexmoot
    app.kubernetes.io/component: matchmaker
  ports:
    - name: ops
      port: 9090
      targetPort: ops
